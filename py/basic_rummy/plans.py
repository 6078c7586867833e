"""The ways to lay a hand down in one turn."""

from typing import NamedTuple

from basic_rummy.cards import Cards, each, points
from basic_rummy.melds import MeldBook, meld_book
from basic_rummy.moves import Move, layoff
from basic_rummy.rules import Rules
from basic_rummy.turn import Turn, may_lay_off, may_leave, may_meld


class Plan(NamedTuple):
    """The moves of one way to lay down, and the hand and table that they leave."""

    left: Cards
    melds: tuple[Cards, ...]
    moves: tuple[Move, ...] = ()
    new_melds: int = 0

    @property
    def goes_out(self) -> bool:
        """A last card can always be discarded, even one just taken."""
        return self.left.bit_count() <= 1


def plans(turn: Turn, hand: Cards) -> list[Plan]:
    """Every legal way to lay cards from this hand, starting with laying nothing.

    The hand is passed apart from the turn so that a caller can ask about a card that it might draw.
    """
    rules = turn.rules
    book = meld_book(rules.aces)
    found = [Plan(hand, turn.melds)]
    for meld in book.within(hand):
        move = Move("meld", meld)
        found += [
            Plan(plan.left ^ meld, (*plan.melds, meld), (*plan.moves, move), plan.new_melds + 1)
            for plan in found
            if plan.left & meld == meld and may_meld(rules, turn.melds_this_turn + plan.new_melds)
        ]
    # Laying off on a meld of this same plan is left out: it equals laying the longer meld.
    for index, meld in enumerate(turn.melds):
        if book.fits[meld] & hand:
            found += [
                Plan(
                    plan.left ^ added,
                    (*plan.melds[:index], meld | added, *plan.melds[index + 1 :]),
                    plan.moves + moves,
                    plan.new_melds,
                )
                for added, moves in extensions(book, meld, hand).items()
                for plan in found
                if plan.left & added == added and may_lay_off(rules, turn.has_melded or plan.new_melds > 0)
            ]
    return found if len(found) == 1 else [plan for plan in found if may_leave(rules, plan.left)]


def extensions(book: MeldBook, meld: Cards, hand: Cards) -> dict[Cards, tuple[Move, ...]]:
    """Each set of cards from the hand that can join the meld, with its lay-offs in a legal order."""
    found: dict[Cards, tuple[Move, ...]] = {0: ()}
    waiting = [0]
    while waiting:
        added = waiting.pop()
        for card in each(book.fits[meld | added] & hand):
            if added | card not in found:
                found[added | card] = (*found[added], layoff(card, meld | added))
                waiting.append(added | card)
    del found[0]
    return found


def fullest(options: list[Plan], rules: Rules) -> Plan:
    """The plan that leaves the fewest cards, then the fewest points, in the fewest moves."""
    return min(options, key=lambda plan: (plan.left.bit_count(), points(plan.left, rules.ace_value), len(plan.moves)))
