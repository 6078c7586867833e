"""A bot that lays all that it can and keeps the cards with the most ways to meld."""

from basic_rummy.cards import Card, each, points, same_rank
from basic_rummy.moves import DISCARD, DRAW, TAKE, Move
from basic_rummy.plans import fullest, plans
from basic_rummy.turn import discardable
from basic_rummy.view import View


class Casual:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, view: View) -> Move:
        if not view.has_drawn:
            plan = fullest(plans(view, view.hand | view.upcard), view.rules)
            return TAKE if plan.goes_out or not plan.left & view.upcard else DRAW
        plan = fullest(plans(view, view.hand), view.rules)
        if plan.moves:
            return plan.moves[0]

        def spareness(card: Card) -> tuple[int, int]:
            partners = 2 * ((card << 1 | card >> 1 | same_rank(card)) & view.hand & ~card).bit_count()
            partners += ((card << 2 | card >> 2) & view.hand).bit_count()
            return -partners, points(card, view.rules.ace_value)

        return DISCARD[max(each(discardable(view.rules, view.hand, view.taken)), key=spareness)]
