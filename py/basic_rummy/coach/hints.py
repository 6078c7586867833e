"""The expert's choice for the player on turn, with its reason."""

from dataclasses import dataclass

from basic_rummy.bots.estimates import estimates
from basic_rummy.cards import Cards
from basic_rummy.coach.choices import require_turn
from basic_rummy.coach.facts import Fact
from basic_rummy.coach.reasons import explain, in_words
from basic_rummy.coach.wording import describe
from basic_rummy.moves import Move
from basic_rummy.view import View


@dataclass(frozen=True)
class Hint:
    moves: tuple[Move, ...]
    """The draw choice, or the whole rest of the turn."""
    cards: Cards
    """What to look at before seeing the answer: the upcard, or the cards in hand that the reason is about."""
    advice: str
    reason: str
    facts: tuple[Fact, ...]


def hint(view: View) -> Hint:
    require_turn(view)
    ranked = estimates(view)
    moves, found = ranked[0].moves, explain(view, ranked)
    cards = view.upcard
    if view.has_drawn:
        cards = moves[-1].cards
        for fact in found:
            cards |= fact.cards & view.hand
    return Hint(moves, cards, describe(view, moves), in_words(view, found), found)
