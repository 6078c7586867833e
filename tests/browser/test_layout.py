"""The most crowded tables, on every size of screen."""

import pytest

from scenes import DOZEN_MELDS, LONG_RUN, crowded_table, paint_table

SIZES = [(360, 640), (640, 360), (820, 1180), (1024, 768), (1440, 900), (2560, 1440)]
# The art's rank and suit take the top left 26% by 62% of a card's width, and the rank is 27% of it tall.
PROBLEMS = """() => {
    const problems = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (element) => element.getBoundingClientRect();
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1
        && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) problems.push("the page scrolls");

    const parts = all(".bar, .records, .seat, .heap, .meld, .countdown, .prompt, .hand, .person, .tools");
    for (const [index, part] of parts.entries()) {
        if (!within(box(part), screen)) problems.push(`${part.className} is cut off`);
        for (const other of parts.slice(0, index))
            if (overlap(box(part), box(other))) problems.push(`${part.className} overlaps ${other.className}`);
    }
    for (const text of all(".seat :is(.who, .score, .last > span)"))
        if (!within(box(text), box(text.closest(".seat")))) problems.push(`${text.textContent} leaves its seat`);

    const faces = all(".hand .face, .melds .face");
    for (const [place, face] of faces.entries()) {
        const { left, top, width } = box(face);
        const art = face.closest(".tiled") ? parseFloat(getComputedStyle(face).backgroundSize) : width;
        const index = new DOMRect(left, top, art * 0.26, art * 0.62);
        if (art * 0.27 < 11) problems.push(`${face.dataset.card} is too small to read: ${art}`);
        if (!within(index, box(face)) || faces.slice(place + 1).some((later) => overlap(index, box(later))))
            problems.push(`the index of ${face.dataset.card} is covered`);
    }
    if (faces.length < 47) problems.push("cards are missing");
    if (box(all(".hand .face")[0]).height < innerHeight * 0.15) problems.push("the hand does not use the space");
    return problems;
}"""


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
@pytest.mark.parametrize("melds", [DOZEN_MELDS, LONG_RUN], ids=["dozen melds", "long run"])
def test_everything_fits_and_every_index_can_be_read(open_page, players, melds):
    page = open_page(reduced_motion="reduce")
    paint_table(page, *crowded_table(players, melds))
    page.locator(".hand .card").nth(4).click()
    problems = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")
        problems[width, height] = page.evaluate(PROBLEMS)
    assert problems == {size: [] for size in SIZES}
