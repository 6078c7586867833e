"""Building the site and opening it in Chromium, for the tests, the screenshots and the benchmarks."""

import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from sitebuild.environment import find_chromium
from sitebuild.site import build_parts, site_files
from static_host import StaticHost

SNAPSHOT_URL = "`snapshot-${JSON.parse(document.getElementById('contents').textContent).runtimeHash}`"
ENGINE_READY = """() => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("Python did not start within a minute")), 60_000);
    new PerformanceObserver((marks) => {
        for (const mark of marks.getEntriesByName("engine-ready")) resolve(mark.startTime);
    }).observe({ type: "mark", buffered: true });
})"""


def serve_site():
    """Build the site and serve it under a sub-path. Use as `with serve_site() as site`, and open `site.url`."""
    return StaticHost(site_files(build_parts()))


@contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


def wait_for_engine(page):
    """Wait until Python has answered, and return how many milliseconds after the navigation that was."""
    return page.evaluate(ENGINE_READY)


def wait_until(page, condition):
    """Wait until a JavaScript expression, which may use `await`, is true."""
    deadline = time.monotonic() + 60
    while not page.evaluate(f"async () => Boolean({condition})"):
        assert time.monotonic() < deadline, f"Still not true after a minute: {condition}"
        page.wait_for_timeout(100)


def wait_for_snapshot(page):
    """Wait for the last thing that a first visit does: everything is cached, and so is the next visit's snapshot."""
    wait_until(page, f"await caches.match({SNAPSHOT_URL})")


def watch_for_problems(context, address, problems):
    """Add to `problems` every console error, uncaught error and request that leaves `address`."""

    def on_console(message):
        if message.type == "error":
            problems.append(f"console error: {message.text[:500]} ({message.location['url'][:200]})")

    def on_request(request):
        if not request.url.startswith((address, "data:", "blob:")):
            problems.append(f"request left the site: {request.url}")

    context.on("console", on_console)
    context.on("request", on_request)
    context.on("weberror", lambda event: problems.append(f"uncaught error: {event.error}"))
