"""Find a seat's decisions in a deal, and judge each on what the seat could see."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from basic_rummy.bots.estimates import estimate, estimates
from basic_rummy.cards import Cards
from basic_rummy.coach.choices import played_out
from basic_rummy.coach.facts import Fact
from basic_rummy.coach.grades import Grade, grade_of
from basic_rummy.coach.reasons import explain, in_words
from basic_rummy.coach.second_look import checked_cost
from basic_rummy.coach.wording import describe
from basic_rummy.deal import Deal
from basic_rummy.errors import InvalidSettings, quote, require_int
from basic_rummy.moves import DRAW, TAKE, Move
from basic_rummy.view import View


@dataclass(frozen=True)
class Decision:
    """A draw choice, or the rest of a turn."""

    index: int
    """How many moves of the deal came before it."""
    turn: int
    """The seat's own turn, counted from 1."""
    played: tuple[Move, ...]
    best: tuple[Move, ...]
    played_text: str
    best_text: str
    reason: str
    cost: float
    grade: Grade
    value: float
    """The expected points with best play from here."""
    facts: tuple[Fact, ...]

    def to_dict(self) -> dict[str, Any]:
        plain = {field.name: getattr(self, field.name) for field in fields(self) if field.name != "facts"}
        return plain | {"played": list(map(str, self.played)), "best": list(map(str, self.best))}


def decision_points(deal: Deal, seat: int) -> list[int]:
    """Where in the history each of the seat's decisions starts. A turn still in progress is left out."""
    require_int("The seat", seat, 0, deal.players - 1)
    return [index for index, event in enumerate(deal.history) if event.seat == seat and _decided_at(deal, index)]


def judge(deal: Deal, index: int) -> Decision:
    moves = _decided_at(deal, index) if type(index) is int and 0 <= index < len(deal.history) else ()
    if not moves:
        raise InvalidSettings(f"No decision of this deal starts at move index {quote(index)}.")
    before = deal.after(index)
    return judge_moves(before.view(before.turn), moves)


def judge_moves(view: View, moves: Sequence[Move]) -> Decision:
    """Judge a draw choice or the whole rest of a turn. Anything else raises IllegalMove."""
    played = tuple(event.move for event in played_out(view, moves).history[len(view.history) :])
    ranked = estimates(view)
    value = ranked[0].value
    listed = next((choice.value for choice in ranked if choice.moves == played), None)
    gain = value - (estimate(view, played) if listed is None else listed)
    # The expert lists each choice in one order of laying only, and leaves out some that may turn out better.
    if gain < 0 or (gain == 0 and view.has_drawn and _given_up(played) == _given_up(ranked[0].moves)):
        ranked = [ranked[0]._replace(moves=played), *ranked[1:]]
    best = ranked[0].moves
    cost = checked_cost(view, best, played, max(gain, 0.0))
    found = explain(view, ranked, () if best == played else played)
    draws = sum(event.seat == view.seat and event.move in (DRAW, TAKE) for event in view.history)
    return Decision(
        index=len(view.history),
        turn=draws + (not view.has_drawn),
        played=played,
        best=best,
        played_text=describe(view, played),
        best_text=describe(view, best),
        reason=in_words(view, found),
        cost=cost,
        grade="forced" if len(view.legal_moves()) == 1 else grade_of(cost),
        value=value,
        facts=found,
    )


def _decided_at(deal: Deal, index: int) -> tuple[Move, ...]:
    """The moves of the whole decision that starts here, if one does."""
    history = deal.history
    if history[index].move in (DRAW, TAKE):
        return (history[index].move,)
    if history[index - 1].move not in (DRAW, TAKE):
        return ()
    end = next((at for at in range(index, len(history)) if history[at].move.kind == "discard"), len(history))
    finished = end < len(history) or deal.result is not None
    return tuple(event.move for event in history[index : end + 1]) if finished else ()


def _given_up(moves: tuple[Move, ...]) -> Cards:
    return sum(move.cards for move in moves)
