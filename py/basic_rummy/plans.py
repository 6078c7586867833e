"""The ways to lay a hand down in one turn."""

from basic_rummy.cards import Cards, each, points
from basic_rummy.melds import MeldBook, meld_book
from basic_rummy.moves import Move, layoff
from basic_rummy.rules import Rules
from basic_rummy.turn import Turn, may_lay_off, may_leave, may_meld


class Plan:
    """The moves of one way to lay down, and the hand and table that they leave."""

    def __init__(self, left: Cards, melds: tuple[Cards, ...], moves: tuple[Move, ...] = (), new_melds: int = 0) -> None:
        self.left = left
        self.melds = melds
        self.moves = moves
        self.new_melds = new_melds

    @property
    def goes_out(self) -> bool:
        """A last card can always be discarded, even one just taken."""
        return not self.left & self.left - 1


def plans(turn: Turn, hand: Cards) -> list[Plan]:
    """Every legal way to lay cards from this hand, starting with laying nothing.

    The hand is passed apart from the turn so that a caller can ask about a card that it might draw.
    """
    return [plan for plan in layouts(meld_book(turn.rules.aces), turn.melds, hand) if is_allowed(turn, plan)]


def layouts(book: MeldBook, table: tuple[Cards, ...], hand: Cards) -> list[Plan]:
    """Every way that cards of this hand fit together or on the table, whether or not one turn may lay them all."""
    found = [Plan(hand, table)]
    for meld in book.within(hand):
        move = Move("meld", meld)
        found += [
            Plan(plan.left ^ meld, (*plan.melds, meld), (*plan.moves, move), plan.new_melds + 1)
            for plan in found
            if plan.left & meld == meld
        ]
    # Laying off on a meld of this same plan is left out: it equals laying the longer meld.
    for index, meld in enumerate(table):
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
                if plan.left & added == added
            ]
    return found


def is_allowed(turn: Turn, plan: Plan) -> bool:
    """Whether the house rules let this turn make all of a layout's moves."""
    if not plan.moves:
        return True
    rules, melds = turn.rules, plan.new_melds
    if melds and not may_meld(rules, turn.melds_this_turn + melds - 1):
        return False
    return may_leave(rules, plan.left) and (melds > 0 or may_lay_off(rules, turn.has_melded))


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
