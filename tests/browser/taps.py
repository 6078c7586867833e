"""The main thread's work for each tap, and its tasks, read from Chromium's trace."""

import json
from bisect import bisect
from dataclasses import dataclass

COLLECTOR = "v8/src/heap/"
# Marks the start and end of each click's handling, and the next frame. A native control shows its own change.
MARKS = """() => {
    let shown;
    const changes = new MutationObserver(() => (shown = true));
    addEventListener("click", ({ target }) => {
        changes.observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
        shown = target.matches("input");
        requestAnimationFrame(() => performance.mark("frame"));
        performance.mark("tap");
    }, true);
    addEventListener("click", () => {
        performance.mark(shown ? "shown" : "unshown");
        changes.disconnect();
    });
}"""


@dataclass(frozen=True)
class Tap:
    shown: bool
    ms: float  # Handling the click, then all of the next frame: style, layout, paint and commit.


@dataclass(frozen=True)
class Trace:
    taps: list[Tap]
    tasks: list[float]  # Milliseconds of each task on the page's main thread, apart from these:
    collections: list[float]  # the ones that the browser starts by itself, to collect garbage.


def start_tracing(page):
    page.evaluate(MARKS)
    page.context.browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])


def stop_tracing(page):
    events = sorted(json.loads(page.context.browser.stop_tracing())["traceEvents"], key=lambda event: event["ts"])

    def named(*names):
        return [event for event in events if event["name"] in names]

    def thread(event):
        return event["pid"], event["tid"]

    main = thread(named("tap")[0])
    tasks = [task for task in named("ThreadControllerImpl::RunTask") if thread(task) == main and "dur" in task]
    taps = []
    for tap, handled, frame in zip(named("tap"), named("shown", "unshown"), named("frame"), strict=True):
        task = tasks[bisect(tasks, frame["ts"], key=lambda task: task["ts"]) - 1]
        # The click and its frame can share a task. When they do not, the wait between them is not work.
        painting = task["ts"] + task["dur"] - max(task["ts"], handled["ts"])
        taps.append(Tap(handled["name"] == "shown", (handled["ts"] - tap["ts"] + painting) / 1000))

    def lengths(collecting):
        return [task["dur"] / 1000 for task in tasks if (COLLECTOR in task["args"].get("src_file", "")) == collecting]

    return Trace(taps, lengths(collecting=False), lengths(collecting=True))
