"""Hints and reviews, from the expert's estimates and from what one seat can see."""

from basic_rummy.coach.decisions import Decision, decision_points, judge, judge_moves
from basic_rummy.coach.hints import Hint, hint
from basic_rummy.coach.reviews import Review, review, summarise

__all__ = ["Decision", "Hint", "Review", "decision_points", "hint", "judge", "judge_moves", "review", "summarise"]
