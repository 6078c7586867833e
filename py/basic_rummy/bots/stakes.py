"""Playing to the match score: near the end, a point won, a point lost and the deal itself differ in worth.

Only arithmetic that IEEE 754 fixes exactly is used, so that every Python agrees.
"""

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from typing import Final

from basic_rummy.bots.network import STALEMATE_COST, Forecast
from basic_rummy.view import Standing, View

# What a beaten hand tends to hold.
_TYPICAL_HAND: Final = 24
# Small and large results, as multiples of a typical one.
_SMALL: Final = (0.2, 0.5, 0.8)
_LARGE: Final = (1.0, 1.4, 2.1)
# Points keep this share of their worth whatever the score, so that a bot with a safe lead still plays sensibly.
_POINTS_SHARE: Final = 0.3


def stakes(view: View) -> Callable[[Forecast], float]:
    """What a forecast is worth to this seat, in points."""
    standing = view.standing
    if standing is None:
        return lambda forecast: forecast.worth
    typical_win = _TYPICAL_HAND * (1 if view.rules.scoring == "penalty" else view.players - 1)
    typical_loss = typical_win / (view.players - 1)
    rivals = [seat for seat in range(view.players) if seat != view.seat]
    now = _match_chance(view, standing, standing.scores, 0)

    def gain(winners: list[int], multiples: Sequence[float]) -> float:
        results = [_scores_after(view, standing, winner, multiple) for winner in winners for multiple in multiples]
        return fsum(_match_chance(view, standing, scores, 1) for scores in results) / len(results) - now

    def line(winners: list[int], typical: float) -> tuple[float, float]:
        """The change in the chance of the match, as a part for the deal and a part for each point."""
        small, large = gain(winners, _SMALL), gain(winners, _LARGE)
        return small - (large - small) / 2, (large - small) / typical

    per_win, per_point_won = line([view.seat], typical_win)
    per_loss, per_point_lost = line(rivals, typical_loss)
    swing = per_win + per_point_won * typical_win - per_loss - per_point_lost * typical_loss
    in_points = (typical_win + typical_loss) / swing if swing > 1e-9 else 0.0

    def worth(forecast: Forecast) -> float:
        lead, winnings, wins, stalemates = forecast
        change = per_win * wins + per_point_won * winnings
        change += per_loss * (1 - wins - stalemates) + per_point_lost * forecast.losses
        return _POINTS_SHARE * lead + (1 - _POINTS_SHARE) * in_points * change - STALEMATE_COST * stalemates

    return worth


def _scores_after(view: View, standing: Standing, winner: int, multiple: float) -> list[float]:
    hand = _TYPICAL_HAND * multiple
    if view.rules.scoring == "penalty":
        return [score + hand * (seat != winner) for seat, score in enumerate(standing.scores)]
    return [score + hand * (view.players - 1) * (seat == winner) for seat, score in enumerate(standing.scores)]


def _match_chance(view: View, standing: Standing, scores: Sequence[float], deals_played: int) -> float:
    """A rough chance that the seat wins the match from these scores."""
    penalty = view.rules.scoring == "penalty"
    if standing.target is None:
        deals_left = float((standing.deals_left or 1) - deals_played)
    else:
        needed = standing.target - max(scores)
        deals_left = 1 + needed / _TYPICAL_HAND if needed > 0 else 0
    merits = [-score if penalty else score for score in scores]
    if deals_left <= 0:
        return (merits[view.seat] == max(merits)) / merits.count(max(merits))
    spread = 1.5 * _TYPICAL_HAND * sqrt(deals_left * (1 if penalty else view.players - 1))
    # x + sqrt(x * x + 1) grows much as exp(x) does, whose last digit differs between platforms.
    roots = [x + sqrt(x * x + 1) for x in ((merit - merits[view.seat]) / spread for merit in merits)]
    return 1 / fsum(root * root for root in roots)
