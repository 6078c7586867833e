"""Deals by bots of each level, reviewed by the coach."""

from itertools import product
from typing import Final, NamedTuple

from basic_rummy import Deal, Move, Rules, View, bots, coach
from basic_rummy.rules import PRESETS

TABLES: Final = tuple(product(PRESETS, (2, 2, 3, 4, 6)))
"""Presets and player counts, taken in turn. Two players come twice, as that is the usual game."""
OPPONENT: Final = "casual"


class Game(NamedTuple):
    level: str
    seed: int
    number: int

    @property
    def table(self) -> tuple[str, int]:
        return TABLES[self.number % len(TABLES)]


class Mistake(NamedTuple):
    game: Game
    view: View
    played: tuple[Move, ...]
    best: tuple[Move, ...]
    cost: float


class Reviewed(NamedTuple):
    accuracy: float | None
    mistakes: list[Mistake]


def play_and_review(game: Game) -> Reviewed:
    """Every level gets the same cards, seat and opponents for a given seed and number."""
    preset, players = game.table
    shuffle = f"calibration {game.seed} {game.number}"
    deal = Deal(Rules.preset(preset), players, seed=shuffle, dealer=game.number // len(TABLES) % players)
    seats = [bots.create(OPPONENT if seat else game.level, game.number) for seat in range(players)]
    while deal.result is None:
        deal.play(seats[deal.turn].choose(deal.view(deal.turn)))
    review = coach.review(deal, 0)
    mistakes = [
        Mistake(game, deal.after(decision.index).view(0), decision.played, decision.best, decision.cost)
        for decision in review.decisions
        if decision.grade in ("mistake", "blunder")
    ]
    return Reviewed(review.accuracy, mistakes)
