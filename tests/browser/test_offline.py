"""Offline play, updates, and the snapshot that return visits start from."""

from dataclasses import replace

import pytest
from playwright.sync_api import Error, expect

import probe
from harness import SNAPSHOT_URL, wait_for_snapshot, wait_until
from player import button, hand, phase, play_deal, play_step, set_speed, start_match
from scenes import saved_moves
from sitebuild.site import site_files

READY = {"state": "ready"}
CACHED_URLS = """async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map((request) => request.url);
}"""
USED_SNAPSHOT = "'micropip' not in __import__('sys').modules"


@pytest.fixture(scope="module")
def second_version(parts):
    return probe.probe_site(parts, "second")


@pytest.fixture
def visit(probe_host, open_page):
    """Make a whole first visit to the probe."""

    def visit(**options):
        page = open_page(probe_host.url, service_workers="allow", **options)
        assert probe.start(page) == READY
        wait_for_snapshot(page)
        return page

    return visit


def come_back(page):
    page.reload()
    assert probe.start(page) == READY


def open_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    assert probe.start(tab) == READY
    return tab


def clear_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def go_offline(page, host):
    host.stop()
    clear_http_cache(page)


def look_for_update(page):
    """Do as coming back to the tab does, and return whether a new version was installed."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        return new Promise((resolve) => {
            setTimeout(() => resolve("none found"), 30_000);
            registration.addEventListener("updatefound", () => {
                registration.installing.addEventListener("statechange", (event) => resolve(event.target.state));
            });
            document.dispatchEvent(new Event("visibilitychange"));
        });
    }""")


def apply_update(page):
    wait_until(page, "probe.applyUpdate")
    with page.expect_navigation():
        page.evaluate("probe.applyUpdate()")
    assert probe.start(page) == READY


def versions(page):
    """The versions of the script, of a stylesheet and of the Python that this tab is using."""
    page.evaluate("probe.useDeck('four-colour')")
    style = page.evaluate("getComputedStyle(document.documentElement).getPropertyValue('--version')")
    return {page.evaluate("probe.version"), style, probe.run(page, "VERSION")}


def test_a_whole_deal_with_the_server_stopped_and_the_http_cache_cleared(own_site, open_page):
    page = open_page(own_site.url, service_workers="allow")
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    wait_for_snapshot(page)
    go_offline(page, own_site)
    page.reload()
    set_speed(page)
    start_match(page, level="Expert")  # The level that reads its data from the wheel.
    expect(play_deal(page)).to_be_visible()


def test_an_update_in_mid_match_waits_for_the_deal_and_keeps_the_match(parts, own_site, open_page):
    page = open_page(own_site.url, service_workers="allow")
    wait_for_snapshot(page)
    set_speed(page)
    start_match(page, deals=3)
    play_step(page)

    newer = probe.with_api_suffix(parts, "\nRELEASE = 2\n")
    newer = replace(newer, page=newer.page | {"main.js": newer.page["main.js"] + b";window.release = 2;"})
    own_site.publish(site_files(newer))
    assert look_for_update(page) == "installed"
    phase(page)
    before = hand(page)
    page.reload()
    phase(page)
    assert (hand(page), page.evaluate("window.release")) == (before, None)
    wait_until(page, "(await navigator.serviceWorker.ready).waiting")
    expect(page.get_by_role("button", name="Update")).to_have_count(0)

    play_deal(page)
    moves = saved_moves(page)
    page.keyboard.press("Escape")
    with page.expect_navigation():
        button(page, "Update").click()
    assert page.evaluate("window.release") == 2
    play_deal(page).get_by_role("button", name="Next deal").click()
    page.wait_for_selector('.table:not([data-phase="over"])')
    assert play_step(page)
    assert saved_moves(page)[:-1] == moves


def test_the_control_fails_offline_when_one_file_is_missing(probe_host, visit):
    page = visit(expected_errors="^console error")
    assert page.evaluate("probe.cached")
    missing = probe_host.url + probe_host.find("python_stdlib")
    page.evaluate(
        "async url => { for (const n of await caches.keys()) await (await caches.open(n)).delete(url) }", missing
    )
    go_offline(page, probe_host)
    page.reload()
    assert "could not be downloaded" in probe.start(page)["message"]


def test_offline_is_not_promised_when_the_host_lacks_a_file(probe_host, open_page):
    del probe_host.files[probe_host.find("four-colour")]
    page = open_page(probe_host.url, service_workers="allow", expected_errors="^console error|Failed to fetch")
    probe.start(page)
    wait_until(page, "(await caches.keys()).length && !(await navigator.serviceWorker.getRegistration())")
    assert not page.evaluate("probe.cached")
    go_offline(page, probe_host)
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        page.reload()


