"""What a finished deal is worth."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from basic_rummy.cards import Cards, points
from basic_rummy.rules import Rules

Ending: TypeAlias = Literal["out", "rummy", "lowest", "tie", "blocked", "idle"]


class Result(NamedTuple):
    """How a deal ended. A stalemate has no winner and no points."""

    winner: int | None
    points: int
    """What the winner collects or, under penalty scoring, what the others are charged."""
    scores: tuple[int, ...]
    """What each seat adds to its total."""
    ending: Ending


def stalemate(players: int, ending: Ending) -> Result:
    return Result(None, 0, (0,) * players, ending)


def went_out(rules: Rules, hands: Sequence[Cards], winner: int, *, in_one_turn: bool) -> Result:
    doubled = in_one_turn and rules.rummy_doubles
    held = [points(hand, rules.ace_value) * (2 if doubled else 1) for hand in hands]
    return _won(rules, held, winner, "rummy" if doubled else "out")


def stock_ran_out(rules: Rules, hands: Sequence[Cards]) -> Result:
    held = [points(hand, rules.ace_value) for hand in hands]
    if held.count(min(held)) > 1:
        return stalemate(len(hands), "tie")
    return _won(rules, held, held.index(min(held)), "lowest")


def _won(rules: Rules, held: list[int], winner: int, ending: Ending) -> Result:
    if rules.scoring == "penalty":
        return Result(winner, sum(held) - held[winner], tuple(held), ending)
    collected = sum(held) - held[winner] * len(held)
    return Result(winner, collected, tuple(collected * (seat == winner) for seat in range(len(held))), ending)


def advantage(rules: Rules, scores: Sequence[int], seat: int) -> float:
    """How far these scores put a seat ahead of its average rival, under either way of scoring."""
    lead = scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
    return -lead if rules.scoring == "penalty" else lead
