"""A tap shows at once, and the work that waits for its frame is neither lost nor met half done."""

import pytest
from playwright.sync_api import expect

from player import button, card, hand, next_frame, phase, set_speed, sheet
from scenes import open_record, saved_moves
from staging import stacked

HAND = "4H 5H 6H 9C 9D 2S 3S KD QC 7S"
HOLD_FRAMES = """() => {
    const [request, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.releaseFrames = () => {
        window.requestAnimationFrame = request;
        for (const callback of held) request(callback);
    };
}"""


def release_frames(page):
    page.evaluate("releaseFrames()")
    next_frame(page)


@pytest.fixture
def table(page):
    """The person's turn to discard, on a page whose next frame never comes."""
    open_record(page, stacked(HAND, "", stock="AC", moves="draw"))
    next_frame(page)
    page.evaluate(HOLD_FRAMES)
    return page


def test_a_sheet_dims_the_table_first_and_is_hidden_before_it_closes(table):
    button(table, "Log").click()
    expect(table.locator("#scrim")).to_be_visible()
    expect(table.locator("dialog")).to_be_hidden()
    release_frames(table)
    expect(sheet(table, "log").get_by_role("heading")).to_be_focused()

    table.evaluate(HOLD_FRAMES)
    button(table, "Close").click()
    expect(table.locator("#scrim")).to_be_hidden()
    expect(table.locator("dialog[open]")).to_have_css("opacity", "0")
    release_frames(table)
    expect(button(table, "Log")).to_be_focused()


def test_a_card_lifts_first_and_its_targets_follow(table):
    card(table, "KD").click()
    expect(card(table, "KD")).to_have_attribute("aria-pressed", "true")
    expect(table.locator(".pile.lit")).to_have_count(0)
    release_frames(table)
    expect(table.locator(".pile.lit")).to_have_count(1)


def test_keys_that_beat_the_frame_act_in_order(table):
    for key in ("g", "Escape"):
        table.keyboard.press(key)
    expect(table.locator("#scrim")).to_be_hidden()
    for key in "ssc":
        table.keyboard.press(key)
    release_frames(table)
    sheet(table, "tracker")
    assert " ".join(hand(table)) == "AC 2S 3S 4H 5H 6H 7S 9C 9D QC KD"


def test_taps_that_beat_the_frame_make_their_move(table):
    for name in ("4H", "5H", "6H"):
        card(table, name).click()
    table.locator(".felt").click()
    assert (phase(table), saved_moves(table)) == ("play", [["draw", "meld 4H 5H 6H"]])


def test_the_next_deal_is_announced_after_the_result_has_closed(page):
    moves = "draw;meld AH 2H 3H 4H 5H 6H 7H 8H 9H 10H"
    open_record(page, stacked("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H", "", stock="KC", moves=moves, deals=2))
    card(page, "KC").click()
    button(page, "Discard").click()
    sheet(page, "result")
    page.evaluate(HOLD_FRAMES)
    button(page, "Next deal").click()
    page.wait_for_selector('.table:not([data-phase="over"])')
    # A screen reader ignores all that is behind an open dialog.
    expect(page.locator("#announcements")).not_to_contain_text("Deal 2")
    release_frames(page)
    expect(page.locator("#announcements")).to_contain_text("Deal 2")


def test_skip_answers_at_once_and_lasts_one_round(page):
    open_record(page, stacked("4H 5H 9C 2S KD QC", *[""] * 5, moves="draw"))
    set_speed(page, "Slow")
    card(page, "KD").click()
    button(page, "Discard").click()
    expect(button(page, "Skip")).to_be_visible()
    said = page.evaluate("""() => {
        document.querySelector(".actions .primary").click();
        return document.querySelector(".prompt p").textContent;
    }""")
    assert said == "Skipping…"
    assert phase(page) == "draw"
    page.locator(".stock").click()
    phase(page)
    card(page, "QC").click()
    button(page, "Discard").click()
    expect(page.locator(".prompt")).to_contain_text("is playing")
