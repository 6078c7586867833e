"""Sum a seat's decisions up, with the luck of the deal apart from the skill."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final

from basic_rummy.coach.decisions import Decision, decision_points, judge
from basic_rummy.coach.grades import FAULTS, accuracy_of
from basic_rummy.deal import Deal
from basic_rummy.errors import IllegalMove
from basic_rummy.scoring import advantage

_COSTLIEST_SHOWN: Final = 3


@dataclass(frozen=True)
class Review:
    """Points are the seat's lead over its average rival, and expected + luck + skill = outcome."""

    decisions: tuple[Decision, ...]
    accuracy: float | None
    """From 0 to 100, or None if the seat never had a choice."""
    expected: float
    """What the cards were worth at the seat's first decision."""
    luck: float
    """All that the seat did not control: the cards that came, and how the others played."""
    skill: float
    """Minus the cost of all its decisions, so never above 0."""
    outcome: float
    swings: list[float]
    """The value before each decision, and then the outcome."""
    costliest: tuple[Decision, ...]

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "decisions": [decision.to_dict() for decision in self.decisions],
            "costliest": [decision.to_dict() for decision in self.costliest],
        }


def review(deal: Deal, seat: int) -> Review:
    return summarise(deal, seat, (judge(deal, index) for index in decision_points(deal, seat)))


def summarise(deal: Deal, seat: int, decisions: Iterable[Decision]) -> Review:
    if deal.result is None:
        raise IllegalMove("A deal can be reviewed only once it is over.")
    judged = tuple(decisions)
    accuracies = [accuracy_of(decision.cost) for decision in judged if decision.grade != "forced"]
    faults = sorted((decision for decision in judged if decision.grade in FAULTS), key=lambda fault: -fault.cost)
    # Adding 0.0 turns a negative zero, which would be shown as "-0", into a plain one.
    outcome = advantage(deal.rules, deal.result.scores, seat) + 0.0
    expected = judged[0].value if judged else 0.0
    skill = 0.0 - sum(decision.cost for decision in judged)
    return Review(
        decisions=judged,
        accuracy=sum(accuracies) / len(accuracies) if accuracies else None,
        expected=expected,
        luck=outcome - expected - skill,
        skill=skill,
        outcome=outcome,
        swings=[*(decision.value for decision in judged), outcome],
        costliest=tuple(faults[:_COSTLIEST_SHOWN]),
    )
