"""Many deals played in step on the real engine, so that the network evaluates all their candidates at once."""

import random
from collections.abc import Callable
from typing import Final

import numpy as np

from basic_rummy.bots.candidates import Candidates, drawing, turn_ends
from basic_rummy.bots.habits import Eager
from basic_rummy.bots.network import OUTPUTS, POINTS_UNIT
from basic_rummy.bots.reading import read_table
from basic_rummy.bots.sure import possible_draws
from basic_rummy.cards import points
from basic_rummy.deal import Deal
from basic_rummy.moves import DRAW, TAKE
from basic_rummy.scoring import Result, advantage
from training.model import Frozen

# After the shipped outputs come four that only teach the hidden layers to read the table.
IMPORTANCE: Final = (1.0, 0.3, 0.3, 1.0, 0.15, 0.15, 0.3, 0.3)
_UNKNOWN: Final = float("nan")
# The lambda of TD(lambda): how much of a later surprise is passed back to the turn before.
_TRACE: Final = 0.5
_EXPLORING_SHARE: Final = 0.3
# Less than the bots charge in play, so that training still meets the stalemates that it must learn to foresee.
_STALEMATE_COST: Final = 12


class Step:
    """One turn of the learner, kept until the deal's result can grade it."""

    def __init__(self, inputs: bytes, chosen: list[float], best: list[float], rival_points: float) -> None:
        self.inputs = inputs
        self.chosen = chosen
        self.best = best
        self.rival_points = rival_points
        self.goes_out = False
        self.discard_taken = False


class Game:
    """A deal in progress. A seat with no bot is the learner's."""

    def __init__(self, deal: Deal, seats: list[Eager | None]) -> None:
        self.deal = deal
        self.seats = seats
        self.steps: list[list[Step]] = [[] for _ in seats]
        self.last_step: Step | None = None

    def is_over(self) -> bool:
        return self.deal.result is not None

    def play_rivals(self) -> None:
        deal = self.deal
        while not self.is_over():
            bot = self.seats[deal.turn]
            if bot is None:
                return
            deal.apply(bot.pick_up(deal.view(deal.turn)))
            self.note_pick_up()
            if not self.is_over():
                for move in bot.rest_of_turn(deal.view(deal.turn)):
                    deal.apply(move)

    def note_pick_up(self) -> None:
        if self.last_step is not None:
            self.last_step.discard_taken = self.deal.taken != 0
            self.last_step = None


class Fork:
    """The learner's turn played both ways. The drawn card is looked at to teach the value of drawing, not to choose."""

    def __init__(self, game: Game) -> None:
        deal, seat = game.deal, game.deal.turn
        view = deal.view(seat)
        tells = read_table(view)
        self.game = game
        self.draw_is_known = possible_draws(view).bit_count() == 1
        self.before = drawing(view, tells)
        self.took = deal.copy()
        self.took.apply(TAKE)
        self.after_take = turn_ends(self.took.view(seat), tells)
        deal.apply(DRAW)
        # Under one house rule a draw can end the deal.
        self.after_draw = turn_ends(deal.view(seat), tells) if deal.result is None else self.before


