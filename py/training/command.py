"""Train the bots' networks: `PYTHONPATH=py python -m training`."""

import argparse
import gc
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path
from typing import Final

from tqdm import tqdm

from training.compiling import compile_into

_BOTS: Final = Path(__file__).resolve().parent.parent / "basic_rummy" / "bots"
_DEALS: Final = {"duel": 600_000, "crowd": 700_000}
_DEALS_BETWEEN_SAVES: Final = 10_000


def _train_one(name: str, deals: int, seed: int, folder: Path) -> None:
    # Imported here, in a fresh process, so that the compiled modules are the ones found.
    from training.learn import train

    gc.set_threshold(200_000)
    with tqdm(desc=name, total=deals, unit="deal", position=list(_DEALS).index(name), mininterval=1) as bar:
        for finished, network in train(name, deals, seed):
            saves = bar.n // _DEALS_BETWEEN_SAVES
            bar.update(min(len(finished), deals - bar.n))
            if bar.n == deals or bar.n // _DEALS_BETWEEN_SAVES > saves:
                (folder / f"{name}.bin").write_bytes(network.export())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description="Train the bots' networks from nothing.")
    for name, deals in _DEALS.items():
        parser.add_argument(f"--{name}", type=int, default=deals, metavar="DEALS", help=f"default {deals}; 0 skips it")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=_BOTS, metavar="FOLDER", help="default: the bots' own folder")
    parser.add_argument("--no-compile", action="store_true", help="do without mypyc and a C compiler, more slowly")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    # The matrices are small, and each network has a core of its own.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with tempfile.TemporaryDirectory() as compiled:
        if not args.no_compile:
            compile_into(Path(compiled))
            sys.path.insert(0, compiled)
        spawn = multiprocessing.get_context("spawn")
        jobs = [
            spawn.Process(target=_train_one, args=(name, deals, args.seed, args.out))
            for name in _DEALS
            if (deals := getattr(args, name)) > 0
        ]
        for job in jobs:
            job.start()
        for job in jobs:
            job.join()
    raise SystemExit(any(job.exitcode for job in jobs))
