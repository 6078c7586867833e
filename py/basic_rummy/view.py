"""What one seat can know. Bots, hints and the page get this and nothing else."""

from typing import NamedTuple

from basic_rummy import turn as turn_rules
from basic_rummy.cards import DECK, Card, Cards
from basic_rummy.moves import Move
from basic_rummy.rules import Rules


class Event(NamedTuple):
    """A move as the whole table saw it."""

    seat: int
    move: Move
    card: Card = 0
    """The card picked up, when all could know it: the upcard, or a card from a turned-over stock."""
    passed: Card = 0
    """The upcard that a draw passed over."""
    refilled: bool = False
    """Whether this draw turned the pile into a new stock."""


class Standing(NamedTuple):
    """The match score before a deal. One of `target` and `deals_left` (which counts this deal) is set."""

    scores: tuple[int, ...]
    target: int | None = None
    deals_left: int | None = None


class View(NamedTuple):
    """One seat's knowledge at one moment. Tuples by player are indexed by seat."""

    rules: Rules
    seat: int
    turn: int
    dealer: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    known: tuple[Cards, ...]
    """The cards that everyone knows each seat to hold."""
    melds: tuple[Cards, ...]
    pile: tuple[Card, ...]
    """The discards, bottom first."""
    stock_size: int
    stock_order: tuple[Card, ...]
    """The stock, next card first, once the pile has been turned over. Otherwise empty."""
    reshuffled: Cards
    """The pile as it was when last shuffled into a stock: the stock holds no other cards."""
    has_drawn: bool
    drawn: Card
    """The card that this seat picked up this turn, from either pile."""
    taken: Card
    """The card that the player on turn took from the discard pile."""
    melds_this_turn: int
    melded: tuple[bool, ...]
    laid_before: tuple[bool, ...]
    """Who laid a card in an earlier turn, and so can no longer go rummy."""
    idle_turns: int
    history: tuple[Event, ...]
    over: bool
    standing: Standing | None

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def upcard(self) -> Card:
        return self.pile[-1] if self.pile else 0

    @property
    def has_melded(self) -> bool:
        return self.melded[self.seat]

    @property
    def laid_this_turn(self) -> bool:
        return bool(self.history) and self.history[-1].move.kind in ("meld", "layoff")

    @property
    def unseen(self) -> Cards:
        """The cards that this seat cannot place: in a rival's hand or in a stock of unknown order."""
        return DECK & ~(self.hand | sum(self.known) | sum(self.melds) | sum(self.pile) | sum(self.stock_order))

    def legal_moves(self) -> list[Move]:
        return [] if self.over or self.turn != self.seat else turn_rules.legal_moves(self)
