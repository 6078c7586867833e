"""The page's one entry point: JSON text in, JSON text out. docs/architecture.md lists the requests."""

import base64
import json
import time
import traceback
from collections.abc import Callable, Generator, Sequence
from typing import Final

from basic_rummy import bots, documents
from basic_rummy.cards import parse_cards
from basic_rummy.deal import Deal
from basic_rummy.documents import expect, field, optional
from basic_rummy.errors import IllegalMove, InvalidRecord, RummyError, quote, require_int
from basic_rummy.match import Match
from basic_rummy.moves import DRAW, TAKE
from basic_rummy.record import Record
from basic_rummy.rules import Rules
from basic_rummy.session import Json, backup, guide, links, placements, starts, statistics, study
from basic_rummy.session.live import Session
from basic_rummy.session.table import describe_events
from basic_rummy.view import Event

# How long a slow job works before it reports progress and lets other requests in.
_SLICE_SECONDS: Final = 0.05
# A request may carry the largest file as base64, or every save as escaped text.
_MAX_REQUEST: Final = 2 * documents.MAX_BYTES


class StaleRequest(RummyError):
    """A request made against a position that has since changed, as by a double tap."""


class Api:
    """Each `op_` method answers the request of that name."""

    def __init__(self) -> None:
        self._session: Session | None = None
        self._retry: study.Retry | None = None
        self._jobs: dict[str, Generator[float, None, Json]] = {}

    def handle(self, text: str) -> str:
        try:
            request = documents.parse(text, _MAX_REQUEST)
            name = field(request, "op", str)
            operation: Callable[[Json], Json] | None = getattr(self, f"op_{name}", None) if name.isascii() else None
            if operation is None:
                raise InvalidRecord(f"There is no request {quote(name)}.")
            return json.dumps(operation(request))
        except RummyError as error:
            return json.dumps({"error": str(error), "kind": type(error).__name__})
        except Exception:
            return json.dumps({"error": traceback.format_exc(), "kind": "Fault"})

    @property
    def session(self) -> Session:
        if self._session is None:
            raise IllegalMove("No match is open.")
        return self._session

    def _at(self, request: Json) -> Session:
        """The table that the request was made against."""
        session = self._retry or self.session
        if field(request, "revision", str) != session.revision:
            raise StaleRequest("The table has changed since then.")
        return session

    def _start(self, record: Record, *, stored: bool = True) -> Json:
        self._session, self._retry = Session(record, stored=stored), None
        return _answer(self._session)

    # Needs no match

    def op_hello(self, _: Json) -> Json:
        return {}

    def op_catalog(self, _: Json) -> Json:
        return guide.catalog()

    def op_rulebook(self, request: Json) -> Json:
        return {"sections": guide.rulebook(Rules.from_dict(field(request, "rules", dict)))}

    def op_statistics(self, request: Json) -> Json:
        summaries = [statistics.read_summary(stored) for stored in field(request, "summaries", list)]
        return statistics.statistics(summaries, field(request, "now", str)[:10])

    def op_export(self, request: Json) -> Json:
        return self._run("export", backup.write(_texts(request, "records"), field(request, "settings", dict)))

    def op_import(self, request: Json) -> Json:
        try:
            source = base64.b64decode(field(request, "base64", str))
        except ValueError:
            raise InvalidRecord('"base64" must hold the bytes of the file in base64.') from None
        return self._run("import", backup.read(source))

    def op_merge(self, request: Json) -> Json:
        return {"entry": backup.merge(field(request, "stored", str), field(request, "imported", str))}

    # Opens a match

    def op_new(self, request: Json) -> Json:
        match = Match(
            Rules.from_dict(field(request, "rules", dict)),
            starts.seat_players(field(request, "name", str), _texts(request, "levels")),
            target=request.get("target"),
            deals=request.get("deals"),
        )
        return self._start(starts.new_match(match, field(request, "now", str)))

    def op_open(self, request: Json) -> Json:
        return self._start(starts.check_seats(Record.loads(field(request, "record", str))))

    def op_rematch(self, request: Json) -> Json:
        return self._start(starts.rematch(self.session.record, field(request, "now", str)))

    def op_daily(self, request: Json) -> Json:
        return self._start(starts.daily(field(request, "name", str), field(request, "now", str)))

    def op_lesson(self, request: Json) -> Json:
        return self._start(starts.lesson(field(request, "name", str), field(request, "now", str)))

    def op_challenge(self, request: Json) -> Json:
        link, name, now = (field(request, key, str) for key in ("link", "name", "now"))
        return self._start(links.challenge(link, name, now))

    def op_watch(self, request: Json) -> Json:
        record = links.unpack(field(request, "link", str))
        return self._start(record, stored=False) | study.replay_frame(record, 0, 0, open_hands=False)

    def op_play_on(self, request: Json) -> Json:
        match, number = self.session.match, field(request, "deal", int)
        step = require_int("The step", request.get("step"), 0, len(study.finished_deal(match, number).history) - 1)
        return self._start(
            starts.practice(match, number, step, field(request, "name", str), field(request, "now", str))
        )

    # Plays

    def op_draw(self, request: Json) -> Json:
        session = self._at(request)
        return _answer(session, session.play([DRAW]))

    def op_take(self, request: Json) -> Json:
        session = self._at(request)
        return _answer(session, session.play([TAKE]))

    def op_place(self, request: Json) -> Json:
        session, cards = self._at(request), parse_cards(" ".join(_texts(request, "cards")))
        moves = placements.moves_for(session.own_turn(), cards, field(request, "target", str))
        return _answer(session, session.play(moves))

    def op_shortcut(self, request: Json) -> Json:
        session = self._at(request)
        shortcut = placements.shortcut(session.own_turn())
        if shortcut is None:
            raise IllegalMove("You have nothing to lay down." if session.deal.has_drawn else "Draw a card first.")
        return _answer(session, session.play(shortcut[1]))

    def op_undo(self, request: Json) -> Json:
        session = self._at(request)
        session.undo()
        return _answer(session)

    def op_bots(self, request: Json) -> Json:
        session = self._at(request)
        return _answer(session, session.play_bots(one_move=not optional(request, "all", bool)))

    def op_next_deal(self, request: Json) -> Json:
        session = self._at(request)
        session.match.next_deal()
        return _answer(session)

    def op_hint(self, request: Json) -> Json:
        session = self._at(request)
        hint = study.hint(session)
        return _answer(session) | {"hint": hint}

    # Looks back

    def op_score_sheet(self, _: Json) -> Json:
        return {"deals": study.score_sheet(self.session.match)}

    def op_replay(self, request: Json) -> Json:
        number, step = field(request, "deal", int), field(request, "step", int)
        return study.replay_frame(self.session.record, number, step, open_hands=field(request, "open", bool))

    def op_link(self, request: Json) -> Json:
        match, number = self.session.match, field(request, "deal", int)
        study.finished_deal(match, number)
        return {"link": links.pack(match, number)}

    def op_review(self, request: Json) -> Json:
        return self._run("review", study.review(self.session.record, field(request, "deal", int)))

    def op_compare(self, _: Json) -> Json:
        return self._run("compare", study.expert_comparison(self.session.match))

    def op_retry(self, request: Json) -> Json:
        self._retry = study.Retry(self.session.match, field(request, "deal", int), field(request, "index", int))
        return _answer(self._retry)

    def op_table(self, _: Json) -> Json:
        """Come back to the match from a replay or a retry."""
        self._retry = None
        return _answer(self.session)

    # Slow jobs

    def op_continue(self, request: Json) -> Json:
        name = field(request, "job", str)
        if name not in self._jobs:
            raise StaleRequest("That job is not running.")
        return self._run(name, self._jobs.pop(name))

    def _run(self, name: str, job: Generator[float, None, Json]) -> Json:
        """Work for a slice of time. The page continues the job until it has its result, or cancels by not asking."""
        deadline = time.monotonic() + _SLICE_SECONDS
        try:
            while True:
                progress = next(job)
                if time.monotonic() >= deadline:
                    self._jobs[name] = job
                    return {"job": name, "progress": progress}
        except StopIteration as finished:
            result: Json = finished.value
            return result


def warm_up() -> None:
    """Build the tables and load the weights that are otherwise made on first use, for a memory snapshot to keep."""
    for players in (2, 3):
        deal = Deal(Rules(), players, seed=0)
        bots.create("expert").choose(deal.view(deal.turn))


def _answer(session: Session, events: Sequence[Event] = ()) -> Json:
    return {"table": session.table(), "events": describe_events(events), "save": session.save()}


def _texts(request: Json, name: str) -> list[str]:
    return [expect(item, str, f'Each of "{name}"') for item in field(request, name, list)]


handle: Final = Api().handle
