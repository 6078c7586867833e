"""Check a contest's settings and run it."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from typing import Final

from basic_rummy.arena.entrants import Entrant, maker, name_of
from basic_rummy.arena.report import Report, summarise
from basic_rummy.arena.table import BotError, Round, Table
from basic_rummy.arena.workers import in_parallel
from basic_rummy.deal import Deal
from basic_rummy.errors import require_int
from basic_rummy.rules import PRESETS, Rules

MAX_DEALS: Final = 1_000_000
MAX_WORKERS: Final = 256


def run(
    challenger: Entrant,
    opponent: Entrant,
    *,
    deals: int = 1000,
    players: int = 2,
    rules: Rules = PRESETS["basic"],
    seed: int = 0,
    workers: int | None = None,
    progress: Callable[[int], object] = lambda done: None,
) -> Report:
    """Play each of `deals` shuffles once with the challenger in each seat, and opponents in all the others.

    Only the times depend on the number of workers. `progress` is told how many shuffles are done.
    """
    require_int("The number of deals", deals, 1, MAX_DEALS)
    if workers is not None:
        require_int("The number of workers", workers, 1, MAX_WORKERS)
    # Bad settings and unknown bots are refused here, before any process starts.
    Deal(rules, players, seed=seed)
    maker(challenger)
    maker(opponent)
    table = Table(challenger, opponent, players, rules, seed)

    def rounds() -> Iterator[Round]:
        for done, played in enumerate(in_parallel(table.play_round, range(deals), workers), 1):
            progress(done)
            yield played

    try:
        return summarise(table, rounds())
    except BrokenExecutor as error:
        names = f"{name_of(challenger)} against {name_of(opponent)}"
        raise BotError(f"A process died while playing {names}. Run with one worker to see why.") from error
