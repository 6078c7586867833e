"""A choice that a player could make, and where it leads."""

from collections.abc import Sequence
from functools import cached_property

from basic_rummy.bots.estimates import estimate
from basic_rummy.cards import Card, Cards
from basic_rummy.coach.outlook import Outlook
from basic_rummy.deal import Deal
from basic_rummy.errors import IllegalMove
from basic_rummy.moves import DISCARD, Move
from basic_rummy.sampling import sample_deal
from basic_rummy.view import View


def require_turn(view: View) -> None:
    if view.over:
        raise IllegalMove("The deal is over.")
    if view.turn != view.seat:
        raise IllegalMove("It is not your turn.")


def played_out(view: View, moves: Sequence[Move]) -> Deal:
    """A stand-in deal after one whole decision, or IllegalMove. Only what the seat could see in it means anything."""
    require_turn(view)
    deal = sample_deal(view, 0)
    finished = False
    for move in moves:
        if finished:
            raise IllegalMove("Give one decision at a time: the draw, or the rest of the turn.")
        deal.play(move)
        finished = move.kind not in ("meld", "layoff") or deal.result is not None
    if not finished:
        raise IllegalMove("Finish the turn with a discard." if view.has_drawn else "Draw or take a card.")
    return deal


class Finish:
    """One way to play the rest of a turn."""

    def __init__(self, view: View, moves: tuple[Move, ...]) -> None:
        self.view, self.moves = view, moves
        self.lays = tuple(move for move in moves if move.kind != "discard")
        self.laid: Cards = sum(move.cards for move in self.lays)
        self.discard: Card = moves[-1].cards if moves[-1].kind == "discard" else 0
        self.kept: Cards = view.hand & ~self.laid & ~self.discard

    def discarding(self, card: Card) -> "Finish":
        return Finish(self.view, (*self.lays, DISCARD[card]))

    @cached_property
    def value(self) -> float:
        return estimate(self.view, self.moves)

    @cached_property
    def outlook(self) -> Outlook:
        deal = played_out(self.view, self.moves)
        return Outlook(self.view, self.kept, deal.melds, deal.melded[self.view.seat])
