"""The saved form of a match. Saves, exports, links, replays and reviews all start from it."""

import json
import re
import secrets
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any, Final

from basic_rummy import documents
from basic_rummy.cards import NAME
from basic_rummy.deal import Deal
from basic_rummy.errors import InvalidRecord, RummyError, quote
from basic_rummy.match import Match, Seat
from basic_rummy.moves import Move
from basic_rummy.rules import Rules

FORMAT: Final = "basic-rummy-match"
VERSION: Final = 1
KINDS: Final = ("match", "daily", "challenge", "lesson", "practice")
MAX_RECORDED_DEALS: Final = 5000

# A long record repeats a few hundred moves.
_move_text: Final = lru_cache(maxsize=2048)(Move.__str__)


@dataclass
class Record:
    """A match, and what the page needs to file it."""

    match: Match
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    started: str = "1970-01-01T00:00"
    """The player's local time."""
    kind: str = "match"
    assisted: bool = False
    rival_score: int | None = None
    """In a challenge, how far the sender finished ahead of the average bot."""
    accuracy: dict[int, int] = field(default_factory=dict)
    """The coach's figure for each reviewed deal, by its place in the match from 0."""
    _finished_deals: list[str] = field(default_factory=list, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w-]{1,64}", self.id, re.ASCII):
            raise InvalidRecord(f"An id has 1 to 64 letters, digits or hyphens, unlike {quote(self.id)}.")
        if self.kind not in KINDS:
            raise InvalidRecord(f"There is no kind of match {quote(self.kind)}. Choose from {', '.join(KINDS)}.")
        if self.rival_score is not None and abs(self.rival_score) > 9999:
            raise InvalidRecord(f"No deal scores {quote(self.rival_score)} points.")
        try:
            self.started = datetime.fromisoformat(self.started).replace(tzinfo=None).isoformat(timespec="seconds")
        except ValueError:
            raise InvalidRecord(f"{quote(self.started)} is not a time such as 2027-01-31T18:30.") from None

    def dumps(self) -> str:
        """JSON with one deal on each line."""
        match = self.match
        head = {
            "format": FORMAT,
            "version": VERSION,
            "id": self.id,
            "started": self.started,
            "kind": self.kind,
            "assisted": self.assisted,
            "rival_score": self.rival_score,
            "accuracy": self.accuracy,
            "rules": match.rules.to_dict(),
            "seats": [seat._asdict() for seat in match.seats],
            "goal": {"deals": match.agreed_deals} if match.target is None else {"target": match.target},
            "seed": match.seed,
            "first_dealer": match.first_dealer,
        }
        # The page saves after every move, so each earlier deal is written out only once.
        self._finished_deals += map(_deal_text, match.deals[len(self._finished_deals) : -1])
        deals = ",\n".join([*self._finished_deals, *map(_deal_text, match.deals[-1:])])
        return f'{json.dumps(head)[:-1]}, "deals": [\n{deals}\n]}}'

    @classmethod
    def loads(cls, source: str | bytes) -> "Record":
        """Open a record by replaying every move, or raise InvalidRecord."""
        return cls.from_document(documents.parse(source))

    @classmethod
    def from_document(cls, document: dict[str, Any]) -> "Record":
        documents.check_format(document, FORMAT, VERSION)
        try:
            match = _match(document)
        except RummyError as error:
            raise InvalidRecord(str(error)) from None
        record = cls(
            match,
            id=documents.field(document, "id", str),
            started=documents.field(document, "started", str),
            kind=documents.field(document, "kind", str),
            assisted=documents.field(document, "assisted", bool),
            rival_score=documents.optional(document, "rival_score", int),
        )
        deals = documents.field(document, "deals", list)
        if not 1 <= len(deals) <= MAX_RECORDED_DEALS:
            raise InvalidRecord(f"A record holds 1 to {MAX_RECORDED_DEALS} deals, not {len(deals)}.")
        for number, entry in enumerate(deals, 1):
            _replay(match, number, entry)
        record.accuracy = _accuracy(documents.optional(document, "accuracy", dict) or {}, len(deals))
        return record


def _deal_text(deal: Deal) -> str:
    deck = " ".join([NAME[card] for card in deal.deck])
    return json.dumps({"deck": deck, "moves": [_move_text(event.move) for event in deal.history]})


def _match(document: dict[str, Any]) -> Match:
    seats = [documents.expect(seat, dict, "A seat") for seat in documents.field(document, "seats", list)]
    goal = documents.field(document, "goal", dict)
    if goal.get("target") is None and goal.get("deals") is None:
        raise InvalidRecord('"goal" must give a "target" or a number of "deals".')
    return Match(
        Rules.from_dict(documents.field(document, "rules", dict)),
        [Seat(documents.field(seat, "name", str), documents.optional(seat, "level", str)) for seat in seats],
        target=goal.get("target"),
        deals=goal.get("deals"),
        seed=_seed(document),
        first_dealer=documents.field(document, "first_dealer", int),
    )


def _seed(document: dict[str, Any]) -> str:
    seed = documents.field(document, "seed", str)
    if len(seed) > 200 or not seed.isprintable():
        raise InvalidRecord(f"A seed is at most 200 printable characters, unlike {quote(seed)}.")
    return seed


def _accuracy(figures: dict[str, Any], deals: int) -> dict[int, int]:
    numbers = {str(number): number for number in range(deals)}
    for key, figure in figures.items():
        if key not in numbers or type(figure) is not int or not 0 <= figure <= 100:
            raise InvalidRecord(
                f'"accuracy" must give a figure from 0 to 100 for a deal, unlike {quote({key: figure})}.'
            )
    return {numbers[key]: figure for key, figure in figures.items()}


def _replay(match: Match, number: int, entry: object) -> None:
    where = f"Deal {number}"
    try:
        entry = documents.expect(entry, dict, "A deal")
        moves = documents.field(entry, "moves", list)
        deal = match.next_deal(documents.field(entry, "deck", str))
    except RummyError as error:
        raise InvalidRecord(f"{where}: {error}") from None
    try:
        for text in moves:
            deal.play(Move.parse(text))
    except RummyError as error:
        raise InvalidRecord(f"{where}, move {len(deal.history) + 1}: {error}") from None
