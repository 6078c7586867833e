"""What is a meld, and what fits where. The ace rule lives here alone."""

from functools import cache
from itertools import combinations
from typing import Final

from basic_rummy.cards import ACES, ALL_CARDS, SUIT, SUIT_STRIDE, Card, Cards, each, same_rank
from basic_rummy.rules import Aces

_SUIT_SHIFTS: Final = (0, SUIT_STRIDE, 2 * SUIT_STRIDE, 3 * SUIT_STRIDE)
# How far up a run may reach, counting on past the king: 13 ranks, then the ace again, then all the way round.
_REACH: Final = {"low": 13, "high-or-low": 14, "round": 25}


class MeldBook:
    """Every meld under one ace rule.

    >>> from basic_rummy.cards import names, parse_cards
    >>> names(meld_book("high-or-low").fits[parse_cards("JS QS KS")])
    ['AS', '10S']
    """

    def __init__(self, aces: Aces) -> None:
        spans = (((1 << size) - 1) << low for low in range(13) for size in range(3, 14) if low + size <= _REACH[aces])
        self._runs = sorted({(span | span >> 13) & SUIT for span in spans})
        self._runs_of_size = {size: [run for run in self._runs if run.bit_count() == size] for size in (3, 4, 5)}
        self._runs_within: dict[int, list[int]] = {}
        runs = [run << shift for shift in _SUIT_SHIFTS for run in self._runs]
        groups = [group for rank in range(13) for group in _groups_within(ACES << rank)]
        # Each meld, with the cards that can be laid off on it.
        self.fits: dict[Cards, Cards] = dict.fromkeys(runs + groups, 0)
        for meld in self.fits:
            # Taking a card from either end, or any card from a group or a whole suit, is the reverse of a lay-off.
            for card in each(meld):
                if meld ^ card in self.fits:
                    self.fits[meld ^ card] |= card
        # Each card, with the pairs that make a meld of three with it.
        self.partners: dict[Card, list[Cards]] = {card: [] for card in ALL_CARDS}
        for meld in self.fits:
            if meld.bit_count() == 3:
                for card in each(meld):
                    self.partners[card].append(meld ^ card)
        self._run_gaps: dict[int, tuple[int, int, int]] = {}

    def within(self, cards: Cards) -> list[Cards]:
        """Every meld that can be made from these cards, overlapping ones too."""
        found: list[Cards] = []
        for shift in _SUIT_SHIFTS:
            ranks = cards >> shift & SUIT
            runs = self._runs_within.get(ranks)
            if runs is None:
                runs = self._runs_within[ranks] = [run for run in self._runs if run & ranks == run]
            for run in runs:
                found.append(run << shift)  # noqa: PERF401 (a comprehension costs a call, and most suits hold no run)
        if triples := _triples(cards):
            for rank in each(triples):
                found += _groups_within(cards & same_rank(rank))
        return found

    def completing(self, cards: Cards) -> tuple[Cards, Cards, Cards]:
        """The other cards that would make a meld with two of these, with three of them, and with four."""
        clubs, diamonds, hearts, spades = cards & SUIT, cards >> 15 & SUIT, cards >> 30 & SUIT, cards >> 45
        two = in_every_suit(clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades))
        three = in_every_suit(_triples(cards))
        four = 0
        for shift in _SUIT_SHIFTS:
            ranks = cards >> shift & SUIT
            if ranks & ranks - 1:
                if ranks not in self._run_gaps:
                    self._run_gaps[ranks] = (self._gaps(ranks, 3), self._gaps(ranks, 4), self._gaps(ranks, 5))
                with_two, with_three, with_four = self._run_gaps[ranks]
                two |= with_two << shift
                three |= with_three << shift
                four |= with_four << shift
        return two & ~cards, three & ~cards, four

    def _gaps(self, ranks: int, size: int) -> int:
        """The ranks that are each the only one missing from a run of this size."""
        gaps = 0
        for run in self._runs_of_size[size]:
            missing = run & ~ranks
            if not missing & missing - 1:
                gaps |= missing
        return gaps

    def layable(self, melds: tuple[Cards, ...]) -> Cards:
        """The cards off the table that fit one of these melds."""
        fitting = table = 0
        for meld in melds:
            fitting |= self.fits[meld]
            table |= meld
        return fitting & ~table


def _triples(cards: Cards) -> int:
    """The ranks held in at least three suits."""
    clubs, diamonds, hearts, spades = cards & SUIT, cards >> 15 & SUIT, cards >> 30 & SUIT, cards >> 45
    return clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)


def in_every_suit(ranks: int) -> Cards:
    return ranks | ranks << 15 | ranks << 30 | ranks << 45


def _groups_within(cards: Cards) -> list[Cards]:
    if cards.bit_count() == 3:
        return [cards]
    return [cards, *(sum(three) for three in combinations(each(cards), 3))]


def is_group(meld: Cards) -> bool:
    return not meld & ~same_rank(meld)


@cache
def meld_book(aces: Aces) -> MeldBook:
    return MeldBook(aces)
