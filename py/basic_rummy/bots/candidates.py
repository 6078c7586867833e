"""The ends of a turn that are worth weighing, each with its inputs for the network."""

from typing import Final

from basic_rummy.bots.features import Features
from basic_rummy.bots.prospects import Layout, arrange
from basic_rummy.bots.reading import Tells
from basic_rummy.cards import Card, each
from basic_rummy.moves import DISCARD, Move
from basic_rummy.plans import Plan, is_allowed
from basic_rummy.turn import discardable
from basic_rummy.view import View

# A hand of long runs can be laid in hundreds of ways. This bounds the work of a move.
_MOST_LAYOUTS: Final = 14


class Candidates:
    """Ways for the seat on turn to go on. They share `table` as inputs, and each has its own row of `blocks`."""

    def __init__(self, view: View, tells: list[Tells]) -> None:
        self.view = view
        self._features = Features(view, tells)
        self.arrangements = arrange(self._features.scene.book, view.melds, view.hand)
        self.table = self._features.table_block()
        self.blocks: list[tuple[bytes, bytes, bytes]] = []
        self.goes_out = False
        self._ends: list[tuple[Plan, Card]] = []

    def add(self, layout: Layout, discards: list[Card]) -> None:
        laying = self._features.laying_block(layout)
        for card in discards:
            hand = self._features.hand_block(self.arrangements, layout, card)
            self.blocks.append((laying, self._features.discard_block(card), hand))
            self._ends.append((layout.plan, card))

    def moves(self, index: int) -> tuple[Move, ...]:
        plan, card = self._ends[index]
        return (*plan.moves, DISCARD[card]) if card else plan.moves


def drawing(view: View, tells: list[Tells]) -> Candidates:
    """The position before the draw, which stands for drawing an unknown card."""
    found = Candidates(view, tells)
    found.add(found.arrangements[-1], [0])
    return found


def turn_ends(view: View, tells: list[Tells]) -> Candidates:
    """The sensible rests of a turn after the draw. If one goes out, it is the only one."""
    found = Candidates(view, tells)
    allowed = [layout for layout in found.arrangements if is_allowed(view, layout.plan)]
    fullest = allowed[0]
    if fullest.plan.goes_out:
        found.goes_out = True
        found.add(fullest, [fullest.left])
        return found
    # Breaking up a meld to throw one of its cards is not considered.
    spare = 0
    for layout in allowed:
        if layout.size <= fullest.size + 1:
            spare |= layout.left
    if len(allowed) > _MOST_LAYOUTS:
        allowed = [*allowed[: _MOST_LAYOUTS - 1], allowed[-1]]
    for layout in allowed:
        found.add(layout, each(discardable(view.rules, layout.left, view.taken) & spare))
    return found
