"""The first lesson: one short scripted deal, played on the real engine."""

from typing import Final

from basic_rummy.cards import ALL_CARDS, NAME, names
from basic_rummy.deal import Deal
from basic_rummy.moves import Move
from basic_rummy.session import Json
from basic_rummy.session.placements import PICK_UP_FROM

_YOURS: Final = "7H 8H 9H QC QD 4S 5S 5D KC 2H"
_THEIRS: Final = "2D 3D 4D KS JH 8S 7C 10D 6C AS"
_UPCARD_THEN_STOCK: Final = "10C 9C QS JC 6S"

# Each move of the deal, with what to tell the person when it is theirs.
_SCRIPT: Final = tuple(
    (Move.parse(move), words)
    for move, words in (
        ("draw", "Your aim is to empty your hand. Every turn starts with a draw: tap the stock."),
        ("meld 7H 8H 9H", "Three or more in a row of one suit make a run. Select 7♥ 8♥ 9♥ and tap Meld."),
        ("discard KC", "Every turn ends with a discard. The K♣ matches nothing: select it and tap Discard."),
        ("draw", ""),
        ("meld 2D 3D 4D", ""),
        ("discard QS", ""),
        ("take", "You may take the top discard instead of drawing. The Q♠ joins your queens: tap it."),
        ("meld QC QD QS", "Three or four of one rank make a group. Select your queens and tap Meld."),
        ("layoff 5D on 2D", "You can add to anyone's meld. Select the 5♦ and lay it off on 2♦ 3♦ 4♦."),
        ("discard 9C", "Cards left in your hand will count against you, so discard the high 9♣."),
        ("draw", ""),
        ("discard JC", ""),
        ("draw", "A 3♠ or 6♠ would finish your run. The J♣ is no help, so draw from the stock."),
        ("meld 4S 5S 6S", "There it is. Meld 4♠ 5♠ 6♠."),
        ("discard 2H", "Discard your last card to go out and win the deal."),
    )
)

SCORING: Final = (
    "Going out scores every card left in the other hands: an ace is 1, a number card its number, "
    "and a jack, queen or king 10. That is the whole game."
)


def lesson_deck() -> list[str]:
    dealt = [name for pair in zip(_YOURS.split(), _THEIRS.split(), strict=True) for name in pair]
    top = dealt + _UPCARD_THEN_STOCK.split()
    return top + [NAME[card] for card in ALL_CARDS if NAME[card] not in top]


def next_step(deal: Deal) -> tuple[Move, str] | None:
    """The scripted move and its words, while the deal is the lesson's and has kept to the script."""
    played = [event.move for event in deal.history]
    on_script = played == [move for move, _ in _SCRIPT[: len(played)]]
    if deal.result or not on_script or [NAME[card] for card in deal.deck] != lesson_deck():
        return None
    return _SCRIPT[len(played)] if (deal.players, deal.dealer) == (2, 1) and len(played) < len(_SCRIPT) else None


def describe_step(deal: Deal) -> Json | None:
    step = next_step(deal)
    if step is None or not step[1]:
        return None
    move, words = step
    return {"text": words, "cards": names(move.cards), "pile": PICK_UP_FROM.get(move.kind)}
