"""Playing through the page's entry point."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from basic_rummy import Rules
from basic_rummy.cards import NAME, names
from basic_rummy.record import Record
from basic_rummy.rules import OPTIONS
from basic_rummy.sampling import sample_deal
from basic_rummy.session.table import describe_table
from staging import played, stacked

from .page_client import PageClient

any_rules = st.builds(Rules, **{name: st.sampled_from(list(option.choices)) for name, option in OPTIONS.items()})
TWO_MELDS = {"upcard": "KD", "stock": "KC QC", "moves": "draw;meld 8C 8D 8S;meld 5H 6H 7H"}


def with_two_melds(rest="8H 4H 3H JD"):
    return PageClient(stacked(f"8C 8D 8S 5H 6H 7H {rest}", "", **TWO_MELDS))


def test_a_card_that_fits_two_melds_goes_where_the_player_says():
    page = with_two_melds()
    assert {p["target"] for p in page.table["placements"] if p["cards"] == ["8H"]} == {"8C", "5H", "pile"}
    assert "more than one meld" in page.place("8H", "table")
    assert page.place("8H", "8C") is None
    assert page.melds == ["8C 8D 8H 8S", "5H 6H 7H"]


def test_several_cards_are_laid_off_together_in_any_order_and_undone_together():
    page = with_two_melds()
    assert page.place("3H 8H 4H", "5H") is None
    assert page.melds[1] == "3H 4H 5H 6H 7H 8H"
    page.ask("undo")
    assert page.melds[1] == "5H 6H 7H"


def test_a_refused_placement_names_the_card_that_does_not_fit_and_changes_nothing():
    page = with_two_melds()
    before = page.table
    assert page.place("4H JD", "5H") == "The J♦ doesn't fit the run 4♥ 5♥ 6♥ 7♥."
    assert page.place("4H JD", "pile") == "Discard one card only."
    assert page.ask("table")["table"] == before


def test_only_a_card_that_could_be_laid_off_warns_before_its_discard():
    placements = with_two_melds().table["placements"]
    assert {p["cards"][0] for p in placements if p["warning"]} == {"8H", "4H"}


def test_one_request_goes_out():
    page = with_two_melds("8H 4H 3H 2H")
    assert page.table["shortcut"] == "Go out"
    page.ask("shortcut")
    assert page.table["result"]["title"] == "You went out"
    assert page.table["seats"][0]["score"] == page.table["result"]["held"][1] > 0


def test_undo_reaches_back_to_a_take_but_never_past_a_draw():
    record = stacked("4H 5H 6H", "", upcard="KD")
    page = PageClient(record)
    start = page.table
    page.ask("take")
    page.place("4H 5H 6H", "table")
    page.ask("undo")
    assert page.ask("undo")["table"] == start
    page.ask("draw")
    page.place("4H 5H 6H", "table")
    page.ask("undo")
    assert "nothing to undo" in page.refusal("undo")


def test_a_request_against_an_old_table_is_ignored():
    page = PageClient(stacked("", ""))
    old = page.table["revision"]
    page.ask("draw")
    assert page.try_asking("take", revision=old)["kind"] == "StaleRequest"
    assert len(page.hand) == 11


def test_the_person_cannot_move_for_a_bot_or_look_into_an_unfinished_deal():
    page = PageClient(stacked("KD", "", moves="draw;discard KD"))
    for op in ("draw", "take", "shortcut", "hint"):
        assert page.refusal(op) == "Wait for Heron to play."
    for op in ("replay", "review", "link", "play_on", "retry", "compare", "next_deal"):
        assert page.refusal(op, deal=0, step=0, index=0, open=True) == "Finish this deal first."


def test_the_countdown_covers_the_last_five_rounds():
    record = stacked("", "")
    deal, shown = record.match.deal, []
    while deal.result is None:
        shown.append(describe_table(record, 0, deal)["countdown"])
        deal.play("draw")
        deal.play(f"discard {NAME[deal.drawn]}")
    assert shown[:30] == [None] * 30
    assert [text.split()[2] for text in shown[30:]] == list("5544332211")
    assert "Nobody laid a card for 20 rounds" in describe_table(record, 0, deal)["result"]["detail"]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(any_rules, st.integers(2, 6), st.integers(0, 999), st.integers(0, 40))
def test_the_table_is_the_same_wherever_the_unseen_cards_are(rules, players, seed, moves):
    record = played(players, seed, "beginner", rules=rules, stop=lambda m: len(m.deal.history) >= moves, deals=1)
    deal = record.match.deal
    if deal.result:
        deal = deal.after(len(deal.history) - 1)
    table = describe_table(record, 0, deal)
    assert describe_table(record, 0, sample_deal(deal.view(0), seed)) == table
    seen_once = {card for event in deal.history for card in names(event.move.cards | event.card | event.passed)}
    assert not [card for card in set(names(deal.view(0).unseen)) - seen_once if f'"{card}"' in json.dumps(table)]


@settings(max_examples=30, derandomize=True, deadline=None)
@given(any_rules, st.integers(2, 6), st.randoms(use_true_random=False))
def test_every_listed_placement_is_accepted_and_every_save_reopens_to_the_same_table(rules, players, rng):
    page = PageClient(played(players, rng.randrange(999), "beginner", rules=rules, stop=lambda _: True))
    for _ in range(40):
        if page.table["phase"] == "over":
            break
        if page.table["phase"] == "play":
            laying = [p for p in page.table["placements"] if p["target"] != "pile"]
            chosen = rng.choice(laying or page.table["placements"])
            assert page.place(" ".join(chosen["cards"]), chosen["target"]) is None
        else:
            page.ask("bots" if page.table["phase"] == "wait" else rng.choice(["draw", "take"]), all=True)
        assert PageClient(Record.loads(page.saved["record"])).table == page.table


@pytest.mark.parametrize("level", ["beginner", "casual", "skilled", "expert"])
def test_reopening_before_every_bot_move_changes_none_of_them(level):
    record = played(3, 5, level, stop=lambda match: match.deal.turn == 1 and len(match.deal.history) > 12)
    straight, reopened = PageClient(record), PageClient(record)
    straight.ask("bots", all=True)
    while reopened.table["phase"] == "wait":
        reopened = PageClient(Record.loads(reopened.ask("bots")["save"]["record"]))
    assert reopened.saved == straight.saved


def test_the_lesson_keeps_to_its_script_and_ends_in_a_win():
    page = PageClient()
    page.ask("lesson")
    assert page.refusal("take").startswith("Not yet. Your aim")
    taught = set()
    while step := page.table["lesson"]:
        if step["pile"]:
            answer = page.ask("draw" if step["pile"] == "stock" else "take")
        else:
            options = [p for p in page.table["placements"] if p["cards"] == step["cards"]]
            answer = page.ask("place", cards=step["cards"], target=options[0]["target"])
        taught.add(answer["events"][0]["kind"])
        page.ask("bots", all=True)
    assert taught == {"draw", "take", "meld", "layoff", "discard"}
    assert page.table["ending"]["won"]
    assert "an ace is 1" in page.table["ending"]["note"]


def test_the_rules_page_changes_with_every_house_rule():
    page = PageClient()
    books = [page.ask("rulebook", rules={})]
    books += [page.ask("rulebook", rules={n: c}) for n, option in OPTIONS.items() for c in list(option.choices)[1:]]
    assert len({json.dumps(book) for book in books}) == len(books)


@pytest.mark.parametrize(
    ("rules", "detail"),
    [
        ({}, "You scored 18 + 51 = 69 points."),
        ({"rummy_doubles": True}, "You scored 2 × (18 + 51) = 138 points."),
        ({"scoring": "penalty"}, "Each player is charged their own hand."),
    ],
)
def test_the_result_shows_its_sum(rules, detail):
    hands = "AH 2H 3H 4H 5H 6H 7H", "AC AD 2C 2D 3C 4D 5S", "KC KD QC 9D 6C 3S 3D"
    page = PageClient(stacked(*hands, moves="draw", stock="KS", upcard="QS", rules=Rules(**rules)))
    assert page.ask("shortcut")["table"]["result"]["detail"] == detail
