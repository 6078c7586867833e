"""How the table answers on a slow phone, and how long the expert thinks in the browser."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "browser"))

from harness import launch_chromium, serve_site
from player import PHONE, set_speed, start_match
from timing import percentile, take_timings, timed_page

SLOWDOWN = 4
FRAME_MS = 1000 / 60
MOVES = ("draw", "take", "place", "shortcut")
# Playwright's locators would add their own work to the main thread, so this finds the next spot to tap.
NEXT_TAP = """async () => {
    const find = (selector) => document.querySelector(selector);
    for (;;) {
        await new Promise((resolve) => setTimeout(resolve, 150));
        const spot = {
            draw: () => find(".stock"),
            play: () => find(".actions .primary") ?? find(".hand .card:last-child"),
            over: () => find("dialog [autofocus]"),
        }[find('.table[aria-busy="false"]')?.dataset.phase]?.();
        const box = spot?.getBoundingClientRect();
        if (box) return [box.x + box.width / 2, box.y + box.height / 2];
    }
}"""


# Chromium's throttle leaves workers alone, so this stretches each of the worker's answers by the same factor.
SLOW_WORKER = """(factor) => {
    const { onmessage, postMessage } = self;
    let asked;
    self.onmessage = (event) => onmessage(event, (asked = performance.now()));
    self.postMessage = (text) => {
        const due = asked + (performance.now() - asked) * factor;
        while (performance.now() < due);
        postMessage(text);
    };
}"""


def play(page, taps):
    take_timings(page)
    for _ in range(taps):
        page.touchscreen.tap(*page.evaluate(NEXT_TAP))
    return take_timings(page)


def spread(values):
    return f"median {percentile(values, 0.5):.1f}, p95 {percentile(values, 0.95):.1f}, most {max(values):.1f} ms"


def measure(browser, site, players, taps):
    page = timed_page(browser, site, **PHONE)
    set_speed(page, "Fast")
    start_match(page, players, deals=200, level="Expert")
    page.wait_for_timeout(3000)  # A first visit is still preparing the next one's start.
    usual = play(page, taps)["requests"]
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.workers[0].evaluate(SLOW_WORKER, SLOWDOWN)
    slowed = play(page, taps)
    page.context.close()

    thinking = [ms for op, ms in usual if op == "bots"]
    redraws = [ms for _, ms in slowed["taps"]]
    long = slowed["longTasks"]
    in_time = sum(shown and ms <= FRAME_MS for shown, ms in slowed["taps"])
    print(f"{players} players, CPU slowed {SLOWDOWN} times")
    print(f"  tap to redrawn page: {spread(redraws)}; {in_time} of {len(redraws)} within a frame")
    print(f"  answer to a move: {spread([ms for op, ms in slowed['requests'] if op in MOVES])}")
    print(f"  main-thread tasks over 50 ms: {len(long)}" + (f", the longest {max(long):.0f} ms" if long else ""))
    print(f"  expert, at full speed: p99 {percentile(thinking, 0.99):.0f} ms over {len(thinking)} moves")


def main():
    with serve_site() as site, launch_chromium() as browser:
        measure(browser, site, players=2, taps=120)
        measure(browser, site, players=6, taps=40)


if __name__ == "__main__":
    main()
