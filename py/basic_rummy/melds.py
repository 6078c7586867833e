"""What is a meld, and what fits where. The ace rule lives here alone."""

from functools import cache
from itertools import combinations
from typing import Final

from basic_rummy.cards import ACES, SUIT, SUIT_STRIDE, Cards, each, same_rank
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
        clubs, diamonds, hearts, spades = cards & SUIT, cards >> 15 & SUIT, cards >> 30 & SUIT, cards >> 45
        triples = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
        if triples:
            for rank in each(triples):
                found += _groups_within(cards & same_rank(rank))
        return found

    def layable(self, melds: tuple[Cards, ...]) -> Cards:
        """The cards off the table that fit one of these melds."""
        fitting = table = 0
        for meld in melds:
            fitting |= self.fits[meld]
            table |= meld
        return fitting & ~table


def _groups_within(cards: Cards) -> list[Cards]:
    if cards.bit_count() == 3:
        return [cards]
    return [cards, *(sum(three) for three in combinations(each(cards), 3))]


def is_group(meld: Cards) -> bool:
    return not meld & ~same_rank(meld)


@cache
def meld_book(aces: Aces) -> MeldBook:
    return MeldBook(aces)
