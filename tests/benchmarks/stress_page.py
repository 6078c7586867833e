"""The page at length: 200 reloads, 20,000 random actions, and 200 deals in one tab."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "browser"))

from harness import launch_chromium, serve_site, wait_for_engine, watch_for_problems
from player import PHONE, button, set_speed, start_match
from random_play import act_at_random, reload_at_random

# Plays inside the page, since Playwright's own clicks would take an hour over this many deals.
PLAY_DEALS = """async (deals) => {
    const find = (selector) => document.querySelector(selector);
    while (deals) {
        await new Promise((resolve) => setTimeout(resolve));
        const phase = find('.table[aria-busy="false"]')?.dataset.phase;
        if (phase === "draw") find(".stock").click();
        if (phase === "play") (find(".actions .primary") ?? find(".hand .card:last-child")).click();
        if (phase === "over" && find("dialog [autofocus]") && deals--) find("dialog [autofocus]").click();
    }
}"""


# Put before the worker's script, to reach the memory that Python lives in.
EXPOSE_MEMORY = b"""{
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => {
        const made = await instantiate(...values);
        self.memory ??= (made.instance ?? made).exports.memory;
        return made;
    };
}"""


def reloads(page, seed):
    print(f"200 reloads over {reload_at_random(page, 200, seed)} moves: none lost or repeated")


def actions(page, seed):
    print(f"20,000 random actions made {act_at_random(page, 20_000, seed)} moves: the game stayed whole")


def deals(page, _):
    page.route(
        "**/python-worker*",
        lambda route: route.fulfill(response=(real := route.fetch()), body=EXPOSE_MEMORY + real.body()),
    )
    page.reload()
    set_speed(page)
    start_match(page, deals=1000, level="Beginner")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    for played in range(40, 201, 40):
        page.evaluate(PLAY_DEALS, 40)
        button(page, "Menu").wait_for()
        page.wait_for_timeout(500)
        devtools.send("HeapProfiler.collectGarbage")
        metrics = {metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]}
        python = page.workers[0].evaluate("memory.buffer.byteLength")
        print(
            f"after {played} deals: {metrics['Nodes']:.0f} nodes, {metrics['JSEventListeners']:.0f} listeners, "
            f"{metrics['JSHeapUsedSize'] / 1e6:.1f} MB of JavaScript, {python / 1e6:.1f} MB of Python"
        )


def main():
    runs = {run.__name__: run for run in (reloads, actions, deals)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=runs)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    with serve_site() as site, launch_chromium() as browser:
        for name in [options.only] if options.only else runs:
            context, problems = (
                browser.new_context(
                    viewport=PHONE["viewport"], service_workers="block" if name == "deals" else "allow"
                ),
                [],
            )
            watch_for_problems(context, site.url, problems)
            page = context.new_page()
            page.goto(site.url)
            wait_for_engine(page)
            runs[name](page, options.seed)
            context.close()
            if problems:
                sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
