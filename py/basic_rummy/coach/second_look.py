"""Try a suspected mistake out before calling it one.

The largest gaps between two estimates are also where the estimates are most often wrong. So both choices are played
a little way on, over several placings of the unseen cards, and the harsh grades need the two methods to agree.
"""

import math
from collections.abc import Sequence
from typing import Final

from basic_rummy import bots
from basic_rummy.bots.estimates import estimates
from basic_rummy.coach.grades import LEAST_COST, NEAR_TIE
from basic_rummy.deal import Deal
from basic_rummy.moves import Move
from basic_rummy.sampling import sample_deal
from basic_rummy.scoring import advantage
from basic_rummy.view import View

# After each of these numbers of placings, the trial stops if the answer is plain.
_CHECKPOINTS: Final = (8, 16, 24, 32)
_PLAIN_STANDARD_ERRORS: Final = 2


def checked_cost(view: View, best: Sequence[Move], played: Sequence[Move], estimated: float) -> float:
    """The estimated cost, lowered if it amounts to a mistake that the trial does not bear out."""
    limit = LEAST_COST["mistake"]
    if estimated < limit:
        return estimated
    losses: list[float] = []
    for placings in _CHECKPOINTS:
        while len(losses) < placings:
            deal = sample_deal(view, f"second look {len(losses)}")
            losses.append(_value_soon_after(deal.copy(), best) - _value_soon_after(deal, played))
        mean = math.fsum(losses) / placings
        error = math.sqrt(math.fsum((loss - mean) * (loss - mean) for loss in losses) / (placings - 1) / placings)
        if abs(mean - limit) > _PLAIN_STANDARD_ERRORS * error:
            break
    return min(estimated, mean) if mean - error >= limit else max(mean - error, NEAR_TIE)


def _value_soon_after(deal: Deal, moves: Sequence[Move]) -> float:
    """The expert finishes the seat's next turn and values the one after. A quick bot makes all other moves."""
    seat, quick, turns = deal.turn, bots.create("casual"), 0
    while True:
        for move in moves:
            deal.apply(move)
        if deal.result:
            return advantage(deal.rules, deal.result.scores, seat)
        view = deal.view(deal.turn)
        if view.seat == seat and view.has_drawn:
            moves, value = estimates(view)[0]
            turns += 1
            if turns == 2:
                return value
        else:
            moves = [quick.choose(view)]
