"""Training: it is repeatable, it learns, and what it exports is what the bots compute."""

import os
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from basic_rummy import Deal, Rules
from basic_rummy.bots.candidates import drawing
from basic_rummy.bots.network import OUTPUTS, POINTS_UNIT, Network
from basic_rummy.bots.reading import read_table
from training.league import TABLE_SIZES, pick_rules, pick_seats
from training.learn import train
from training.model import Model


def trained(name, seed):
    *_, (_, network) = train(name, deals=5, seed=seed)
    return network


@pytest.fixture(scope="module")
def network():
    return trained("crowd", 1)


def test_the_command_repeats_a_run_from_its_seed(tmp_path):
    command = [sys.executable, "-m", "training", "--duel=0", "--crowd=5", "--no-compile", f"--out={tmp_path}"]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2] / "py")}
    # Runs are compared with each other, because this process's numpy has more threads and so rounds differently.
    weights = []
    for seed in (1, 1, 2):
        subprocess.run([*command, f"--seed={seed}"], env=environment, capture_output=True, check=True)
        assert [path.name for path in tmp_path.iterdir()] == ["crowd.bin"]
        weights.append((tmp_path / "crowd.bin").read_bytes())
    assert [other == weights[0] for other in weights[1:]] == [True, False]


def test_the_whole_number_network_agrees_with_the_one_trained(network):
    shipped = Network(network.export())
    for seed in range(20):
        view = Deal(Rules(), 3 + seed % 4, seed=seed).view(1)
        position = drawing(view, read_table(view))
        table, row = (np.frombuffer(data, np.uint8)[None] for data in (position.table, b"".join(position.blocks[0])))
        [forecast] = shipped.evaluate(position.table, position.blocks)
        exact = network.evaluate(table, row, [1])[0, :OUTPUTS]
        assert np.divide(forecast, [POINTS_UNIT, POINTS_UNIT, 1, 1]) == pytest.approx(exact, abs=0.01)


def test_the_model_learns_a_curve_and_ignores_unknown_targets():
    rng = np.random.default_rng(0)
    inputs = rng.integers(10, size=(256, 4), dtype=np.uint8)
    curve = np.abs(inputs[:, 0] - inputs[:, 1].astype(np.float32)) / 4
    targets = np.stack([curve, np.where(inputs[:, 2] > 4, np.nan, 1)], axis=1).astype(np.float32)
    model = Model(inputs, 2, rng)
    for _ in range(400):
        model.learn(inputs, targets, np.ones(2, np.float32), 3e-3)
    outputs = model.frozen(model.flat).evaluate(inputs[:, :2], inputs[:, 2:], [1] * len(inputs))
    assert np.abs(outputs[:, 0] - curve).mean() < 0.05
    assert outputs[:, 1].mean() == pytest.approx(1, abs=0.1)


def test_the_league_covers_every_table_size_and_house_rule_and_always_seats_the_learner():
    rng = random.Random(0)
    assert sorted(size for sizes in TABLE_SIZES.values() for size in sizes) == [2, 3, 4, 5, 6]
    seen = [pick_rules(rng).to_dict() for _ in range(500)]
    assert all(len({rules[name] for rules in seen}) > 1 for name in seen[0])
    tables = [pick_seats(rng, 4) for _ in range(200)]
    assert all(len(seats) == 4 and None in seats for seats in tables)
    assert [None] * 4 in tables
