"""Bots: from a view to a move."""

from typing import Final, Protocol

from basic_rummy.bots.casual import Casual
from basic_rummy.errors import InvalidSettings, quote
from basic_rummy.moves import Move
from basic_rummy.view import View

LEVELS: Final = ("casual",)


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """The next move. It depends on the seed and the view alone, so a reloaded match plays on the same."""
        ...


def create(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise InvalidSettings(f"There is no bot level {quote(level)}. Choose from {', '.join(LEVELS)}.")
    return Casual(seed)