def test_the_site_can_be_installed(probe_host, visit):
    page = visit()
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], probe_host.url)
    obstacles = {error["errorId"] for error in devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert obstacles <= {"in-incognito"}


def test_return_visits_start_from_the_snapshot_with_fresh_randomness(visit):
    page = visit()
    assert not probe.run(page, USED_SNAPSHOT)
    draws = []
    for _ in range(2):
        come_back(page)
        assert probe.run(page, USED_SNAPSHOT)
        draws.append(probe.run(page, "[__import__('random').random(), __import__('os').urandom(8).hex()]"))
    assert all(first != second for first, second in zip(*draws, strict=True))


def test_a_snapshot_larger_than_the_initial_memory_is_restored(parts, probe_host, visit):
    probe_host.publish(probe.probe_site(probe.with_api_suffix(parts, "\nBALLAST = b'x' * 40_000_000\n")))
    page = visit()
    come_back(page)
    assert probe.run(page, f"[{USED_SNAPSHOT}, BALLAST.count(b'x')]") == [True, 40_000_000]


def test_a_damaged_snapshot_is_passed_over_and_replaced(visit):
    page = visit()
    page.evaluate(f"""async () => {{
        const name = (await caches.keys()).find((name) => name.includes("snapshot"));
        await (await caches.open(name)).put({SNAPSHOT_URL}, new Response(new Uint8Array(1024)));
    }}""")
    come_back(page)
    assert not probe.run(page, USED_SNAPSHOT)
    wait_for_snapshot(page)
    come_back(page)
    assert probe.run(page, USED_SNAPSHOT)


def test_an_update_waits_for_each_tab_and_never_mixes_versions(probe_host, visit, second_version):
    page = visit()
    old_files = {probe_host.url + path for path in probe_host.files.keys() - second_version.keys()}
    other = open_tab(page, probe_host.url)
    probe_host.publish(second_version)
    assert look_for_update(page) == "installed"
    go_offline(page, probe_host)

    come_back(page)
    assert versions(page) == {"first"}
    apply_update(page)
    assert versions(page) == {"second"}

    # The other tab was not reloaded, and can still load the old files, even to start Python again.
    other.evaluate("probe.engine.restart()")
    assert versions(other) == {"first"}
    apply_update(other)
    assert versions(other) == {"second"}

    assert old_files <= set(page.evaluate(CACHED_URLS))
    other.close()
    come_back(page)
    wait_until(page, f"!(await ({CACHED_URLS})()).some((url) => {sorted(old_files)}.includes(url))")
    come_back(page)
    assert versions(page) == {"second"}


@pytest.mark.parametrize("late", ["index.html", "assets/basic_rummy"])
def test_a_half_published_update_is_not_installed(probe_host, probe_files, visit, second_version, late):
    page = visit(expected_errors="integrity|Failed to fetch|404")
    probe_host.publish(second_version)
    probe_host.files[probe_host.find(late)] = probe_files.get(probe_host.find(late))  # Still old, or still missing.
    assert look_for_update(page) == "redundant"
    come_back(page)
    assert versions(page) == {"first"}
    assert not page.evaluate("Boolean(probe.applyUpdate)")

    probe_host.publish(second_version)
    assert look_for_update(page) == "installed"
    apply_update(page)
    assert versions(page) == {"second"}


def test_two_copies_under_one_origin_keep_apart(probe_host, visit, second_version):
    inner_url = f"{probe_host.url}beta/"
    probe_host.publish(second_version, f"{probe_host.path}beta/")
    outer = visit()
    inner = open_tab(outer, inner_url)
    wait_for_snapshot(inner)
    assert not inner.evaluate("Boolean(probe.applyUpdate)")
    assert outer.evaluate("probe.storageName") != inner.evaluate("probe.storageName")

    go_offline(outer, probe_host)
    for _ in range(2):  # The first return lets each copy tidy its cache.
        for page, version in ((outer, "first"), (inner, "second")):
            come_back(page)
            assert versions(page) == {version}
            assert probe.run(page, USED_SNAPSHOT)


def test_index_html_and_its_folder_are_one_copy(probe_host, visit):
    page = visit()
    go_offline(page, probe_host)
    tab = open_tab(page, f"{probe_host.url}index.html?from=mail#table")
    assert tab.evaluate("probe.storageName") == page.evaluate("probe.storageName")
