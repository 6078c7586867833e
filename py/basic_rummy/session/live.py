"""The match in play: the person's moves, undo, and the bots' turns."""

from collections.abc import Sequence

from basic_rummy import bots
from basic_rummy.deal import Deal
from basic_rummy.errors import IllegalMove
from basic_rummy.moves import Move
from basic_rummy.record import Record
from basic_rummy.session import PERSON, Json, lesson, narration
from basic_rummy.session.summaries import entry, lead
from basic_rummy.session.table import describe_table
from basic_rummy.view import Event, View


class Session:
    """`stored` is false for a table that is only being looked at, such as a friend's replay."""

    def __init__(self, record: Record, *, stored: bool = True) -> None:
        self.record, self.match, self.stored = record, record.match, stored
        self._bots = {
            index: bots.create(seat.level, self.match.bot_seed(index))
            for index, seat in enumerate(self.match.seats)
            if seat.level
        }
        self._action_starts: list[int] = []

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def revision(self) -> str:
        """Names the position, so a tap made on a saved table still counts once Python has started."""
        return f"{self.record.id}/{len(self.match.deals)}/{len(self.deal.history)}/{self.deal.hands[PERSON]:x}"

    def own_turn(self) -> View:
        if self.deal.result:
            raise IllegalMove("The deal is over.")
        if self.deal.turn != PERSON:
            raise IllegalMove(f"Wait for {self.match.seats[self.deal.turn].name} to play.")
        return self.deal.view(PERSON)

    def play(self, moves: Sequence[Move]) -> list[Event]:
        """Make one action of the person's: a draw, or cards put down. All of its moves are made, or none."""
        self.own_turn()
        trial, start = self.deal.copy(), len(self.deal.history)
        for move in moves:
            step = self._lesson_step(trial)
            trial.play(move)
            if step and trial.history[-1].move != step[0]:
                raise IllegalMove(f"Not yet. {step[1]}")
        self.match.deals[-1] = trial
        self._action_starts = [*self._action_starts, start] if self.can_undo else []
        return trial.history[start:]

    @property
    def can_undo(self) -> bool:
        """Only what revealed nothing can be undone."""
        history = self.deal.history
        if self.deal.result or not history or history[-1].seat != PERSON:
            return False
        return history[-1].move.kind in ("take", "meld", "layoff")

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalMove("There is nothing to undo: a draw from the stock and a discard are final.")
        start = self._action_starts.pop() if self._action_starts else len(self.deal.history) - 1
        self.match.deals[-1] = self.deal.after(start)

    def play_bots(self, *, one_move: bool) -> list[Event]:
        deal, start = self.deal, len(self.deal.history)
        while deal.result is None and deal.turn != PERSON:
            step = self._lesson_step(deal)
            deal.play(step[0] if step else self._bots[deal.turn].choose(deal.view(deal.turn)))
            if one_move:
                break
        return deal.history[start:]

    def table(self) -> Json:
        return describe_table(self.record, len(self.match.deals) - 1, self.deal) | {
            "revision": self.revision,
            "canUndo": self.can_undo,
            "lesson": lesson.describe_step(self.deal) if self.record.kind == "lesson" else None,
            "ending": narration.match_ending(self.match) | {"note": self._closing_note()} if self.match.over else None,
        }

    def save(self) -> Json | None:
        return entry(self.record) if self.stored else None

    def _lesson_step(self, deal: Deal) -> tuple[Move, str] | None:
        return lesson.next_step(deal) if self.record.kind == "lesson" else None

    def _closing_note(self) -> str | None:
        if self.record.kind == "lesson":
            return lesson.SCORING
        if self.record.rival_score is not None:
            return narration.comparison(lead(self.match), "your friend", self.record.rival_score)
        return "Assisted: kept apart in your statistics." if self.record.assisted else None
