"""Time each feature through the Python API, the command line and the page, at usual size and ten times it."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "browser"))

from basic_rummy import bots, coach
from basic_rummy.record import Record
from basic_rummy.session import backup, links, statistics
from basic_rummy.session.summaries import summarise
from harness import launch_chromium, serve_site, wait_for_engine
from player import button, from_menu
from scenes import import_file, in_storage
from staging import played
from timing import click_until, timed_page

# Deals in the open match, matches in a backup, matches in the statistics, deals in the arena.
SIZES = {"usual": (20, 20, 500, 20), "ten times": (200, 200, 5000, 200)}
ANSWERED = '.table[aria-busy="false"]'


def milliseconds(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def loaded(name):
    return f'dialog[data-sheet="{name}"]:not(:has(progress))'


def inputs(deals, matches, summaries, seed):
    def last_deal_begins(match):
        return match.standing.deals_left == 1 and match.deal.result is None and match.deal.turn == 0

    long = played(seed=seed, level="beginner", deals=deals + 1, stop=last_deal_begins)
    short = [played(2 + index % 5, seed + 1 + index, "beginner") for index in range(matches)]
    rows = [summarise(short[index % matches])._replace(id=f"old-{index}") for index in range(summaries)]
    return long, [record.dumps() for record in short], rows


def finish(job):
    while True:
        try:
            next(job)
        except StopIteration as finished:
            return finished.value


def through_python(long, records, rows):
    text, view, deal = long.dumps(), long.match.deal.view(0), long.match.deals[-2]
    exported = finish(backup.write(records, {}))["text"].encode()
    drawn = long.match.deal.copy()
    drawn.play("draw")
    bots.create("expert").choose(view)  # Loads the weights.
    return {
        "open a match": milliseconds(lambda: Record.loads(text)),
        "make and save a move": milliseconds(lambda: (long.match.deal.copy().play("draw"), long.dumps())),
        "hint": milliseconds(lambda: coach.hint(drawn.view(0))),
        "review a deal": milliseconds(lambda: coach.review(deal, 0)),
        "replay": milliseconds(lambda: deal.after(len(deal.history))),
        "link": milliseconds(lambda: links.pack(long.match, 0)),
        "statistics": milliseconds(lambda: statistics.statistics(rows, "2027-01-01")),
        "export": milliseconds(lambda: finish(backup.write(records, {}))),
        "import": milliseconds(lambda: finish(backup.read(exported))),
    }


def through_command_line(long, arena_deals):
    def run(*arguments):
        command = [sys.executable, "-m", "basic_rummy", *map(str, arguments)]
        return milliseconds(lambda: subprocess.run(command, check=True, capture_output=True))

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "match.json")
        path.write_text(long.dumps(), encoding="utf-8")
        return {
            "review a deal": run("review", path, "--deal", len(long.match.deals) - 1),
            "arena": run("arena", "expert", "casual", "--deals", arena_deals),
        }


def through_page(page, long, records, rows):
    wait_for_engine(page)
    import_file(page, long.dumps())
    from_menu(page, "Matches")
    times = {"open a match": click_until(page.locator(".matches button"), ANSWERED)}
    times["make and save a move"] = click_until(page.locator(".stock"), '.table[data-phase="play"]')
    times["hint"] = click_until(button(page, "Hint"), ".prompt.advice")

    def from_score_sheet(name, selector):
        button(page, "Menu").click()
        times["score sheet"] = click_until(button(page, "Score sheet"), loaded("scores"))
        return click_until(button(page, name).first, selector)

    times["review a deal"] = from_score_sheet("Review", loaded("review"))
    button(page, "Close").click()
    times["link"] = from_score_sheet("Share", loaded("share"))
    button(page, "Close").click()
    times["replay"] = from_score_sheet("Replay", '.table[data-mode="replay"]')
    button(page, "Leave the replay").click()
    page.wait_for_selector('.table[data-mode="live"]')

    exported = finish(backup.write(records, {}))["text"]
    times["import"] = milliseconds(lambda: import_file(page, exported))
    from_menu(page, "Matches")
    times["export"] = click_until(button(page, "Export everything"), loaded("message"))
    in_storage(page, ("summaries", "clear"), *(("summaries", "put", row._asdict()) for row in rows))
    for label, name in (("Statistics", "statistics"), ("Matches", "history")):
        button(page, "Close").click()
        button(page, "Menu").click()
        times[label.lower()] = click_until(button(page, label), loaded(name))
    return times


def main():
    seed = random.randrange(10**6)  # New inputs on every run, so that nothing is tuned to them.
    columns = {}
    with serve_site() as site, launch_chromium() as browser:
        for size, (deals, matches, summaries, arena_deals) in SIZES.items():
            long, records, rows = inputs(deals, matches, summaries, seed)
            columns["Python", size] = through_python(long, records, rows)
            columns["command", size] = through_command_line(long, arena_deals)
            page = timed_page(browser, site)
            columns["page", size] = through_page(page, long, records, rows)
            page.context.close()
    interfaces = ("page", "Python", "command")
    print(f"Milliseconds at usual size / ten times it (seed {seed})")
    print(f"{'':22}" + "".join(f"{interface:>18}" for interface in interfaces))
    for feature in dict.fromkeys(name for times in columns.values() for name in times):
        cells = ([columns[interface, size].get(feature) for size in SIZES] for interface in interfaces)
        print(f"{feature:22}" + "".join(f"{f'{a:.1f} / {b:.1f}' if a else '':>18}" for a, b in cells))


if __name__ == "__main__":
    main()
