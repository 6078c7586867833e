"""Stopwatches inside the page, for the benchmarks."""

# Notes each request's round trip to Python.
STOPWATCHES = """
window.roundTrips = [];
const sent = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (text) {
    if (!this.timed) this.addEventListener("message", ({ data }) => {
        if (!data.startsWith('{"answer"')) return;
        const [op, start] = sent.shift();
        roundTrips.push([op, performance.now() - start]);
    });
    this.timed = true;
    const op = text.match?.(/^{"op":"(\\w+)"/);
    if (op) sent.push([op[1], performance.now()]);
    postMessage.call(this, text);
};
"""
# Clicks inside the page and times until a selector matches, so that Playwright's own delay is not counted.
CLICK_UNTIL = """(button, selector) => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        document.body.getBoundingClientRect();
        resolve(performance.now() - start);
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
    button.click();
})"""


def timed_page(browser, site, **options):
    context = browser.new_context(service_workers="block", **options)
    context.add_init_script(STOPWATCHES)
    page = context.new_page()
    page.set_default_timeout(300_000)
    page.goto(site.url)
    return page


def take_round_trips(page):
    """Each request's name and milliseconds, since the last call."""
    return page.evaluate("roundTrips.splice(0)")


def click_until(locator, selector):
    """Milliseconds from a click until the page shows `selector`."""
    return locator.evaluate(CLICK_UNTIL, selector)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
