"""Bots: from a view to a move."""

from typing import Final, Protocol

from basic_rummy.errors import InvalidSettings, quote
from basic_rummy.moves import Move
from basic_rummy.view import View

DESCRIPTIONS: Final = {
    "beginner": "Lays everything at once and discards loosely",
    "casual": "Keeps good draws, but forgets the pile",
    "skilled": "Hides melds, but misses what you pick up",
    "expert": "Counts every card and reads your play",
}
LEVELS: Final = tuple(DESCRIPTIONS)
# Fixed opponents to measure against.
BASELINES: Final = ("eager", "hider")


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """The next move. It depends on the seed and the view alone, so a reloaded match plays on the same."""
        ...


def create(level: str, seed: int = 0) -> Bot:
    """A bot of one of the LEVELS or BASELINES."""
    if level not in LEVELS + BASELINES:
        raise InvalidSettings(f"There is no bot level {quote(level)}. Choose from {', '.join(LEVELS)}.")
    # Imported here to keep them out of the page's start-up.
    from basic_rummy.bots.habits import Beginner, Casual, Eager, Hider
    from basic_rummy.bots.learned import Expert, Skilled

    bots: dict[str, Bot] = {
        "beginner": Beginner(seed),
        "casual": Casual(),
        "skilled": Skilled(seed),
        "expert": Expert(),
        "eager": Eager(),
        "hider": Hider(),
    }
    return bots[level]
