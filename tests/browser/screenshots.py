"""Take the README's pictures from the built site."""

from basic_rummy import coach
from basic_rummy.session.placements import shortcut
from harness import launch_chromium, serve_site
from player import button, phase, sheet
from scenes import open_record
from sitebuild.paths import ROOT
from staging import played

PICTURES = ROOT / "docs" / "pictures"
DESKTOP = {"viewport": {"width": 1280, "height": 780}}
PHONE = {"viewport": {"width": 390, "height": 740}, "device_scale_factor": 1.5}


def lively(match):
    """The person is to lay a card, with melds on the table and plenty in hand."""
    view = match.deal.view(0)
    return len(view.melds) >= 3 and view.hand.bit_count() >= 7 and shortcut(view)


def mid_deal(players):
    records = (played(players, seed, stop=lively) for seed in range(200))
    return next(record for record in records if not record.match.over and any(record.match.scores))


def main():
    PICTURES.mkdir(exist_ok=True)
    with serve_site() as site, launch_chromium() as browser:

        def visit(device, record):
            page = browser.new_context(service_workers="block", reduced_motion="reduce", **device).new_page()
            page.goto(site.url)
            return open_record(page, record)

        def take(page, name):
            page.mouse.move(0, 0)
            page.wait_for_timeout(300)
            page.screenshot(path=PICTURES / f"{name}.jpg", quality=85)

        take(visit(DESKTOP, mid_deal(4)), "desktop")

        page = visit(PHONE, mid_deal(2))
        for _ in range(2):
            button(page, "Hint").click()
            phase(page)
        take(page, "phone")

        finished = (played(seed=seed, deals=1) for seed in range(200))
        page = visit(PHONE, next(one for one in finished if len(coach.review(one.match.deal, 0).costliest) > 1))
        sheet(page, "scores").get_by_role("button", name="Review").first.click()
        sheet(page, "review").get_by_role("button", name="Show answer").first.click()
        take(page, "review")


if __name__ == "__main__":
    main()
