"""Check the coach's grades: `PYTHONPATH=py python -m calibration`."""

import argparse
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import Final, TypeVar

from tqdm import tqdm

from basic_rummy import bots
from basic_rummy.arena import Measured
from basic_rummy.arena.report import mean
from basic_rummy.arena.workers import in_parallel
from calibration.games import Game, Mistake, Reviewed, play_and_review
from calibration.rollouts import true_cost

LEAST_MISTAKES: Final = 300
LEAST_SHARE_WORSE: Final = 0.9

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m calibration", description="Check the coach's grades by rollouts.")
    parser.add_argument("--deals", type=int, default=600, help="deals reviewed for each level (default: 600)")
    parser.add_argument("--mistakes", type=int, default=LEAST_MISTAKES, help="how many to check (default: 300)")
    parser.add_argument("--pairs", type=int, default=100, help="pairs of rollouts for each (default: 100)")
    parser.add_argument("--seed", type=int, default=2, help="default: 2; the grades' limits were chosen on 1")
    options = parser.parse_args(arguments)

    reviews = {
        level: _run(play_and_review, [Game(level, options.seed, number) for number in range(options.deals)], level)
        for level in bots.LEVELS
    }
    rises = _report_accuracy(reviews)
    found = [mistake for level in bots.LEVELS[:-1] for review in reviews[level] for mistake in review.mistakes]
    mistakes = random.Random(options.seed).sample(found, min(options.mistakes, len(found)))
    share = _report_mistakes(mistakes, _run(partial(true_cost, pairs=options.pairs), mistakes, "rollouts"))

    targets = {
        "accuracy rises with each level": rises,
        f"at least {LEAST_MISTAKES} mistakes checked": len(mistakes) >= LEAST_MISTAKES,
        f"at least {LEAST_SHARE_WORSE:.0%} of them are worse": share >= LEAST_SHARE_WORSE,
    }
    print("", *(f"{'Met' if met else 'MISSED'}: {target}" for target, met in targets.items()), sep="\n")
    return 0 if all(targets.values()) else 1


def _run(work: Callable[[_Task], _Answer], tasks: Sequence[_Task], title: str) -> list[_Answer]:
    return list(tqdm(in_parallel(work, tasks, None), title, len(tasks), leave=False, disable=None))


def _report_accuracy(reviews: dict[str, list[Reviewed]]) -> bool:
    print(f"{'Level':<10}{'Accuracy (95%)':<24}Mistakes a deal")
    means = []
    for level, deals in reviews.items():
        accuracy = mean([deal.accuracy for deal in deals if deal.accuracy is not None])
        shown = f"{accuracy.value:.1f} ({accuracy.low:.1f} to {accuracy.high:.1f})"
        print(f"{level:<10}{shown:<24}{fmean(len(deal.mistakes) for deal in deals):.2f}")
        means.append(accuracy.value)
    return all(lower < higher for lower, higher in pairwise(means))


def _report_mistakes(mistakes: Sequence[Mistake], costs: Sequence[Measured]) -> float:
    """Print how the mistakes fared, and return the share that were worse."""
    groups = defaultdict(list)
    for mistake, cost in zip(mistakes, costs, strict=True):
        preset, players = mistake.game.table
        for group in "all", preset, f"{players} players":
            groups[group].append((mistake.cost, cost))
    print(f"\n{'Mistakes':<10}{'Checked':>8}{'Worse':>8}{'Surely':>8}{'Surely not':>12}{'Coach':>8}{'Rollouts':>10}")
    for group, rows in sorted(groups.items(), key=lambda item: (item[0] != "all", item[0])):
        worse = fmean(cost.value > 0 for _, cost in rows)
        surely = fmean(cost.low is not None and cost.low > 0 for _, cost in rows)
        surely_not = fmean(cost.high is not None and cost.high < 0 for _, cost in rows)
        means = f"{fmean(claimed for claimed, _ in rows):>8.1f}{fmean(cost.value for _, cost in rows):>10.1f}"
        print(f"{group:<10}{len(rows):>8}{worse:>8.1%}{surely:>8.1%}{surely_not:>12.1%}{means}")
    return fmean(cost.value > 0 for cost in costs) if costs else 0.0
