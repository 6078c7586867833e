"""Starting Python: what it costs, how it fails, and what the trimmed library holds."""

import gzip
import re
import sys

import pytest
from playwright.sync_api import expect

import probe
from harness import wait_for_engine, wait_for_snapshot, wait_until
from player import button, hand, phase, play_step, set_speed
from sitebuild.modules import imports_of, module_name
from sitebuild.paths import PACKAGE, ROOT
from static_host import gzipped

READY = {"state": "ready"}
OUTCOME = "promise => promise.then(() => 'answered', error => error.message)"


def restart(page):
    page.evaluate("probe.status = null; probe.engine.restart()")
    return probe.settled(page)


def assert_failed(status, words, can_retry=True):
    assert (status["state"], status["canRetry"]) == ("failed", can_retry)
    assert words in status["message"]


def test_the_first_screen_paints_from_300_kb_without_python(own_site, open_page):
    own_site.held = "python-worker"
    page = open_page(own_site.url)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.wait_for_load_state("load")
    assert sum(size for path, size in own_site.sent if own_site.held not in path) <= 300_000


@pytest.mark.parametrize("deck", ["two-colour", "four-colour"])
def test_the_page_and_a_deck_fit_their_budgets(parts, site, deck):
    script, style, faces = (len(gzipped(parts.page[name])) for name in ("main.js", "main.css", f"{deck}.css"))
    assert script + style <= 60_000
    assert len(gzipped(site.files["index.html"])) + script + style + faces <= 300_000


def test_a_first_visit_takes_at_most_6_2_mb(own_site, open_page):
    wait_for_snapshot(open_page(own_site.url, service_workers="allow"))
    # A private profile's small HTTP cache cannot hold the largest files, so count each once. The start-up benchmark
    # counts every byte in an ordinary profile.
    sent = dict(own_site.sent)
    assert len(sent) == len(own_site.files) - len([".nojekyll", "basic-rummy.html"])
    assert sum(sent.values()) <= 6_200_000


def test_a_tap_on_play_while_loading_is_kept(own_site, open_page):
    own_site.held = "pyodide.asm"
    page = open_page(own_site.url)
    button(page, "Play").click()
    wait_until(page, "document.querySelector('progress')?.value > 0.5")
    own_site.release.set()
    phase(page)
    assert len(hand(page)) >= 10


def test_trying_again_after_a_crash_resumes_the_deal(open_page):
    page = open_page(expected_errors="a fault made by the test")
    set_speed(page)
    button(page, "Play").click()
    play_step(page)
    phase(page)
    before = hand(page)
    page.workers[0].evaluate("setTimeout(() => { throw new Error('a fault made by the test') })")
    expect(page.get_by_role("alert").filter(has_text="stopped unexpectedly")).to_be_visible()
    button(page, "Try again").click()
    wait_until(page, "performance.getEntriesByName('engine-ready').length === 2")
    phase(page)
    assert hand(page) == before
    assert play_step(page)


def test_progress_follows_the_bytes_and_requests_wait(probe_host, open_page):
    probe_host.held = "pyodide.asm"
    page = open_page(probe_host.url)
    page.evaluate("probe.start(); void (probe.early = probe.run('6 * 7'))")
    sizes = {path: len(content) for path, content in probe_host.files.items() if path.endswith(".bin")}
    arrived = 1 - sizes[probe_host.find("pyodide.asm")] / 2 / sum(sizes.values())
    wait_until(page, f"Math.abs(probe.status.progress - {arrived}) < 0.01")

    probe_host.release.set()
    assert page.evaluate("probe.early") == 42
    *loading, last = page.evaluate("probe.statuses")
    progress = [status["progress"] for status in loading]
    assert (progress, progress[0], progress[-1], last) == (sorted(progress), 0, 1, READY)


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("python-worker", None),
        ("pyodide.asm", None),
        ("basic_rummy", None),
        ("pyodide.asm", lambda content: content[:-1000]),
        ("python_stdlib", lambda content: b"<h1>Sign in to this network</h1>"),
    ],
    ids=["no worker", "no runtime", "no wheel", "cut short", "a login page"],
)
def test_a_failed_download_says_so_and_can_be_retried(probe_host, probe_files, open_page, name, damage):
    path = probe_host.find(name)
    probe_host.files[path] = damage and damage(probe_host.files[path])
    page = open_page(probe_host.url, expected_errors="^console error")
    assert_failed(probe.start(page), "could not be downloaded")
    assert "could not be downloaded" in page.evaluate(f"({OUTCOME})(probe.run('1'))")

    probe_host.publish(probe_files)
    assert restart(page) == READY


def test_a_stalled_download_says_so(probe_host, open_page):
    probe_host.held = "python-worker"
    page = open_page(probe_host.url)
    page.clock.install()
    page.evaluate("probe.start()")
    page.clock.run_for(10_000)
    assert page.evaluate("probe.status.state") == "loading"
    page.clock.run_for(25_000)
    assert_failed(probe.settled(page), "stalled")

    probe_host.release.set()
    assert restart(page) == READY


