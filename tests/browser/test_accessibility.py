"""axe on every screen that the coach's tests do not visit, and what axe cannot see."""

import pytest
from playwright.sync_api import expect

from accessibility import assert_accessible
from player import PHONE, button, card, choose, from_menu, next_frame, phase, sheet
from scenes import DOZEN_MELDS, crowded_table, import_file, open_record, paint_table
from staging import played, stacked

SHEETS = {
    "Rules": "rules",
    "Settings": "settings",
    "Keyboard": "keys",
    "Statistics": "statistics",
    "Matches": "history",
    "New match": "setup",
    "Score sheet": "scores",
}
# The brightest felt behind the text, against the text, as WCAG defines contrast.
FELT_CONTRAST = """() => {
    const luminance = (colour) => {
        const probe = document.body.appendChild(document.createElement("i"));
        probe.style.color = colour;
        const channels = getComputedStyle(probe).color.match(/[\\d.]+/g).map((value) => value / 255);
        probe.remove();
        const [r, g, b] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    return luminance("var(--chalk-soft)") / luminance("var(--felt)");
}"""


@pytest.mark.parametrize("device", [PHONE, {"color_scheme": "dark"}], ids=["light phone", "dark desktop"])
def test_no_screen_has_a_violation(open_page, device):
    page = open_page(reduced_motion="reduce", **device)
    page.wait_for_selector(".home")
    assert_accessible(page)
    import_file(page, played(seed=2, deals=1).dumps().replace("2026-01-31", "2026-02-01"))
    open_record(page, played(6, deals=3))
    button(page, "Close").click()
    button(page, "Results").click()
    assert_accessible(page)
    for label, name in SHEETS.items():
        button(page, "Close").click()
        from_menu(page, label)
        sheet(page, name).locator("details").evaluate_all("all => all.forEach((one) => (one.open = true))")
        assert_accessible(page)
    for label in ("Menu", "Log", "Cards seen"):
        button(page, "Close").click()
        button(page, label).click()
        assert_accessible(page)


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_the_crowded_table_has_no_violation(open_page, size):
    page = open_page(viewport={"width": size[0], "height": size[1]})
    paint_table(page, *crowded_table(6, DOZEN_MELDS))
    card(page, "7H").click()
    assert_accessible(page)


def test_text_has_contrast_on_every_felt(page):
    """axe leaves text on a gradient undecided."""
    from_menu(page, "Settings")
    for felt in ("Green", "Blue", "Wine", "Slate"):
        choose(page, "Felt", felt)
        next_frame(page)
        assert page.evaluate(FELT_CONTRAST) >= 4.5


def test_selection_and_the_turn_show_without_colour(open_page):
    page = open_record(open_page(forced_colors="active", reduced_motion="reduce"), stacked("KD 2S", "", moves="draw"))
    card(page, "KD").click()
    tops = [card(page, name).locator(".face").bounding_box()["y"] for name in ("KD", "2S")]
    assert tops[0] < tops[1] - 10
    expect(card(page, "KD").locator(".face")).to_have_css("background-color", "rgb(255, 255, 255)")
    frame = "selector => getComputedStyle(document.querySelector(selector)).borderColor"
    assert page.evaluate(frame, ".person") != page.evaluate(frame, ".seat")
    assert phase(page) == "play"
