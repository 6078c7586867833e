"""Moves and lists of cards in a player's words."""

from collections.abc import Sequence

from basic_rummy.cards import Cards, each, pretty, rank_of
from basic_rummy.melds import is_group
from basic_rummy.moves import Move
from basic_rummy.turn import meld_holding
from basic_rummy.view import View


def listed(cards: Cards, conjunction: str) -> str:
    """'the 6♥, 8♣ or 9♥'."""
    return f"the {series([pretty(card) for card in sorted(each(cards), key=rank_of)], conjunction)}"


def named(cards: Cards) -> str:
    """'the 7♥' for one card, and '7♥ 8♥' for more."""
    return f"the {pretty(cards)}" if cards.bit_count() == 1 else pretty(cards)


def named_meld(meld: Cards) -> str:
    return f"the {'group' if is_group(meld) else 'run'} {pretty(meld)}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def describe(view: View, moves: Sequence[Move]) -> str:
    """A draw choice or the rest of a turn, as an instruction."""
    if moves[0].kind == "take":
        return f"Take {named(view.upcard)}."
    if moves[0].kind == "draw":
        ends = not view.stock_size and view.rules.empty_stock == "end"
        return "Draw from the empty stock, which ends the deal." if ends else "Draw from the stock."
    steps = _lays(view, moves)
    if moves[-1].kind != "discard":
        return capitalised(f"{', '.join(steps)}.")
    discard = f"discard {named(moves[-1].cards)}."
    return capitalised(f"{', '.join(steps)}, then {discard}" if steps else discard)


def _lays(view: View, moves: Sequence[Move]) -> list[str]:
    """New melds make one step, and so do all the lay-offs on one meld."""
    new = [move.cards for move in moves if move.kind == "meld"]
    added = dict.fromkeys([*view.melds, *new], 0)
    for move in moves:
        if move.kind == "layoff":
            grown = {meld | cards: meld for meld, cards in added.items()}
            added[grown[meld_holding(tuple(grown), move.onto)]] |= move.cards
    steps = [f"lay {series([pretty(meld) for meld in new], 'and')}"] if new else []
    return steps + [f"lay off {named(cards)} on {pretty(meld)}" for meld, cards in added.items() if cards]


def series(items: Sequence[str], conjunction: str) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