@pytest.mark.parametrize("python", ["1 / 0", "__import__('os').abort()"], ids=["an exception", "an abort"])
def test_a_crash_says_so_and_rejects_what_was_waiting(probe_host, open_page, python):
    page = open_page(probe_host.url, expected_errors="^console error")
    probe.start(page)
    outcomes = page.evaluate(f"python => Promise.all([python, '2'].map(probe.run).map({OUTCOME}))", python)
    assert all("stopped unexpectedly" in outcome for outcome in outcomes)
    assert_failed(probe.settled(page), "stopped unexpectedly")
    assert restart(page) == READY


def test_a_hung_worker_says_so_but_an_idle_one_does_not(probe_host, open_page):
    page = open_page(probe_host.url)
    page.clock.install()
    probe.start(page)
    page.clock.run_for(120_000)
    assert page.evaluate("probe.status") == READY

    page.evaluate("void probe.run('any(iter(int, 1))').catch(() => {})")
    page.clock.run_for(62_000)
    assert_failed(probe.settled(page), "stopped responding")
    assert restart(page) == READY


def test_a_browser_without_webassembly_is_told(open_page):
    page = open_page(init_script="delete window.WebAssembly")
    expect(page.get_by_text("This browser cannot run the game").first).to_be_visible()


def test_a_browser_that_cannot_compile_python_is_told(probe_host, open_page):
    probe_host.files[probe_host.find("pyodide.asm")] = gzip.compress(b"\0asm\x63\0\0\0")  # WebAssembly version 99.
    page = open_page(probe_host.url, expected_errors="CompileError")
    assert_failed(probe.start(page), "cannot run the game", can_retry=False)


def test_micropip_installs_the_wheel_and_its_bytecode_is_used(probe_host, open_page):
    page = open_page(probe_host.url)
    probe.start(page)
    installer = "__import__('importlib.metadata').metadata.distribution('basic-rummy').read_text('INSTALLER')"
    assert probe.run(page, installer) == "micropip"
    # Only code that the build compiled lacks column numbers.
    columns = "list(__import__('basic_rummy').Deal.play.__code__.co_positions())[-1][2]"
    assert probe.run(page, columns) is None


def test_the_trimmed_library_has_all_that_the_game_imports(probe_host, open_page):
    names = set()
    for file in PACKAGE.rglob("*.py"):
        path = file.relative_to(PACKAGE.parent).as_posix()
        if not re.match(r"basic_rummy\.(__main__|arena|cli)\b", module_name(path)):
            imports = imports_of(file.read_bytes(), path)
            imported = {name.partition(".")[0] for name in imports["always"] + imports["sometimes"]}
            names |= {module_name(path), *imported & sys.stdlib_module_names}
    page = open_page(probe_host.url)
    probe.start(page)
    assert probe.run(page, f"len([__import__(name) for name in {sorted(names)}])") == len(names)

    # These reach modules that no import statement names.
    assert probe.run(page, "__import__('time').strptime('2024', '%Y').tm_year") == 2024
    assert probe.run(page, "'rummy'.encode('utf-16').decode('utf-16').encode().decode('utf-8-sig')") == "rummy"
    assert probe.run(page, "__import__('traceback').format_exception(NameError('x', name='x'))") == ["NameError: x\n"]
    assert probe.run(page, "__import__('importlib.util').util.find_spec('unittest') is None")


def test_the_policy_blocks_injected_scripts_and_styles(open_page):
    page = open_page(expected_errors="Content Security Policy")
    wait_for_engine(page)
    blocked = page.evaluate("""() => new Promise((resolve) => {
        const directives = [];
        document.addEventListener("securitypolicyviolation", (event) => {
            if (directives.push(event.effectiveDirective) === 2) resolve(directives.sort());
        });
        setTimeout(() => resolve(directives), 10_000);
        document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
        document.head.append(Object.assign(document.createElement("style"), { textContent: "p { color: red }" }));
    })""")
    assert blocked == ["script-src-elem", "style-src-elem"]
    assert page.evaluate("window.ran") is None


def test_both_decks_have_52_different_faces_that_draw(probe_host, open_page):
    page = open_page(probe_host.url)
    cards = [rank + suit for rank in [*"A23456789", "10", *"JQK"] for suit in "CDHS"]
    faces = """async ([deck, cards]) => {
        await probe.useDeck(deck);
        const canvas = new OffscreenCanvas(30, 42).getContext("2d");
        return Promise.all(cards.map(async (name) => {
            const card = document.body.appendChild(document.createElement("i"));
            card.dataset.card = name;
            const image = new Image();
            image.src = getComputedStyle(card).backgroundImage.slice(5, -2);
            await image.decode();
            canvas.reset();
            canvas.drawImage(image, 0, 0, 30, 42);
            return canvas.getImageData(0, 0, 30, 42).data.join();
        }));
    }"""
    two, four, two_again = (page.evaluate(faces, [f"{n}-colour", cards]) for n in ("two", "four", "two"))
    assert len(set(two)) == len(set(four)) == 52
    assert two != four
    assert two == two_again


def test_the_notices_name_all_that_is_shipped(parts):
    notices = parts.page["notices.txt"].decode()
    for name in ("Pyodide", "micropip", "PYTHON SOFTWARE FOUNDATION", "Emscripten", "Kennard", "lit-html", "workbox"):
        assert name in notices


def test_the_source_page_says_what_to_run(open_page):
    expect(open_page((ROOT / "index.html").as_uri()).get_by_text("python3 build.py serve")).to_be_visible()
