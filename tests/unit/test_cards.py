import pytest

from basic_rummy import InvalidCard
from basic_rummy.cards import (
    ALL_CARDS,
    DECK,
    NAME,
    each,
    names,
    parse_card,
    parse_cards,
    parse_deck,
    points,
    pretty,
    rank_of,
    same_rank,
    shuffled,
    suit_of,
)

NAMES = list(NAME.values())


def test_the_deck_is_thirteen_ranks_in_four_suits():
    assert [(suit_of(card), rank_of(card)) for card in each(DECK)] == [(s, r) for s in range(4) for r in range(13)]
    assert names(same_rank(parse_card("QH"))) == ["QC", "QD", "QH", "QS"]


def test_every_card_reads_back_from_its_name_and_its_symbol():
    for card in ALL_CARDS:
        assert parse_card(NAME[card]) == parse_card(pretty(card)) == card


@pytest.mark.parametrize("text", ["10h", "TH", "th", "10♥", "T♡", "10♥\ufe0f", " 10H\n"])
def test_other_spellings(text):
    assert NAME[parse_card(text)] == "10H"


@pytest.mark.parametrize("text", ["", "1H", "11H", "H7", "7X", "7H 8H", "7", None, 7])
def test_what_is_no_card_is_refused_with_an_example(text):
    with pytest.raises(InvalidCard, match=r"is not a card.*7H"):
        parse_card(text)


def test_a_huge_input_gives_a_short_message():
    with pytest.raises(InvalidCard) as refused:
        parse_card("x" * 100_000)
    assert len(str(refused.value)) < 120


@pytest.mark.parametrize(("ace_value", "total"), [(1, 18), (11, 28), (15, 32)])
def test_points_left_in_hand(ace_value, total):
    assert points(parse_cards("AD 7S KH"), ace_value) == total


def test_the_whole_deck_counts_340():
    assert points(DECK) == sum(map(points, ALL_CARDS)) == 340


@pytest.mark.parametrize("run", ["A♠ 2♠ 3♠", "Q♠ K♠ A♠", "K♠ A♠ 2♠", "J♦ Q♦ K♦ A♦ 2♦"])
def test_a_run_reads_in_the_order_that_it_is_laid(run):
    assert pretty(parse_cards(run)) == run


def test_a_deck_is_a_list_or_one_string():
    assert parse_deck(NAMES) == parse_deck(", ".join(NAMES).lower()) == ALL_CARDS


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        (NAMES[1:], "52 cards, not 51"),
        (["7H", *NAMES[1:]], "has the 7♥ twice"),
        (["ZZ", *NAMES[1:]], "'ZZ' is not a card"),
        (52, "a list of 52 card names"),
    ],
)
def test_a_bad_deck_is_refused_with_the_cause(deck, message):
    with pytest.raises(InvalidCard, match=message):
        parse_deck(deck)


def test_a_seed_gives_the_same_shuffle_in_every_release():
    deck = shuffled(ALL_CARDS, 7)
    assert sorted(deck) == list(ALL_CARDS)
    assert " ".join(NAME[card] for card in deck[:8]) == "3H 9H 10C 10D JS QC 7D 4C"


def test_the_shuffle_favours_no_card():
    tops = [shuffled(ALL_CARDS, seed)[0] for seed in range(2600)]
    chi_squared = sum((tops.count(card) - 50) ** 2 / 50 for card in ALL_CARDS)
    assert chi_squared < 88  # The 99.9th percentile with 51 degrees of freedom.
