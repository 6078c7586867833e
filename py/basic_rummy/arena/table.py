"""Play one shuffle with the challenger in each seat in turn."""

import random
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from basic_rummy.arena.entrants import Entrant, maker, name_of
from basic_rummy.cards import pretty
from basic_rummy.deal import Deal
from basic_rummy.errors import RummyError, quote
from basic_rummy.rules import Rules
from basic_rummy.scoring import Result


class BotError(RummyError):
    """A bot raised an exception or broke the rules. The message names the bot and the position."""


class Round(NamedTuple):
    """One shuffle, played from every seat."""

    results: list[Result]
    """By the seat that the challenger had."""
    microseconds: tuple[Counter[int], Counter[int]]
    """How many moves took each length of time, for the challenger and for the opponent."""


@dataclass(frozen=True)
class Table:
    challenger: Entrant
    opponent: Entrant
    players: int
    rules: Rules
    seed: int

    def play_round(self, number: int) -> Round:
        played = Round([], (Counter(), Counter()))
        for seat in range(self.players):
            played.results.append(self._play_deal(number, seat, played.microseconds))
        return played

    def _play_deal(self, number: int, challenger_seat: int, microseconds: tuple[Counter[int], Counter[int]]) -> Result:
        shuffle = f"arena {self.seed} {number}"
        deal = Deal(self.rules, self.players, seed=shuffle)
        entrants = [self.challenger if seat == challenger_seat else self.opponent for seat in range(self.players)]
        seated = []
        for seat, entrant in enumerate(entrants):
            with _blaming(entrant, deal, seat, shuffle):
                seated.append(maker(entrant)(int(random.Random(f"{shuffle} bot {seat}").random() * 2**31)))
        while deal.result is None:
            seat = deal.turn
            view = deal.view(seat)
            with _blaming(entrants[seat], deal, seat, shuffle):
                started = time.perf_counter()
                move = seated[seat].choose(view)
                microseconds[seat != challenger_seat][round((time.perf_counter() - started) * 1e6)] += 1
            try:
                deal.play(move)
            except RummyError as error:
                fault = f"played {quote(str(move))}, which is refused: {error}"
                raise BotError(_accusation(entrants[seat], fault, deal, seat, shuffle)) from None
        return deal.result


@contextmanager
def _blaming(entrant: Entrant, deal: Deal, seat: int, shuffle: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        # The traceback goes in the message because the exception itself may not survive the trip between processes.
        accusation = _accusation(entrant, f"raised {type(error).__name__}: {error}", deal, seat, shuffle)
        frames = "".join(traceback.format_tb(error.__traceback__)[2:]).rstrip()
        raise BotError(f"{accusation}\nTraceback:\n{frames}") from error


def _accusation(entrant: Entrant, fault: str, deal: Deal, seat: int, shuffle: str) -> str:
    view = deal.view(seat)
    return "\n".join(
        [
            f"The bot {name_of(entrant)} {fault}",
            f"  Position: seat {seat}, move {len(deal.history) + 1} of Deal(rules, {deal.players}, seed={shuffle!r})",
            f"  Hand:     {pretty(view.hand)}",
            f"  Upcard:   {pretty(view.upcard) or 'none'}",
            f"  Melds:    {', '.join(map(pretty, view.melds)) or 'none'}",
            f"  Legal:    {', '.join(map(str, view.legal_moves())) or 'none'}",
            f"  So far:   {', '.join(str(event.move) for event in deal.history) or 'no moves'}",
        ]
    )
