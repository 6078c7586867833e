"""What a seat can be certain of before it draws."""

from basic_rummy.cards import Card, Cards, each
from basic_rummy.moves import DRAW, TAKE, Move
from basic_rummy.plans import plans
from basic_rummy.view import View


def possible_draws(view: View) -> Cards:
    """The cards that a draw from the stock might bring. There are none if it would end the deal."""
    if view.stock_order:
        return view.stock_order[0]
    if view.stock_size:
        return view.unseen & view.reshuffled if view.reshuffled else view.unseen
    if view.rules.empty_stock == "end":
        return 0
    return view.pile[0] if view.rules.empty_stock == "turn" else sum(view.pile)


def sure_way_out(view: View) -> Move | None:
    """The pick-up that is certain to let the seat go out, if there is one."""
    if _goes_out_with(view, view.pile[-1]):
        return TAKE
    draws = possible_draws(view)
    return DRAW if draws and all(_goes_out_with(view, card) for card in each(draws)) else None


def _goes_out_with(view: View, card: Card) -> bool:
    return any(plan.goes_out for plan in plans(view, view.hand | card))
