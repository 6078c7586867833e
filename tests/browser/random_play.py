"""Random reloads and random input, for the tests and, at length, the stress benchmark."""

import json
import random

from basic_rummy.cards import names
from basic_rummy.record import Record
from harness import wait_for_engine, wait_until
from player import button, cards_in, centre, hand, phase, play_step, revision, set_speed, start_match
from scenes import in_storage, saved_records

KEYS = [*"dtmlxauhsngc1234?", "Enter", "Space", "Tab", "Escape", "ArrowLeft", "ArrowRight", "Shift+ArrowLeft"]
# Where a tap can land. Links and the file picker would leave the page, and other speeds would only slow the run.
SPOTS = """() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const spots = scope.querySelectorAll("button, summary, .felt, [type=range], [type=radio]:not([name=Speed])");
    return [...spots].flatMap((spot) => {
        const { x, y, width, height } = spot.getBoundingClientRect();
        const weight = spot.matches(".heap, .actions *, .sheet-foot .primary") ? 5 : 1;
        return width && y >= 0 && y + height <= innerHeight ? Array(weight).fill([x + width / 2, y + height / 2]) : [];
    });
}"""
BACK_TO_THE_TABLE = """(() => {
    const ways = ["dialog[open] .round", ".table:not([data-mode=live]) .bar button", ".home [aria-describedby]"];
    const way = ways.map((selector) => document.querySelector(selector)).find(Boolean);
    way?.click();
    return !way && document.querySelector("body:has(#scrim[hidden]) .table[aria-busy=false]");
})()"""


def all_moves(page):
    return {
        name: [move for deal in json.loads(text)["deals"] for move in (deal["deck"], *deal["moves"])]
        for name, text in saved_records(page).items()
    }


def reload_at_random(page, reloads, seed):
    """Reload in the person's turn, just after a tap and among the bots' moves. Returns how many moves were made."""
    rng = random.Random(seed)
    set_speed(page, "Fast")
    start_match(page, players=3, deals=200)
    history = []
    for _ in range(reloads):
        for _ in range(rng.randrange(4)):
            if not play_step(page):
                page.locator("dialog[open] [autofocus]").click()
                page.wait_for_selector('.table:not([data-phase="over"])')
        if page.locator('.table[data-phase="draw"]').count() and rng.random() < 0.5:
            page.locator(".stock").click()
        page.wait_for_timeout(rng.choice([0, 0, 5, 30, 150, 400]))
        _, deals, moves, shown_hand = revision(page).split("/")
        page.reload()
        page.wait_for_selector(".table")
        [(name, now)] = all_moves(page).items()
        assert now[: len(history)] == history
        history = now
        # Replaying refuses a repeated move, and must pass through the position that was on screen.
        deal = Record.loads(saved_records(page)[name]).match.deals[int(deals) - 1]
        assert len(deal.history) >= int(moves)
        assert deal.after(int(moves)).hands[0] == int(shown_hand, 16)
        if rng.random() < 0.7:
            wait_for_engine(page)
    return len(history)


def act_at_random(page, actions, seed, check_every=100):
    """Tap, drag, type and reload, checking now and then that the game is whole and can go on."""
    rng = random.Random(seed)
    set_speed(page)
    button(page, "Play").click()
    for count in range(1, actions + 1):
        kind = rng.choices(["tap", "drag", "key", "reload"], [55, 15, 30, 0.3])[0]
        spots = page.evaluate(SPOTS) or [centre(page.locator("body"))]
        if kind == "tap":
            page.mouse.click(*rng.choice(spots), click_count=rng.choice([1, 1, 1, 2]))
        elif kind == "drag":
            page.mouse.move(*rng.choice(spots))
            page.mouse.down()
            page.mouse.move(*rng.choice(spots), steps=2)
            page.mouse.up()
        elif kind == "key" and not page.evaluate("document.activeElement.matches('a, [type=file], [name=Speed]')"):
            page.keyboard.press(rng.choice(KEYS))
        elif kind == "reload":
            page.reload()
        if count % check_every == 0:
            assert_whole_and_playable(page)
    return sum(map(len, all_moves(page).values()))


def assert_whole_and_playable(page):
    wait_for_engine(page)
    wait_until(page, BACK_TO_THE_TABLE)
    phase(page)
    page.wait_for_timeout(100)
    phase(page)
    [current] = in_storage(page, ("page", "get", "current"))
    deal = Record.loads(saved_records(page)[current["id"]]).match.deal
    assert sorted(hand(page)) == sorted(names(deal.hands[0]))
    assert sorted(cards_in(page, ".melds")) == sorted(names(sum(deal.melds)))
    assert cards_in(page, ".pile")[-1:] == names(deal.view(0).upcard)
    assert not page.locator(".held, .dropped").count()
