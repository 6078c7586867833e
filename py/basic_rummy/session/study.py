"""Learning from play: hints, the score sheet, replay, review, retries and the expert's result."""

from collections.abc import Generator, Sequence

from basic_rummy import bots, coach
from basic_rummy.cards import names, pretty
from basic_rummy.deal import Deal
from basic_rummy.errors import IllegalMove, require_int
from basic_rummy.match import Match
from basic_rummy.moves import Move
from basic_rummy.record import Record
from basic_rummy.session import PERSON, Json, narration
from basic_rummy.session.live import Session
from basic_rummy.session.placements import PICK_UP_FROM
from basic_rummy.session.starts import single_deal
from basic_rummy.session.summaries import lead
from basic_rummy.session.table import describe_events, describe_table
from basic_rummy.view import Event


def finished_deal(match: Match, number: int) -> Deal:
    """The guard on everything that shows hidden cards."""
    deal = match.deals[require_int("The deal", number, 0, len(match.deals) - 1)]
    if deal.result is None:
        raise IllegalMove("Finish this deal first.")
    return deal


def score_sheet(match: Match) -> list[Json]:
    return [
        {
            "winner": deal.result.winner,
            "gains": deal.result.scores,
            "totals": [sum(pair) for pair in zip(deal.standing.scores, deal.result.scores, strict=True)],
        }
        for deal in match.deals
        if deal.result and deal.standing
    ]


def hint(session: Session) -> Json:
    view = session.own_turn()
    found = coach.hint(view)
    session.record.assisted = True
    first = found.moves[0]
    return {
        "nudge": f"Look at the {pretty(found.cards)}." if view.has_drawn else f"Would the {pretty(found.cards)} help?",
        "cards": names(found.cards),
        "advice": found.advice,
        "reason": found.reason,
        "select": names(first.cards),
        "pile": PICK_UP_FROM.get(first.kind),
    }


def replay_frame(record: Record, number: int, step: int, *, open_hands: bool) -> Json:
    deal = finished_deal(record.match, number)
    position = deal.after(require_int("The step", step, 0, len(deal.history)))
    table = describe_table(record, number, position, open_hands=open_hands)
    return {
        "table": table | {"placements": [], "shortcut": None},
        "events": describe_events(position.history[-1:]),
        "steps": len(deal.history),
    }


def review(record: Record, number: int) -> Generator[float, None, Json]:
    """Review a deal one decision at a time, yielding progress, and note its accuracy in the record."""
    deal = finished_deal(record.match, number)
    points = coach.decision_points(deal, PERSON)
    decisions = []
    for index in points:
        decisions.append(coach.judge(deal, index))
        yield len(decisions) / len(points)
    summary = coach.summarise(deal, PERSON, decisions)
    if summary.accuracy is not None:
        record.accuracy[number] = round(summary.accuracy)
    return {"review": summary.to_dict()}


def expert_comparison(played: Match) -> Generator[float, None, Json]:
    """Let the expert play a finished match's cards from the person's seat, against the same bots."""
    if not played.over:
        raise IllegalMove("Finish this deal first.")
    match = single_deal(played, 0, 0, "Expert", seed=played.seed)
    players = [bots.create(seat.level or "expert", match.bot_seed(index)) for index, seat in enumerate(match.seats)]
    while not match.over:
        deal = match.deal if match.deal.result is None else match.next_deal()
        deal.play(players[deal.turn].choose(deal.view(deal.turn)))
        yield 1 - len(deal.stock) / len(deal.deck)
    return {"comparison": narration.comparison(lead(played), "the expert", lead(match))}


class Retry(Session):
    """One past decision, set up again. It ends with the coach's verdict instead of the next turn."""

    def __init__(self, source: Match, number: int, index: int) -> None:
        deal = finished_deal(source, number)
        if index not in coach.decision_points(deal, PERSON):
            raise IllegalMove("You made no decision at that point.")
        match = single_deal(source, number, index, source.seats[PERSON].name)
        super().__init__(Record(match, kind="practice"), stored=False)
        self._start = deal.after(index).view(PERSON)
        self._verdict: Json | None = None

    @property
    def can_undo(self) -> bool:
        return self._verdict is None and len(self.deal.history) > len(self._start.history) and super().can_undo

    def play(self, moves: Sequence[Move]) -> list[Event]:
        if self._verdict:
            raise IllegalMove("That was your try. Go back to the review for another.")
        events = super().play(moves)
        if not self._start.has_drawn or self.deal.result or self.deal.turn != PERSON:
            tried = tuple(event.move for event in self.deal.history[len(self._start.history) :])
            decision = coach.judge_moves(self._start, tried)
            self._verdict = {
                "grade": decision.grade,
                "cost": decision.cost,
                "best_text": decision.best_text,
                "reason": decision.reason,
            }
        return events

    def table(self) -> Json:
        table = super().table() | {"title": "Try again", "ending": None, "verdict": self._verdict}
        return table | {"phase": "over", "turn": None, "placements": [], "shortcut": None} if self._verdict else table
