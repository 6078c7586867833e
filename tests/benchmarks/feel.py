"""How the table answers on a slow phone, and how long the expert thinks in the browser."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "browser"))

from harness import launch_chromium, serve_site
from player import PHONE, Taps, button, play_step, set_speed, start_match
from timing import percentile, take_timings, timed_page

SLOWDOWN = 4
FRAME_MS = 1000 / 60
MOVES = ("draw", "take", "place", "shortcut")


def play(page, steps):
    take_timings(page)
    for _ in range(steps):
        if not play_step(page, Taps(page)):
            button(page, "Next deal").wait_for()
            button(page, "Next deal").tap()
            page.wait_for_selector('.table:not([data-phase="over"])')
    return take_timings(page)


def spread(values):
    return f"median {percentile(values, 0.5):.1f}, p95 {percentile(values, 0.95):.1f}, most {max(values):.1f} ms"


def measure(browser, site, players, steps):
    page = timed_page(browser, site, **PHONE)
    set_speed(page, "Fast")
    start_match(page, players, deals=200, level="Expert")
    page.wait_for_timeout(3000)  # A first visit is still preparing the next one's start.
    usual = play(page, steps)["requests"]
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    slowed = play(page, steps)
    page.context.close()

    thinking = [ms for op, ms in usual + slowed["requests"] if op == "bots"]
    taps = [ms for _, ms in slowed["taps"]]
    in_time = sum(shown and ms <= FRAME_MS for shown, ms in slowed["taps"])
    print(f"{players} players, CPU slowed {SLOWDOWN} times")
    print(f"  tap to redrawn page: {spread(taps)}; {in_time} of {len(taps)} within a frame")
    print(f"  answer to a move: {spread([ms for op, ms in slowed['requests'] if op in MOVES])}")
    # Chromium's throttle leaves workers alone, so this scales the whole unthrottled round trip instead.
    print(f"  the same with the worker slowed too: {spread([ms * SLOWDOWN for op, ms in usual if op in MOVES])}")
    print(f"  main-thread tasks over 50 ms: {slowed['longTasks'] or 'none'}")
    print(f"  expert, worker at full speed: p99 {percentile(thinking, 0.99):.0f} ms over {len(thinking)} moves")


def main():
    with serve_site() as site, launch_chromium() as browser:
        measure(browser, site, players=2, steps=100)
        measure(browser, site, players=6, steps=30)


if __name__ == "__main__":
    main()