class SelfPlay:
    """Plays deals from `new_game`, and gathers inputs and targets for the learner's turns."""

    def __init__(self, new_game: Callable[[], Game], width: int, rng: random.Random) -> None:
        self._new_game = new_game
        self._rng = rng
        self._games = [new_game() for _ in range(width)]
        self.inputs: list[bytes] = []
        self.targets: list[float] = []
        self.finished: list[Game] = []

    def advance(self, network: Frozen, exploration: float) -> None:
        """Play one turn of the learner in every deal."""
        forks = [Fork(self._ready(index)) for index in range(len(self._games))]
        groups = [group for fork in forks for group in (fork.before, fork.after_take, fork.after_draw)]
        counts = [len(group.blocks) for group in groups]
        tables = np.frombuffer(b"".join([group.table for group in groups]), np.uint8)
        rows = np.frombuffer(b"".join([b"".join(row) for group in groups for row in group.blocks]), np.uint8)
        outputs = network.evaluate(tables.reshape(len(groups), -1), rows.reshape(sum(counts), -1), counts)
        worth: list[float] = (outputs[:, 0] * POINTS_UNIT - outputs[:, 3] * _STALEMATE_COST).tolist()
        flat: list[float] = outputs[:, :OUTPUTS].ravel().tolist()
        start = 0
        for fork in forks:
            start = self._play(fork, worth, flat, start, exploration)

    def _ready(self, index: int) -> Game:
        """The game in this slot, played on or replaced until the learner is on turn."""
        while True:
            game = self._games[index]
            game.play_rivals()
            result = game.deal.result
            if result is None:
                return game
            self._grade(game, result)
            self.finished.append(game)
            self._games[index] = self._new_game()

    def _play(self, fork: Fork, worth: list[float], outputs: list[float], start: int, exploration: float) -> int:
        """Finish a turn whose rows begin at `start`, and return where they end."""
        game, seat = fork.game, fork.took.turn
        take_start = start + 1
        draw_start = take_start + len(fork.after_take.blocks)
        end = draw_start + len(fork.after_draw.blocks)
        best_take = self._best(worth, take_start, draw_start, 0.0)
        best_draw = self._best(worth, draw_start, end, 0.0)

        ending = game.deal.result
        drawn = _row(outputs, best_draw) if ending is None else _outcome(game.deal, ending, seat)
        self._teach(_inputs(fork.before, 0), [*drawn, _UNKNOWN, _UNKNOWN, _UNKNOWN, _UNKNOWN])

        draw_worth = worth[best_draw if fork.draw_is_known else start]
        prefers_take = worth[best_take] > draw_worth
        noise = exploration if self._rng.random() < _EXPLORING_SHARE else 0.0
        takes = worth[best_take] + noise * 2 * (self._rng.random() - 0.5) > draw_worth
        if fork.after_take.goes_out or (fork.draw_is_known and fork.after_draw.goes_out):
            takes = prefers_take = fork.after_take.goes_out
        if takes:
            game.deal = fork.took
        game.note_pick_up()
        deal = game.deal
        if deal.result is not None:
            return end

        options, first = (fork.after_take, take_start) if takes else (fork.after_draw, draw_start)
        chosen = self._best(worth, first, first + len(options.blocks), noise)
        best = _row(outputs, best_take) if prefers_take else drawn
        rival_points = points(sum(deal.hands) - deal.hand, deal.rules.ace_value) / POINTS_UNIT / (deal.players - 1)
        step = Step(_inputs(options, chosen - first), _row(outputs, chosen), best, rival_points)
        step.goes_out = options.goes_out
        game.steps[seat].append(step)
        game.last_step = step
        for move in options.moves(chosen - first):
            deal.apply(move)
        return end

    def _best(self, worth: list[float], start: int, end: int, noise: float) -> int:
        best, highest = start, -1e9
        for index in range(start, end):
            value = worth[index] + noise * self._rng.random() if noise else worth[index]
            if value > highest:
                best, highest = index, value
        return best

    def _grade(self, game: Game, result: Result) -> None:
        """Work back from the result. Each turn aims at the best that the next offered, so exploring does no harm."""
        for seat, steps in enumerate(game.steps):
            target = _outcome(game.deal, result, seat)
            is_last, goes_out_next = True, False
            for step in reversed(steps):
                caught = is_last and not step.goes_out
                hints = [float(caught), float(goes_out_next), float(step.discard_taken), step.rival_points]
                self._teach(step.inputs, target + hints)
                target = [step.best[i] + _TRACE * (target[i] - step.chosen[i]) for i in range(OUTPUTS)]
                is_last, goes_out_next = False, step.goes_out

    def _teach(self, inputs: bytes, targets: list[float]) -> None:
        self.inputs.append(inputs)
        self.targets += targets


def _row(outputs: list[float], index: int) -> list[float]:
    return outputs[index * OUTPUTS : (index + 1) * OUTPUTS]


def _inputs(options: Candidates, index: int) -> bytes:
    return options.table + b"".join(options.blocks[index])


def _outcome(deal: Deal, result: Result, seat: int) -> list[float]:
    """A result as the network's outputs."""
    lead = advantage(deal.rules, result.scores, seat) / POINTS_UNIT
    won = result.winner == seat
    return [lead, lead if won else 0.0, float(won), float(result.winner is None)]
