"""What the player on turn may do, and why anything else is refused."""

from typing import Protocol

from basic_rummy.cards import DECK, SUIT, SUIT_STRIDE, Card, Cards, each, pretty, suit_of
from basic_rummy.melds import is_group, meld_book
from basic_rummy.moves import DISCARD, DRAW, TAKE, Move, layoff
from basic_rummy.rules import Rules


class Turn(Protocol):
    """The facts that decide what is legal. A deal and the mover's view both have them."""

    @property
    def rules(self) -> Rules: ...
    @property
    def hand(self) -> Cards: ...
    @property
    def melds(self) -> tuple[Cards, ...]: ...
    @property
    def has_drawn(self) -> bool: ...
    @property
    def taken(self) -> Card: ...
    @property
    def has_melded(self) -> bool: ...
    @property
    def melds_this_turn(self) -> int: ...


def may_meld(rules: Rules, melds_this_turn: int) -> bool:
    return not (rules.one_meld_a_turn and melds_this_turn)


def may_lay_off(rules: Rules, has_melded: bool) -> bool:
    return has_melded or not rules.meld_before_layoff


def may_leave(rules: Rules, left: Cards) -> bool:
    """Whether laying down may leave these cards in hand."""
    return left != 0 or not rules.discard_to_go_out


def discardable(rules: Rules, hand: Cards, taken: Card) -> Cards:
    return hand if rules.throw_back or hand == taken else hand & ~taken


def legal_moves(turn: Turn) -> list[Move]:
    if not turn.has_drawn:
        return [DRAW, TAKE]
    rules, hand = turn.rules, turn.hand
    book = meld_book(rules.aces)
    moves = []
    if may_meld(rules, turn.melds_this_turn):
        moves += [Move("meld", meld) for meld in book.within(hand) if may_leave(rules, hand ^ meld)]
    if may_lay_off(rules, turn.has_melded):
        for meld in turn.melds:
            if fitting := book.fits[meld] & hand:
                moves += [layoff(card, meld) for card in each(fitting) if may_leave(rules, hand ^ card)]
    moves += [DISCARD[card] for card in each(discardable(rules, hand, turn.taken))]
    return moves


def meld_holding(melds: tuple[Cards, ...], card: Card) -> Cards:
    return next((meld for meld in melds if meld & card), 0)


def refusal(turn: Turn, move: Move) -> str | None:
    """Why the move is illegal, in a player's words, or None if it is legal."""
    kind, cards, onto = move
    if move in (DRAW, TAKE):
        return "You have already drawn this turn." if turn.has_drawn else None
    if not _well_formed(move):
        return "That is not a move. Make moves with Move.parse, or pick them from the legal moves."
    if not turn.has_drawn:
        return "Draw from the stock or take the top discard first."
    if missing := cards & ~turn.hand:
        return f"You don't hold the {pretty(missing)}."
    if kind == "discard":
        if cards & discardable(turn.rules, turn.hand, turn.taken):
            return None
        return f"You just took the {pretty(cards)}, so you can't discard it this turn."
    reason = _meld_refusal(turn, cards) if kind == "meld" else _layoff_refusal(turn, cards, onto)
    if reason is None and not may_leave(turn.rules, turn.hand ^ cards):
        return "Keep one card to discard: every turn ends with a discard."
    return reason


def _well_formed(move: Move) -> bool:
    kind, cards, onto = move
    if type(cards) is not int or type(onto) is not int or (cards | onto) & ~DECK:
        return False
    if kind == "meld":
        return cards != 0 and onto == 0
    return kind in ("discard", "layoff") and cards.bit_count() == 1 and onto.bit_count() == (kind == "layoff")


def _meld_refusal(turn: Turn, cards: Cards) -> str | None:
    if cards in meld_book(turn.rules.aces).fits:
        return None if may_meld(turn.rules, turn.melds_this_turn) else "You may lay only one meld a turn."
    if cards.bit_count() < 3:
        return "A meld needs at least three cards."
    if cards & ~(SUIT << suit_of(cards) * SUIT_STRIDE):
        return f"{pretty(cards)} is not a meld: a run is all one suit, and a group is all one rank."
    return _ace_refusal(turn.rules, cards) or f"{pretty(cards)} is not a run: it has a gap."


def _layoff_refusal(turn: Turn, card: Card, onto: Card) -> str | None:
    meld = meld_holding(turn.melds, onto)
    if not meld:
        return f"No meld on the table has the {pretty(onto)}."
    if not card & meld_book(turn.rules.aces).fits[meld]:
        kind = "group" if is_group(meld) else "run"
        return _ace_refusal(turn.rules, meld | card) or f"The {pretty(card)} doesn't fit the {kind} {pretty(meld)}."
    if not may_lay_off(turn.rules, turn.has_melded):
        return "Lay a meld of your own before you lay off."
    return None


def _ace_refusal(rules: Rules, cards: Cards) -> str | None:
    if cards not in meld_book("round").fits:
        return None
    if rules.aces == "low":
        return "Aces are low, so an ace can't follow a king."
    return "An ace is high or low, so a run can't go round the corner from king to two."
