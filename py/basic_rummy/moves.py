"""The five moves and their text."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from basic_rummy.cards import ALL_CARDS, DECK, Card, Cards, names, parse_card, parse_cards, words
from basic_rummy.errors import InvalidCard, MalformedMove, quote

Kind: TypeAlias = Literal["draw", "take", "meld", "layoff", "discard"]

MAX_MOVE_LENGTH: Final = 200
_FORMS: Final = {
    "DRAW": "draw",
    "TAKE": "take",
    "MELD": "meld 7H 8H 9H",
    "LAYOFF": "layoff 10H on 7H",
    "DISCARD": "discard KS",
}


class Move(NamedTuple):
    """One step of a turn. `onto` is any one card of the meld that a lay-off joins.

    >>> str(Move.parse("Meld 9♥, th, 8H"))
    'meld 8H 9H 10H'
    """

    kind: Kind
    cards: Cards = 0
    onto: Card = 0

    def __str__(self) -> str:
        target = ["on", *names(self.onto & DECK)] if self.onto else []
        return " ".join([self.kind, *names(self.cards & DECK), *target])

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    @staticmethod
    def parse(text: str) -> "Move":
        if not isinstance(text, str) or len(text) > MAX_MOVE_LENGTH:
            raise MalformedMove(f"A move is text of at most {MAX_MOVE_LENGTH} characters, not {quote(text)}.")
        return _parse(text)


DRAW: Final = Move("draw")
TAKE: Final = Move("take")
DISCARD: Final = {card: Move("discard", card) for card in ALL_CARDS}


def layoff(card: Card, meld: Cards) -> Move:
    """A lay-off in the form that lists and records use: the meld is named by its first card."""
    return Move("layoff", card, meld & -meld)


# A long record repeats a few hundred moves, so opening it is mostly look-ups.
@lru_cache(maxsize=2048)
def _parse(text: str) -> Move:
    parts = words(text)
    try:
        match parts:
            case ["DRAW"]:
                return DRAW
            case ["TAKE"]:
                return TAKE
            case ["DISCARD", card]:
                return DISCARD[parse_card(card)]
            case ["MELD", *cards] if cards:
                return Move("meld", parse_cards(" ".join(cards)))
            case ["LAYOFF", card, "ON", onto] | ["LAY", "OFF", card, "ON", onto]:
                return Move("layoff", parse_card(card), parse_card(onto))
    except InvalidCard as error:
        raise MalformedMove(str(error)) from None
    if parts and parts[0] in _FORMS:
        raise MalformedMove(f"{quote(text)} is not a move. Write it like this: {_FORMS[parts[0]]}.")
    raise MalformedMove(f"{quote(text)} is not a move. The moves look like this: {'; '.join(_FORMS.values())}.")
