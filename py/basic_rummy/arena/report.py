"""Add rounds up into figures with 95% intervals.

The plays of one shuffle are not independent, so each interval treats a whole round as one sample.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate
from statistics import NormalDist, fmean, stdev
from typing import Any, Final

from basic_rummy.arena.entrants import name_of
from basic_rummy.arena.table import Round, Table
from basic_rummy.rules import Rules
from basic_rummy.scoring import Result, advantage

_Z95: Final = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Measured:
    """A figure and its 95% interval. With too little play to give an interval, its ends are None."""

    value: float
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class Side:
    """One bot's figures, for one of its seats in one play."""

    name: str
    points: Measured
    """Points collected or, under penalty scoring, charged."""
    wins: Measured
    mean_ms: float
    p99_ms: float


@dataclass(frozen=True)
class Report:
    deals: int
    players: int
    seed: int
    rules: Rules
    challenger: Side
    opponent: Side
    ratio: Measured | None
    """The challenger's points for each of an opponent's, inverted under penalty scoring so that above 1 is better.

    None when it would divide by zero.
    """
    advantage: Measured
    """The points by which one play puts the challenger ahead of the average opponent."""
    stalemates: Measured

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def summarise(table: Table, rounds: Iterable[Round]) -> Report:
    played: list[list[Result]] = []
    own_times: Counter[int] = Counter()
    their_times: Counter[int] = Counter()
    for results, (own, theirs) in rounds:
        played.append(results)
        own_times.update(own)
        their_times.update(theirs)
    own_points, their_points = _by_side([[result.scores for result in results] for results in played])
    seats = range(table.players)
    own_wins, their_wins = _by_side(
        [[[result.winner == seat for seat in seats] for result in results] for results in played]
    )
    leads = [fmean(advantage(table.rules, results[seat].scores, seat) for seat in seats) for results in played]
    penalty = table.rules.scoring == "penalty"
    return Report(
        deals=len(played),
        players=table.players,
        seed=table.seed,
        rules=table.rules,
        challenger=_side(name_of(table.challenger), own_points, own_wins, own_times),
        opponent=_side(name_of(table.opponent), their_points, their_wins, their_times),
        ratio=ratio(their_points, own_points) if penalty else ratio(own_points, their_points),
        advantage=mean(leads),
        stalemates=share([fmean(result.winner is None for result in results) for results in played]),
    )


def mean(samples: Sequence[float], floor: float = -math.inf) -> Measured:
    centre = fmean(samples)
    if len(samples) < 2:
        return Measured(centre)
    margin = _margin(samples)
    return Measured(centre, max(centre - margin, floor), centre + margin)


def share(samples: Sequence[float]) -> Measured:
    """The mean of fractions. Wilson's interval keeps its width at 0% and 100%, where the plain one would vanish."""
    centre = fmean(samples)
    if len(samples) < 2:
        return Measured(centre)
    # z² over the number of independent trials that would be as precise as these samples.
    weight = _margin(samples) ** 2 / (centre * (1 - centre)) if 0 < centre < 1 else _Z95**2 / len(samples)
    middle = (centre + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * centre * (1 - centre) + weight**2 / 4) / (1 + weight)
    return Measured(centre, max(middle - margin, 0.0), min(middle + margin, 1.0))


def ratio(above: Sequence[float], below: Sequence[float]) -> Measured | None:
    """The ratio of the means of paired samples, with an interval by the delta method on its logarithm."""
    top, bottom = fmean(above), fmean(below)
    if not bottom:
        return None
    if not top or len(above) < 2:
        return Measured(top / bottom)
    spread = math.exp(_margin([a / top - b / bottom for a, b in zip(above, below, strict=True)]))
    return Measured(top / bottom, top / bottom / spread, top / bottom * spread)


def _margin(samples: Sequence[float]) -> float:
    return _Z95 * stdev(samples) / math.sqrt(len(samples))


def _by_side(rounds: Sequence[Sequence[Sequence[int]]]) -> tuple[list[float], list[float]]:
    """From figures by round, challenger's seat and seat: each round's mean for the challenger and for an opponent."""
    own, theirs = [], []
    for plays in rounds:
        players = len(plays)
        total = sum(play[seat] for seat, play in enumerate(plays))
        own.append(total / players)
        theirs.append((sum(map(sum, plays)) - total) / (players * (players - 1)))
    return own, theirs


def _side(name: str, points: Sequence[float], wins: Sequence[float], microseconds: Counter[int]) -> Side:
    times, counts = zip(*sorted(microseconds.items()), strict=True)
    moves = sum(counts)
    p99 = next(time for time, so_far in zip(times, accumulate(counts), strict=True) if so_far >= 0.99 * moves)
    return Side(name, mean(points, floor=0.0), share(wins), fmean(times, counts) / 1000, p99 / 1000)
