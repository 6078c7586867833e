"""Cards, sets of cards, their notation and the shuffle.

A card is an int with one bit set, and a set of cards is the union of such bits.

>>> hand = parse_cards("7h, 8♥ TS")
>>> names(hand), points(hand), bool(hand & parse_card("10S"))
(['7H', '8H', '10S'], 25, True)
"""

import random
from collections.abc import Iterable
from typing import Final, TypeAlias

from basic_rummy.errors import InvalidCard, quote

Card: TypeAlias = int
Cards: TypeAlias = int

RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS: Final = "CDHS"
SYMBOLS: Final = "♣♦♥♠"

# Two spare bits between suits let a set shift by two ranks without leaking, and keep it within two 30-bit digits.
SUIT_STRIDE: Final = 15
SUIT: Final = (1 << 13) - 1
ACES: Final = sum(1 << suit * SUIT_STRIDE for suit in range(4))
DECK: Final = SUIT * ACES
ALL_CARDS: Final = tuple(1 << suit * SUIT_STRIDE + rank for suit in range(4) for rank in range(13))

NAME: Final = dict(zip(ALL_CARDS, (rank + suit for suit in SUITS for rank in RANKS), strict=True))
_BY_NAME: Final = {text: card for card, text in NAME.items()}
# Phones add a variation selector after a suit symbol.
_PLAIN: Final = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\ufe0e\ufe0f\ufeff")


def _suit_points() -> list[int]:
    totals = [0]
    for rank in range(13):
        value = min(rank + 1, 10)
        totals += [total + value for total in totals]
    return totals


_SUIT_POINTS: Final = _suit_points()


def each(cards: Cards) -> list[Card]:
    """The cards of a set, by suit and then rank."""
    found = []
    while cards:
        card = cards & -cards
        found.append(card)
        cards ^= card
    return found


def rank_of(card: Card) -> int:
    """0 for an ace to 12 for a king."""
    return (card.bit_length() - 1) % SUIT_STRIDE


def suit_of(card: Card) -> int:
    """An index into SUITS."""
    return (card.bit_length() - 1) // SUIT_STRIDE


def same_rank(card: Card) -> Cards:
    return ACES << rank_of(card)


def points(cards: Cards, ace_value: int = 1) -> int:
    table = _SUIT_POINTS
    total = table[cards & SUIT] + table[cards >> 15 & SUIT] + table[cards >> 30 & SUIT] + table[cards >> 45]
    return total if ace_value == 1 else total + (ace_value - 1) * (cards & ACES).bit_count()


def in_order(cards: Cards) -> list[Card]:
    """The cards as a player lays them: a run through the ace reads Q K A, not A Q K."""
    ordered = each(cards)
    if len(ordered) > 2 and ordered[-1] == ordered[0] << 12:
        gaps = [i for i in range(1, len(ordered)) if ordered[i] != ordered[i - 1] << 1]
        if len(gaps) == 1:
            return ordered[gaps[0] :] + ordered[: gaps[0]]
    return ordered


def names(cards: Cards) -> list[str]:
    return [NAME[card] for card in in_order(cards)]


def pretty(cards: Cards) -> str:
    """The cards for a sentence: '7♥ 8♥'."""
    return " ".join(RANKS[rank_of(card)] + SYMBOLS[suit_of(card)] for card in in_order(cards))


def words(text: str) -> list[str]:
    """Split typed text into upper-case words, with suit symbols as letters."""
    return text.translate(_PLAIN).upper().split()


def parse_card(text: str) -> Card:
    card = None
    if isinstance(text, str):
        card = _BY_NAME.get(text) or _BY_NAME.get(" ".join(words(text)).replace("T", "10"))
    if card is None:
        raise InvalidCard(f"{quote(text)} is not a card. Write a rank and a suit, such as 7H, 10S or KD.")
    return card


def parse_cards(text: str) -> Cards:
    return _union([parse_card(word) for word in words(text)], "The list")


def parse_deck(deck: Iterable[str]) -> tuple[Card, ...]:
    """Read 52 card names, as a list or as one string."""
    if not isinstance(deck, Iterable):
        raise InvalidCard(f"A deck is a list of 52 card names, not {quote(deck)}.")
    listed = words(deck) if isinstance(deck, str) else list(deck)
    if len(listed) != 52:
        raise InvalidCard(f"A deck has 52 cards, not {len(listed)}.")
    cards = [parse_card(text) for text in listed]
    _union(cards, "The deck")
    return tuple(cards)


def _union(cards: list[Card], where: str) -> Cards:
    union = 0
    for card in cards:
        if union & card:
            raise InvalidCard(f"{where} has the {pretty(card)} twice.")
        union |= card
    return union


def shuffled(cards: Iterable[Card], seed: int | str) -> list[Card]:
    """Shuffle with random() alone: it is the one method whose output Python promises to keep across versions."""
    rng = random.Random(str(seed))
    return sorted(cards, key=lambda _: rng.random())
