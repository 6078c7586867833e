"""One flat line about a match, for the list of past matches and the statistics."""

from typing import NamedTuple

from basic_rummy.match import Match
from basic_rummy.record import Record
from basic_rummy.scoring import advantage
from basic_rummy.session import PERSON, Json


class Summary(NamedTuple):
    id: str
    started: str
    kind: str
    level: str
    players: int
    assisted: bool
    over: bool
    won: bool
    deals: int
    points: int
    scores: str
    reviewed: int
    accuracy: int
    """The sum over the reviewed deals."""


def lead(match: Match) -> int:
    """How far the person is ahead of the average rival."""
    return round(advantage(match.rules, match.scores, PERSON))


def summarise(record: Record) -> Summary:
    match = record.match
    levels = {str(seat.level) for seat in match.seats[1:]}
    scored = [deal.result for deal in match.deals if deal.result and deal.result.winner is not None]
    return Summary(
        id=record.id,
        started=record.started,
        kind=record.kind,
        level=levels.pop() if len(levels) == 1 else "mixed",
        players=len(match.seats),
        assisted=record.assisted,
        over=match.over,
        won=PERSON in match.winners,
        deals=len(scored),
        points=sum(result.points for result in scored if result.winner == PERSON),
        scores="–".join(map(str, match.scores)),
        reviewed=len(record.accuracy),
        accuracy=sum(record.accuracy.values()),
    )


def entry(record: Record) -> Json:
    """What the page stores for a match."""
    return {"id": record.id, "record": record.dumps(), "summary": summarise(record)._asdict()}
