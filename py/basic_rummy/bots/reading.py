"""What a seat's public play so far says about its hand and its habits."""

from typing import Final

from basic_rummy.cards import DECK, SUIT, Card, Cards, points
from basic_rummy.melds import in_every_suit
from basic_rummy.rules import HAND_SIZE
from basic_rummy.view import View

# A hand this small is a threat: even those who hide their melds start to lay them.
SHORT_HAND: Final = 3
# Hands change, so what a seat refused longer ago than this many turns says little.
_RECENT_TURNS: Final = 5


def neighbours(cards: Cards) -> Cards:
    """The cards that pair with one of these: the same rank, or the next rank in the suit."""
    ranks = (cards | cards >> 15 | cards >> 30 | cards >> 45) & SUIT
    return (cards << 1 | cards >> 1 | in_every_suit(ranks)) & DECK


def within_reach(cards: Cards) -> Cards:
    """The cards that could share a meld of three with one of these."""
    return (neighbours(cards) | cards << 2 | cards >> 2) & DECK


class Tells:
    """One seat's finished turns, summed up."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.throws: list[Card] = []
        self.passes: list[Card] = []
        self.takes_laid = 0
        self.takes_kept = 0
        self.calm_lays = 0
        self.pressed_lays = 0
        self.pressed_turns = 0
        self.biggest_lay = 0
        self.turns_since_lay = 0
        self.turns_since_take = 0

    def add_turn(self, taken: Card, passed: Card, laid: Cards, thrown: Card, pressed: bool) -> None:
        self.throws.append(thrown)
        self.passes.append(passed)
        self.pressed_turns += pressed
        self.turns_since_lay += 1
        self.turns_since_take += 1
        if taken:
            self.turns_since_take = 0
            if taken & laid:
                self.takes_laid += 1
            else:
                self.takes_kept += 1
        if laid:
            count = laid.bit_count()
            self.size -= count
            self.biggest_lay = max(self.biggest_lay, count)
            self.turns_since_lay = 0
            if pressed:
                self.pressed_lays += 1
            else:
                self.calm_lays += 1

    def thrown_lately(self, turns: int = _RECENT_TURNS) -> Cards:
        return _union(self.throws[-turns:])

    def passed_lately(self) -> Cards:
        return _union(self.passes[-_RECENT_TURNS:])

    def throw_value(self, turns_ago: int) -> int:
        return points(self.throws[-turns_ago]) if turns_ago <= len(self.throws) else 0


def _union(cards: list[Card]) -> Cards:
    union = 0
    for card in cards:
        union |= card
    return union


def read_table(view: View) -> list[Tells]:
    """The tells of every seat. The turn in progress is left out, so one reading serves the whole turn."""
    players = len(view.hand_sizes)
    seats = [Tells(HAND_SIZE[players]) for _ in range(players)]
    taken = passed = laid = short_hands = 0
    for event in view.history:
        kind = event.move.kind
        if kind == "discard":
            tells, own = seats[event.seat], 1 << event.seat
            tells.add_turn(taken, passed, laid, event.move.cards, short_hands & ~own != 0)
            if tells.size <= SHORT_HAND:
                short_hands |= own
        elif kind == "draw":
            taken, passed, laid = 0, event.passed, 0
        elif kind == "take":
            taken, passed, laid = event.card, 0, 0
        else:
            laid |= event.move.cards
    return seats
