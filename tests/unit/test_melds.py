import random

import pytest

from basic_rummy.cards import ALL_CARDS, DECK, names, parse_cards
from basic_rummy.melds import meld_book

from .invariants import is_meld, melds_within

ACE_RULES = ["low", "high-or-low", "round"]


@pytest.mark.parametrize(
    ("cards", "allowed"),
    [
        ("AH 2H 3H", ACE_RULES),
        ("7C 7D 7H 7S", ACE_RULES),
        ("QH KH AH", ["high-or-low", "round"]),
        ("KH AH 2H", ["round"]),
        ("9C 10C", []),
        ("KC KD AD", []),
        ("QC KC AD", []),
        ("5H 6H 8H", []),
    ],
)
def test_what_is_a_meld(cards, allowed):
    assert [aces for aces in ACE_RULES if parse_cards(cards) in meld_book(aces).fits] == allowed


@pytest.mark.parametrize("aces", ACE_RULES)
def test_the_book_holds_exactly_the_melds_and_what_fits_them(aces):
    expected = {
        meld: sum(card for card in ALL_CARDS if not card & meld and is_meld(meld | card, aces))
        for meld in melds_within(DECK, aces)
    }
    assert meld_book(aces).fits == expected


@pytest.mark.parametrize("aces", ACE_RULES)
def test_the_melds_within_a_hand_are_each_found_once(aces):
    rng = random.Random(1)
    for _ in range(150):
        hand = sum(rng.sample(ALL_CARDS, rng.randint(0, 26)))
        assert sorted(meld_book(aces).within(hand)) == sorted(melds_within(hand, aces))


def test_a_card_on_the_table_cannot_be_laid_off():
    table = (parse_cards("5H 6H 7H"), parse_cards("8H 8C 8D"))
    assert names(meld_book("low").layable(table)) == ["4H", "8S"]
