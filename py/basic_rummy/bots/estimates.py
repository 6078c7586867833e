"""The expert's opinion of each move, in points, for the coach.

A value is the seat's expected `scoring.advantage` for the deal, less a charge for the risk of a stalemate.
Nothing is ever valued above a sure way out.
"""

from typing import NamedTuple

from basic_rummy.bots.candidates import Candidates
from basic_rummy.bots.forecasts import evaluate, options
from basic_rummy.bots.reading import read_table
from basic_rummy.bots.sure import sure_way_out
from basic_rummy.errors import IllegalMove
from basic_rummy.moves import Move
from basic_rummy.plans import fullest, plans
from basic_rummy.sampling import sample_deal
from basic_rummy.view import View


class Estimate(NamedTuple):
    moves: tuple[Move, ...]
    value: float


def estimates(view: View) -> list[Estimate]:
    """The choices of the seat on turn, best first.

    Before the draw they are the two pick-ups. After it they are the sensible rests of the turn, or the way out if
    there is one; `estimate` values any other.
    """
    _require_turn(view)
    found = [Estimate(moves, forecast.worth) for moves, forecast in options(view)]
    if not view.has_drawn and (way_out := sure_way_out(view)):
        sure, other = found if found[0].moves == (way_out,) else reversed(found)
        return [sure, Estimate(other.moves, min(other.value, sure.value))]
    return sorted(found, key=lambda choice: -choice.value)


def estimate(view: View, moves: tuple[Move, ...]) -> float:
    """The value of a pick-up, or of any legal rest of a turn, on the scale of `estimates`."""
    _require_turn(view)
    deal = sample_deal(view, 0)
    for move in moves:
        deal.play(move)
    if not view.has_drawn and len(moves) == 1:
        return next(choice.value for choice in estimates(view) if choice.moves == tuple(moves))
    kept = deal.hands[view.seat]
    kinds = [move.kind for move in moves]
    if not view.has_drawn or "discard" in kinds[:-1] or (kept and "discard" not in kinds):
        raise IllegalMove("Give one pick-up before the draw, or the whole rest of the turn after it.")
    if not kept:
        return estimates(view)[0].value
    candidates = Candidates(view, read_table(view))
    laid = next(layout for layout in candidates.arrangements if sorted(layout.plan.melds) == sorted(deal.melds))
    candidates.add(laid, [moves[-1].cards])
    value = evaluate(candidates)[0].forecast.worth
    return min(value, estimates(view)[0].value) if fullest(plans(view, view.hand), view.rules).goes_out else value


def _require_turn(view: View) -> None:
    if view.over or view.turn != view.seat:
        raise IllegalMove("Only the seat on turn has moves to estimate.")
