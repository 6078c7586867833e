"""How the table answers on a slow phone, and how long the expert thinks in the browser."""

import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "browser"))

from harness import launch_chromium, serve_site, wait_for_engine
from player import PHONE, set_speed, start_match
from taps import start_tracing, stop_tracing
from timing import percentile, take_round_trips, timed_page

SLOWDOWN = 4
FRAME_MS = 1000 / 60
MOVES = ("draw", "take", "place", "shortcut")
# Each kind of tap, and where it is made while it is on offer.
TURN = '#app:has(~ #scrim[hidden]) .table[aria-busy="false"]'
MAIN_TAPS = [
    ("Next deal", "dialog[open] [autofocus]"),
    ("Close a sheet", 'dialog[open]:not(:has(progress)) [aria-label="Close"]'),  # Its place moves as it fills.
    ("Draw or take", f'{TURN}[data-phase="draw"] .stock'),
    ("Lay or discard", f'{TURN}[data-phase="play"] .actions .primary'),
    ("Select", f'{TURN}[data-phase="play"] .card:nth-last-child(1 of :not(.new))'),
]
PLAYING = f'{TURN}:not([data-phase="over"])'
OTHER_TAPS = [
    ("Draw or take", f'{TURN}[data-phase="draw"] .pile'),
    ("Skip", f'{TURN}[data-phase="wait"] .actions .primary'),
    ("Order", f"{PLAYING} .tool:nth-child(1)"),
    ("Undo", f"{PLAYING} .tool:nth-child(2):enabled"),
    ("Hint", f"{PLAYING} .tool:nth-child(3):enabled"),
    *[("Open a sheet", f'{PLAYING} [aria-label="{name}"]') for name in ("Menu", "Log", "Cards seen")],
    *[("Open a sheet", f".menu .button:nth-child({place})") for place in (1, 2, 3)],
    ("Change a setting", ".choice:nth-of-type(3) input:not(:checked)"),
]
# Playwright's locators would add their own work to the main thread, so this finds the next spot to tap.
NEXT_TAP = """async (choices) => {
    for (;;) {
        await new Promise((resolve) => setTimeout(resolve, 250));
        for (const [kind, selector] of choices) {
            const box = document.querySelector(selector)?.getBoundingClientRect();
            if (box) return [kind, box.x + box.width / 2, box.y + box.height / 2];
        }
    }
}"""

# Chromium's throttle leaves workers alone, so this stretches each of the worker's answers by the same factor.
# It sleeps: spinning would take a core from the main thread, which is slowed already.
SLOW_WORKER = """(factor) => {
    const { onmessage, postMessage } = self;
    let asked, sent;
    self.onmessage = (event) => onmessage(event, (asked = performance.now()));
    self.postMessage = (text) => {
        const late = new Promise((resolve) => setTimeout(resolve, (performance.now() - asked) * (factor - 1)));
        sent = Promise.all([sent, late]).then(() => postMessage(text));
    };
}"""


def play(page, taps, other_share):
    """Tap that many times. Returns the kind of each tap, and the requests' round trips."""
    take_round_trips(page)
    kinds = []
    for _ in range(taps):
        others = random.sample(OTHER_TAPS, len(OTHER_TAPS)) if random.random() < other_share else []
        kind, x, y = page.evaluate(NEXT_TAP, others + MAIN_TAPS)
        page.touchscreen.tap(x, y)
        kinds.append(kind)
    page.wait_for_timeout(500)
    return kinds, take_round_trips(page)


def spread(values):
    return f"median {percentile(values, 0.5):.1f}, p95 {percentile(values, 0.95):.1f}, most {max(values):.1f} ms"


def tap_summary(taps):
    in_time = sum(tap.shown and tap.ms <= FRAME_MS for tap in taps)
    return f"{spread([tap.ms for tap in taps])}; {in_time} of {len(taps)} within a frame"


def long_tasks(lengths):
    return (
        f"{sum(ms > 50 for ms in lengths)} of {len(lengths)} over 50 ms; the longest {max(lengths, default=0):.0f} ms"
    )


def open_match(browser, site, players):
    """A match in a fresh tab, so that its first taps are timed too and Playwright has left no scripts in it."""
    first = timed_page(browser, site, **PHONE)
    set_speed(first, "Fast")
    start_match(first, players, deals=200, level="Expert")
    page = first.context.new_page()
    first.close()
    page.goto(site.url)
    wait_for_engine(page)
    page.wait_for_timeout(3000)  # The page is still preparing its card art.
    return page


def measure(browser, site, players, taps):
    page = open_match(browser, site, players)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.workers[0].evaluate(SLOW_WORKER, SLOWDOWN)
    start_tracing(page)
    kinds, slowed = play(page, taps, other_share=0.45)
    trace = stop_tracing(page)
    page.context.close()

    page = open_match(browser, site, players)
    _, usual = play(page, taps, other_share=0)
    page.context.close()

    thinking = [ms for op, ms in usual if op == "bots"]
    print(f"{players} players, CPU slowed {SLOWDOWN} times")
    print(f"  tap to painted frame: {tap_summary(trace.taps)}")
    for kind in sorted(set(kinds)):
        print(f"    {kind}: {tap_summary([tap for made, tap in zip(kinds, trace.taps, strict=True) if made == kind])}")
    print(f"  answer to a move: {spread([ms for op, ms in slowed if op in MOVES])}")
    print(f"  main-thread tasks: {long_tasks(trace.tasks)}")
    print(f"  the browser's own garbage collections: {long_tasks(trace.collections)}")
    print(f"  expert, at full speed: p99 {percentile(thinking, 0.99):.0f} ms over {len(thinking)} moves")


def main():
    with serve_site() as site, launch_chromium() as browser:
        measure(browser, site, players=2, taps=200)
        measure(browser, site, players=6, taps=200)


if __name__ == "__main__":
    main()
