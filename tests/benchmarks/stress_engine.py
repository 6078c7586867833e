"""Random play under every combination of house rules and players, with the invariants checked after each move."""

import argparse
import sys
import time
from collections import Counter
from itertools import count, product
from pathlib import Path

from tqdm import tqdm

sys.path.insert(0, str(Path(__file__).parents[1] / "unit"))

import invariants
from positions import ALL_RULES, PLAYER_COUNTS, random_play


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1_000_000, help="the least to play; each table gets a deal anyway")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    tables = list(product(ALL_RULES, PLAYER_COUNTS))
    seeds = count(options.seed * 10**9)
    endings, moves, started = Counter(), 0, time.perf_counter()
    while not endings or moves < options.moves:
        for rules, players in tqdm(tables, unit="deal", disable=None):
            seed = next(seeds)
            try:
                for deal in random_play(rules, players, seed):
                    invariants.check(deal)
            except Exception as error:
                error.add_note(f"In random_play({rules}, {players}, {seed})")
                raise
            moves += len(deal.history)
            endings[deal.result.ending] += 1
    print(f"{moves:,} moves in {endings.total():,} deals, {len(ALL_RULES):,} rule sets by 2 to 6 players: no fault")
    print(", ".join(f"{ending} {deals}" for ending, deals in endings.most_common()))
    print(f"{time.perf_counter() - started:.0f} s")


if __name__ == "__main__":
    main()
