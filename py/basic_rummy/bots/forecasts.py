"""What the network expects from each way to go on."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from basic_rummy.bots.candidates import Candidates, drawing, turn_ends
from basic_rummy.bots.network import Forecast, load, network_name
from basic_rummy.bots.reading import Tells, read_table
from basic_rummy.bots.sure import possible_draws
from basic_rummy.cards import each
from basic_rummy.moves import DRAW, TAKE, Move
from basic_rummy.sampling import sample_deal
from basic_rummy.view import View

# A choice between the piles that is closer than this, in points, is settled by trying every possible draw.
_CLOSE_CALL = 0.0


class Option(NamedTuple):
    moves: tuple[Move, ...]
    forecast: Forecast


def options(view: View) -> list[Option]:
    """Before the draw, the two pick-ups. After it, the sensible rests of the turn."""
    tells = read_table(view)
    if view.has_drawn:
        return evaluate(turn_ends(view, tells))
    take = _best_end(_after(view, TAKE), tells)
    draws = each(possible_draws(view))
    draw = evaluate(drawing(view, tells))[0].forecast
    if len(draws) == 1 or (draws and abs(draw.worth - take.worth) < _CLOSE_CALL):
        drew = _after(view, DRAW)
        ends = [_best_end(drew._replace(hand=view.hand | card, drawn=card), tells) for card in draws]
        draw = Forecast(*(fsum(column) / len(ends) for column in zip(*ends, strict=True)))
    return [Option((DRAW,), draw), Option((TAKE,), take)]


def evaluate(candidates: Candidates) -> list[Option]:
    forecasts = _forecasts(network_name(candidates.view.players), candidates.table, tuple(candidates.blocks))
    return [Option(candidates.moves(index), forecast) for index, forecast in enumerate(forecasts)]


# A seat that takes the upcard meets the position that it has just weighed.
@lru_cache(maxsize=64)
def _forecasts(name: str, table: bytes, rows: tuple[tuple[bytes, ...], ...]) -> list[Forecast]:
    return load(name).evaluate(table, rows)


def _after(view: View, pick_up: Move) -> View:
    deal = sample_deal(view, 0)
    deal.apply(pick_up)
    return deal.view(view.seat)


def _best_end(view: View, tells: list[Tells]) -> Forecast:
    return max((option.forecast for option in evaluate(turn_ends(view, tells))), key=lambda forecast: forecast.worth)
