"""No game is lost: reloads, restarts, other tabs, failing storage, and files."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness import wait_for_engine
from player import button, card, from_menu, hand, phase, play_deal, play_step, revision, set_speed, sheet
from random_play import reload_at_random
from scenes import import_file, in_storage, open_record, saved_moves, saved_records
from sitebuild.environment import find_chromium
from staging import played, stacked

SAMPLES = Path(__file__).parents[1] / "samples"
BLOCKED = "IDBFactory.prototype.open = () => { throw new DOMException('blocked', 'SecurityError') }"
FILLABLE = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...values) {
    if (window.full && this.name !== "matches") throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, values);
}"""


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_reloads_at_random_moments_lose_and_repeat_no_move(page):
    assert reload_at_random(page, reloads=12, seed=1) > 12


def test_a_browser_restart_resumes_the_position(browser, site, tmp_path):
    seen = []
    for first in (True, False):
        launch = browser.browser_type.launch_persistent_context
        with launch(tmp_path, executable_path=find_chromium(), service_workers="block") as context:
            page = context.new_page()
            page.goto(site.url)
            if first:
                button(page, "Play").click()
                play_step(page)
            seen.append((phase(page), revision(page), hand(page)))
    assert seen[0] == seen[1]


def test_the_saved_table_paints_before_python_and_keeps_a_tap(page):
    open_record(page, stacked("", "", stock="AC"))
    held = []
    page.context.route("**/python-worker*", lambda route: held.extend([route]))
    page.reload()
    page.locator(".stock").click()
    assert len(hand(page)) == 10
    held[0].continue_()
    expect(card(page, "AC")).to_be_visible()


def test_a_tap_on_play_outlasts_a_failed_download(open_page, own_site):
    files = dict(own_site.files)
    del own_site.files[own_site.find("python-worker")]
    page = open_page(own_site.url, expected_errors="404")
    button(page, "Play").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    own_site.publish(files)
    button(page, "Try again").click()
    expect(page.locator(".hand .card")).to_have_count(10)


def test_a_crashed_worker_is_restarted_in_the_same_position(open_page):
    page = open_record(open_page(expected_errors="on purpose"), stacked("KD", "", moves="draw"))
    page.workers[0].evaluate("setTimeout(() => { throw new Error('on purpose') })")
    button(page, "Try again").click()
    card(page, "KD").click()
    button(page, "Discard").click()
    phase(page)
    assert saved_moves(page)[0][:2] == ["draw", "discard KD"]


def test_a_stale_tab_takes_up_the_newer_game_instead_of_overwriting_it(page, site):
    open_record(page, stacked("", "", upcard="KD", stock="AC"))
    other = page.context.new_page()
    other.goto(site.url)
    wait_for_engine(other)
    other.locator(".stock").click()
    expect(card(other, "AC")).to_be_visible()
    page.locator(".pile").click()
    expect(card(page, "AC")).to_be_visible()
    expect(page.get_by_text("moved on in another tab")).to_be_visible()
    assert saved_moves(page) == [["draw"]]


def test_with_storage_blocked_play_goes_on_and_can_be_exported(open_page):
    page = open_page(init_script=BLOCKED)
    expect(page.get_by_role("alert")).to_contain_text("Not being saved")
    set_speed(page)
    button(page, "Play").click()
    play_deal(page).press("Escape")
    assert json.loads(downloaded(page, "Export"))["deals"][0]["moves"][-1].startswith("discard")


def test_saving_catches_up_once_full_storage_has_room(open_page):
    page = open_record(open_page(init_script=FILLABLE), stacked("4H 5H 6H", ""))
    page.evaluate("window.full = true")
    play_step(page)
    expect(page.get_by_role("alert")).to_contain_text("Not being saved")
    assert saved_moves(page) == [[]]
    page.evaluate("window.full = false")
    play_step(page)
    expect(page.get_by_role("alert")).to_be_empty()
    assert saved_moves(page)[0][:2] == ["draw", "meld 4H 5H 6H"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [(lambda text: text[:-30], "not valid JSON"), (lambda text: text.replace('"version": 1', '"version": 9'), "newer")],
)
def test_a_save_that_cannot_be_opened_is_kept_and_offered(page, damage, cause):
    button(page, "Daily deal").click()
    phase(page)
    [(name, text)] = saved_records(page).items()
    in_storage(page, ("matches", "put", {"id": name, "record": damage(text)}))
    page.reload()
    expect(sheet(page, "message")).to_contain_text(cause)
    assert downloaded(page, "Download the save") == damage(text)
    button(page, "OK").click()
    button(page, "Daily deal").click()
    expect(sheet(page, "message")).to_contain_text(cause)
    assert saved_records(page) == {name: damage(text)}


def test_version_1_storage_opens_whole(page):
    stored = json.loads((SAMPLES / "storage-v1.json").read_text(encoding="utf-8"))
    rows = [(store, "put", row) for store in ("matches", "summaries") for row in stored[store]]
    in_storage(page, *rows, *(("page", "put", value, key) for key, value in stored["page"].items()))
    page.reload()
    from_menu(page, "Statistics")
    expect(sheet(page, "statistics").get_by_role("rowheader")).to_contain_text("Expert")
    expect(page.locator("html")).to_have_attribute("data-felt", "blue")
    assert hand(page) == stored["matches"][0]["order"]


def test_everything_moves_to_another_browser_and_erases_nothing_there(open_page):
    old, new = open_page(), open_page()
    assert "Added 2 matches" in import_file(old, (SAMPLES / "backup-v1.json").read_bytes())
    from_menu(old, "Matches")
    backup = downloaded(old, "Export everything")
    import_file(new, played(deals=1).dumps())
    own = saved_records(new)
    assert "Added 2 matches" in import_file(new, backup.replace("\n", "\r\n").encode("utf-16"))
    assert "You already had 2" in import_file(new, backup)
    assert saved_records(new) == own | saved_records(old)
    expect(new.locator("html")).to_have_attribute("data-deck", "four-colour")


def test_a_file_with_one_fault_changes_nothing(page):
    backup = (SAMPLES / "backup-v1.json").read_text(encoding="utf-8")
    last_move = backup.rindex('"discard')
    for content, cause in [
        (f'{backup[:last_move]}"<img src=x> {backup[last_move + 1 :]}', "Match 2: Deal 1"),
        (backup.replace('"blue"', '"plaid"'), 'setting "felt"'),
        ("[" * 100_000, "nested too deeply"),
        ("", "not valid JSON"),
    ]:
        assert cause in import_file(page, content)
    assert in_storage(page, ("matches", "count"), ("page", "count")) == [0, 0]
