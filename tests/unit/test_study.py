"""Hints, replay, review, links, the daily deal and statistics, through the page's entry point."""

from datetime import date

import pytest

from basic_rummy import bots, coach
from basic_rummy.cards import NAME, names
from basic_rummy.record import Record
from basic_rummy.session.starts import daily_match
from basic_rummy.session.summaries import summarise
from staging import DAILY_DECKS, played, stacked

from .page_client import PageClient


@pytest.fixture(scope="module")
def finished():
    return played(deals=2, seed=3)


def test_a_hint_marks_the_match_as_assisted():
    page = PageClient(stacked("7C 7D", "", upcard="7H"))
    assert not page.saved["summary"]["assisted"]
    assert page.ask("hint")["hint"]["cards"] == ["7H"]
    assert Record.loads(page.saved["record"]).assisted


def test_a_replay_opens_the_other_hands_only_when_asked(finished):
    page = PageClient(finished)
    dealt = finished.match.deals[0].after(0)
    assert page.ask("replay", deal=0, step=0, open=False)["table"]["seats"][1]["cards"] is None
    shown = page.ask("replay", deal=0, step=0, open=True)["table"]["seats"][1]["cards"]
    assert sorted(shown) == sorted(names(dealt.hands[1]))


def test_playing_on_starts_an_assisted_match_from_that_position(finished):
    page = PageClient(finished)
    frame = page.ask("replay", deal=1, step=9, open=False)["table"]
    page.ask("play_on", deal=1, step=9)
    assert page.table["log"] == frame["log"]
    assert page.saved["summary"]["assisted"]
    assert page.saved["id"] != finished.id


def test_a_review_is_the_coachs_and_its_accuracy_is_saved(finished):
    page = PageClient(finished)
    expected = coach.review(finished.match.deals[1], 0)
    assert page.ask("review", deal=1)["review"] == expected.to_dict()
    assert Record.loads(page.ask("table")["save"]["record"]).accuracy == {1: round(expected.accuracy)}


def test_trying_a_decision_again_gives_a_verdict_and_leaves_the_match_alone(finished):
    page = PageClient(finished)
    before = page.saved
    first = coach.review(finished.match.deals[0], 0).decisions[0]
    assert page.ask("retry", deal=0, index=first.index)["save"] is None
    assert page.ask(first.best[0].kind)["table"]["verdict"]["grade"] == "best"
    assert "That was your try" in page.place(page.hand[0], "pile")
    assert page.ask("table")["save"] == before


def test_a_challenge_deals_the_same_cards_and_compares_the_results(finished):
    link = PageClient(finished).ask("link", deal=1)["link"]
    friend = PageClient()
    friend.ask("challenge", link=link, name="Robin")
    received = Record.loads(friend.saved["record"]).match
    assert (received.deal.deck, received.deal.dealer) == (finished.match.deals[1].deck, finished.match.deals[1].dealer)
    assert (received.deal.history, received.seats[0].name) == ([], "Robin")
    while not friend.finish_deal() and not friend.table["ending"]:
        friend.ask("next_deal")
    assert f"your friend {finished.match.deals[1].result.points} points" in friend.table["ending"]["note"]


def test_a_link_leaves_out_the_name_and_the_seed():
    record = stacked("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H", "", name="Private Name")
    page = PageClient(record)
    page.finish_deal()
    watcher = PageClient()
    watcher.ask("watch", link=page.ask("link", deal=0)["link"])
    assert watcher.saved is None
    assert "Private" not in watcher.api.session.record.dumps()
    assert watcher.api.session.match.seed != record.match.seed


def test_every_cut_and_every_edit_of_a_link_is_refused(finished):
    page = PageClient(finished)
    link = page.ask("link", deal=0)["link"]
    cut = [link[:length] for length in range(len(link))]
    edited = [link[:at] + ("A" if link[at] != "A" else "z") + link[at + 1 :] for at in range(len(link) - 8)]
    for damaged in [*cut, *edited, link + "é"]:
        assert "cut off or has been changed" in page.refusal("challenge", link=damaged)
    assert page.ask("table")["table"]["id"] == finished.id


@pytest.mark.parametrize("day", DAILY_DECKS)
def test_the_daily_deal_never_changes(day):
    deal = daily_match(date.fromisoformat(day)).deal
    assert (" ".join(NAME[card] for card in deal.deck), deal.turn) == (DAILY_DECKS[day], 0)


def test_an_expert_who_plays_the_daily_deal_ties_with_the_comparison():
    match = daily_match(date(2027, 3, 4))
    while not match.over:
        deal = match.deal if match.deal.result is None else match.next_deal()
        deal.play(bots.create("expert", match.bot_seed(deal.turn)).choose(deal.view(deal.turn)))
    assert PageClient(Record(match, kind="daily")).ask("compare")["comparison"].endswith("A tie.")


def statistics(finished, *changes, now="2027-03-04T09:00"):
    base = summarise(finished)._asdict() | {"deals": 2, "points": 10}
    summaries = [base | {"started": f"2027-01-01T00:{at:02}"} | change for at, change in enumerate(changes)]
    return PageClient().ask("statistics", summaries=summaries[::-1], now=now)


def test_statistics_keep_levels_tables_and_assisted_results_apart(finished):
    wins = [{"won": bool(won)} for won in (1, 1, 1, 0, 1)]
    others = [{"players": 4, "won": False}, {"assisted": True, "won": True}, {"over": False}, {"kind": "lesson"}]
    found = statistics(finished, *wins, *others)
    figures = {"matches": 5, "winRate": 80, "pointsADeal": 5.0, "streak": 1, "bestStreak": 3}
    assert found["rows"][0] == {"level": "casual", "players": 2} | figures
    assert [(row["players"], row["matches"]) for row in found["rows"][1:] + found["assisted"]] == [(4, 1), (2, 1)]
    assert [point["value"] for point in found["winRate"]] == [100, 100, 100, 75, 80, 67]


@pytest.mark.parametrize(("today", "streak"), [("03-01", 2), ("03-02", 2), ("03-03", 0)])
def test_the_daily_streak_lasts_until_a_day_is_missed(finished, today, streak):
    days = [{"kind": "daily", "started": f"2027-{day}T23:59:00"} for day in ("02-26", "02-28", "03-01")]
    assert statistics(finished, *days, now=f"2027-{today}T00:00")["dailyStreak"] == streak
