"""The training loop of one network."""

import random
from collections.abc import Iterator
from typing import Final

import numpy as np

from basic_rummy.bots.candidates import turn_ends
from basic_rummy.bots.habits import Builder
from basic_rummy.bots.reading import read_table
from basic_rummy.deal import Deal
from training.league import TABLE_SIZES, pick_rules, pick_seats
from training.model import Floats, Frozen, Inputs, Model
from training.selfplay import IMPORTANCE, Game, SelfPlay

_DEALS_IN_STEP: Final = 64
_MEMORY: Final = 400_000
_BATCH: Final = 512
# Playing a turn costs far more than learning from it, so each is used several times.
_REUSE: Final = 6
_FIRST_RATE: Final = 1e-3
# The rate and the exploration ease off with the deals played, not those left, so a longer run extends a shorter one.
_DEALS_TO_HALF_RATE: Final = 25_000
# The most, in points, that noise adds to a candidate on the turns that explore.
_EXPLORATION: Final = 3.0
# The share of the run so far over which the weights are averaged.
_AVERAGING: Final = 0.05


class Memory:
    """The latest positions and their targets."""

    def __init__(self, inputs: int) -> None:
        self.inputs: Inputs = np.zeros((_MEMORY, inputs), np.uint8)
        self.targets: Floats = np.zeros((_MEMORY, len(IMPORTANCE)), np.float32)
        self.added = 0

    def add(self, inputs: list[bytes], targets: list[float]) -> None:
        places = np.arange(self.added, self.added + len(inputs)) % _MEMORY
        self.inputs[places] = _matrix(inputs)
        self.targets[places] = np.array(targets, np.float32).reshape(len(inputs), -1)
        self.added += len(inputs)

    def sample(self, rng: np.random.Generator) -> tuple[Inputs, Floats]:
        # Early targets are soon out of date, so only the latest quarter is used.
        ages = rng.integers(min(self.added // 4 + 1, _MEMORY), size=_BATCH)
        places = (self.added - 1 - ages) % _MEMORY
        return self.inputs[places], self.targets[places]


def _matrix(rows: list[bytes]) -> Inputs:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def _new_deal(name: str, rng: random.Random) -> Deal:
    sizes = TABLE_SIZES[name]
    players = rng.choices(list(sizes), list(sizes.values()))[0]
    # No measurement uses a seed of this form.
    return Deal(pick_rules(rng), players, seed=f"training {rng.getrandbits(64)}", dealer=rng.randrange(players))


def _typical_inputs(name: str, rng: random.Random) -> Inputs:
    rows, bot = [], Builder()
    for _ in range(100):
        deal = _new_deal(name, rng)
        while deal.result is None:
            view = deal.view(deal.turn)
            if view.has_drawn:
                options = turn_ends(view, read_table(view))
                rows.append(options.table + b"".join(rng.choice(options.blocks)))
            deal.apply(bot.choose(view))
    return _matrix(rows)


def train(name: str, deals: int, seed: int) -> Iterator[tuple[list[Game], Frozen]]:
    """Learn from this many deals. After each round of turns, yield the deals that ended and the network so far."""
    rng = random.Random(f"{name} {seed}")
    array_rng = np.random.default_rng(rng.getrandbits(64))

    def new_game() -> Game:
        deal = _new_deal(name, rng)
        return Game(deal, pick_seats(rng, deal.players))

    sample = _typical_inputs(name, rng)
    model, memory = Model(sample, len(IMPORTANCE), array_rng), Memory(sample.shape[1])
    play, importance = SelfPlay(new_game, _DEALS_IN_STEP, rng), np.array(IMPORTANCE, np.float32)
    # Play and the result use a running average of the weights, which is free of most of the steps' noise.
    average = model.flat.copy()
    network = model.frozen(average)
    played = owed = rounds = 0
    while played < deals:
        rounds += 1
        ease = 1 / (1 + played / _DEALS_TO_HALF_RATE)
        play.advance(network, _EXPLORATION * (0.4 + 0.6 * ease))
        memory.add(play.inputs, play.targets)
        owed += _REUSE * len(play.inputs)
        while owed >= _BATCH:
            owed -= _BATCH
            model.learn(*memory.sample(array_rng), importance, _FIRST_RATE * ease)
        average += (model.flat - average) / (10 + _AVERAGING * rounds)
        network = model.frozen(average)
        played += len(play.finished)
        yield play.finished, network
        play.inputs, play.targets, play.finished = [], [], []
