"""The whole game as one HTML file."""

from playwright.sync_api import expect

from player import button, from_menu, hand, phase, play_deal, play_step, set_speed


def test_the_download_plays_from_disk_and_keeps_its_match(own_site, open_page, tmp_path):
    online = open_page(own_site.url)
    from_menu(online, "Settings")
    with online.expect_download() as download:
        online.get_by_role("link", name="Download the game as one file").click()
    file = tmp_path / f"a copy of {download.value.suggested_filename}"
    download.value.save_as(file)
    online.close()

    page = open_page(file.as_uri(), offline=True)
    set_speed(page)
    button(page, "Play").click()
    play_step(page)
    phase(page)
    before = hand(page)
    page.reload()
    phase(page)
    assert hand(page) == before
    expect(play_deal(page)).to_be_visible()


def test_it_carries_its_notices_and_does_not_offer_itself(site, open_page, tmp_path):
    file = tmp_path / "rummy.html"
    file.write_bytes(site.files["basic-rummy.html"])
    page = open_page(file.as_uri(), offline=True)
    from_menu(page, "Settings")
    with page.context.expect_page() as notices:
        page.get_by_role("link", name="Licences").click()
    expect(notices.value.locator("body")).to_contain_text("Mozilla Public License")
    expect(page.get_by_role("link", name="Download the game")).to_have_count(0)
