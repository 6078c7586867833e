"""From a cost in expected points to a grade and an accuracy."""

import math
from typing import Final, Literal, TypeAlias

Grade: TypeAlias = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]

NEAR_TIE: Final = 0.3
LEAST_COST: Final[dict[Grade, float]] = {"blunder": 8.0, "mistake": 4.0, "inaccuracy": 1.5, "good": NEAR_TIE}
FAULTS: Final = ("inaccuracy", "mistake", "blunder")
_COST_THAT_HALVES_ACCURACY: Final = 2.0


def grade_of(cost: float) -> Grade:
    return next((grade for grade, least in LEAST_COST.items() if cost >= least), "best")


def accuracy_of(cost: float) -> float:
    """100 for a near-tie or better, falling towards 0, so that one disaster cannot outweigh a whole deal."""
    return 100 * math.pow(0.5, max(cost - NEAR_TIE, 0) / _COST_THAT_HALVES_ACCURACY)
