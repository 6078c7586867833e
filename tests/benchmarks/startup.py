"""How much sooner Python answers on our site than with stock Pyodide and micropip loading the same wheel."""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "browser"))

from harness import serve_site, wait_for_engine, wait_for_snapshot
from sitebuild.environment import find_chromium
from sitebuild.paths import PYODIDE
from sitebuild.wheels import game_wheel, micropip_wheel
from static_host import StaticHost

TARGET = 2.2
STOCK_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
STOCK_PAGE = b"""<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("engine-ready");
</script>"""
STOCK_WORKER = """
import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{micropip}", location).href);
await pyodide.pyimport("micropip").install(new URL("{wheel}", location).href);
postMessage(pyodide.pyimport("basic_rummy.api").handle('{{"op":"hello"}}'));
"""


def serve_stock():
    micropip, wheel = micropip_wheel(), game_wheel()
    files = {path.name: path.read_bytes() for path in (micropip, wheel, *(PYODIDE / name for name in STOCK_RUNTIME))}
    worker = STOCK_WORKER.format(micropip=micropip.name, wheel=wheel.name)
    return StaticHost(files | {"index.html": STOCK_PAGE, "worker.js": worker.encode()})


def wait_until_idle(page):
    """A browser goes on working for seconds after it opens, which would be counted as the page's time."""
    devtools = page.context.browser.new_browser_cdp_session()

    def seconds_used():
        return sum(process["cpuTime"] for process in devtools.send("SystemInfo.getProcessInfo")["processInfo"])

    for _ in range(40):
        before = seconds_used()
        page.wait_for_timeout(500)
        if seconds_used() - before < 0.025:
            return


def visit(playwright, host, profile, works_offline):
    """Start the browser on this profile, and return the milliseconds from opening the page to Python's answer."""
    with playwright.chromium.launch_persistent_context(profile, executable_path=find_chromium()) as context:
        page = context.pages[0]
        wait_until_idle(page)
        page.goto(host.url)
        milliseconds = wait_for_engine(page)
        if works_offline:
            wait_for_snapshot(page)
        page.wait_for_timeout(1000)  # Lets the browser write its caches.
        return milliseconds


def measure(playwright, host, works_offline):
    with tempfile.TemporaryDirectory() as profile:
        host.sent.clear()
        cold = visit(playwright, host, profile, works_offline)
        wire = sum(size for _, size in host.sent)
        return {"cold": cold, "return": visit(playwright, host, profile, works_offline), "wire": wire}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds

    with serve_site() as ours, serve_stock() as stock, sync_playwright() as playwright:
        for host in (ours, stock):
            host.compress_ahead()
        # Taking turns spreads a busy machine's noise over both.
        pairs = [(measure(playwright, stock, False), measure(playwright, ours, True)) for _ in range(rounds)]

    print(f"Time to engine-ready, median of {rounds} rounds (target: {TARGET}x)")
    missed = False
    for kind in ("cold", "return"):
        before, after = (statistics.median(pair[side][kind] for pair in pairs) for side in (0, 1))
        ratios = [slow[kind] / fast[kind] for slow, fast in pairs]
        missed |= before / after < TARGET
        print(
            f"{kind:>6}: stock {before:5.0f} ms, ours {after:5.0f} ms, {before / after:.2f}x"
            f" (rounds: {min(ratios):.2f}x to {max(ratios):.2f}x)"
        )
    print("  wire: stock {:.2f} MB, ours {:.2f} MB".format(*(result["wire"] / 1e6 for result in pairs[-1])))
    if missed:
        sys.exit("Below the target.")


if __name__ == "__main__":
    main()
