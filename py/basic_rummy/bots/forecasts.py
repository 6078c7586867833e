"""What the network expects from each way to go on."""

from functools import lru_cache
from math import fsum
from typing import Final, NamedTuple

from basic_rummy.bots.candidates import Candidates, drawing, turn_ends
from basic_rummy.bots.network import Forecast, load, network_name
from basic_rummy.bots.reading import read_table
from basic_rummy.bots.sure import possible_draws
from basic_rummy.cards import each
from basic_rummy.moves import DRAW, TAKE, Move
from basic_rummy.sampling import sample_deal
from basic_rummy.view import View

# A choice between the piles that is closer than this, in points for each seat, is settled by trying every draw,
# unless that would mean evaluating more than about this many positions.
_CLOSE_CALL: Final = 0.3
_MOST_POSITIONS: Final = 500


class Option(NamedTuple):
    moves: tuple[Move, ...]
    forecast: Forecast


def options(view: View) -> list[Option]:
    """Before the draw, the two pick-ups. After it, the sensible rests of the turn."""
    tells = read_table(view)
    if view.has_drawn:
        return evaluate(turn_ends(view, tells))
    after_take = evaluate(turn_ends(_after(view, TAKE), tells))
    take = _best(after_take)
    draws = each(possible_draws(view))
    draw = evaluate(drawing(view, tells))[0].forecast
    is_close = abs(draw.worth - take.worth) < _CLOSE_CALL * view.players
    if len(draws) == 1 or (is_close and 0 < len(draws) * len(after_take) <= _MOST_POSITIONS):
        drew = _after(view, DRAW)
        views = (drew._replace(hand=view.hand | card, drawn=card) for card in draws)
        ends = [_best(evaluate(turn_ends(imagined, tells))) for imagined in views]
        draw = Forecast(*(fsum(column) / len(ends) for column in zip(*ends, strict=True)))
    return [Option((DRAW,), draw), Option((TAKE,), take)]


def evaluate(candidates: Candidates) -> list[Option]:
    forecasts = _forecasts(network_name(candidates.view.players), candidates.table, tuple(candidates.blocks))
    return [Option(candidates.moves(index), forecast) for index, forecast in enumerate(forecasts)]


# A seat often meets a position that it has just weighed, and the coach asks about each more than once.
@lru_cache(maxsize=64)
def _forecasts(name: str, table: bytes, rows: tuple[tuple[bytes, ...], ...]) -> list[Forecast]:
    return load(name).evaluate(table, rows)


def _after(view: View, pick_up: Move) -> View:
    deal = sample_deal(view, 0)
    deal.apply(pick_up)
    return deal.view(view.seat)


def _best(found: list[Option]) -> Forecast:
    return max((option.forecast for option in found), key=lambda forecast: forecast.worth)
