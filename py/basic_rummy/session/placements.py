"""Turn "these cards, put there" into moves, and list every such placement that is legal."""

from typing import Final, NamedTuple

from basic_rummy.cards import NAME, Cards, each, names, parse_card, pretty
from basic_rummy.errors import IllegalMove
from basic_rummy.melds import meld_book
from basic_rummy.moves import DISCARD, Move
from basic_rummy.plans import Plan, extensions, fullest, plans
from basic_rummy.session import Json
from basic_rummy.session.arrangement import Grouping, group
from basic_rummy.turn import meld_holding
from basic_rummy.view import View

PILE: Final = "pile"
TABLE: Final = "table"
PICK_UP_FROM: Final = {"draw": "stock", "take": PILE}


class Placement(NamedTuple):
    """`target` is the pile, the open table, or the first card of a meld."""

    cards: Cards
    target: str
    label: str
    moves: tuple[Move, ...]
    warning: str | None = None

    def describe(self) -> Json:
        return {"cards": names(self.cards), "target": self.target, "label": self.label, "warning": self.warning}


def meld_target(meld: Cards) -> str:
    return NAME[meld & -meld]


def placements(view: View, grouping: Grouping) -> list[Placement]:
    legal = view.legal_moves()
    if not legal or not view.has_drawn:
        return []
    found = [Placement(move.cards, TABLE, "Meld", (move,)) for move in legal if move.kind == "meld"]
    by_cards: dict[Cards, list[Plan]] = {}
    for plan in plans(view, view.hand)[1:]:
        if not plan.new_melds and len(grown := set(plan.melds) - set(view.melds)) == 1:
            target = meld_target(grown.pop() & ~view.hand)
            found.append(Placement(view.hand ^ plan.left, target, "Lay off", plan.moves))
        else:
            by_cards.setdefault(view.hand ^ plan.left, []).append(plan)
    covered = {placement.cards for placement in found}
    for cards, ways in by_cards.items():
        # With two ways to lay the same cards, the choice is the player's, one meld at a time.
        if cards not in covered and len(ways) == 1:
            found.append(Placement(cards, TABLE, "Lay down" if ways[0].new_melds else "Lay off", ways[0].moves))
    for meld in grouping.melds:
        if (move := Move("meld", meld)) in legal:
            found += [Placement(card, TABLE, f"Meld all {meld.bit_count()}", (move,)) for card in each(meld)]
    for move in legal:
        if move.kind == "discard":
            wasted = move.cards in covered and move.cards != view.hand
            warning = f"The {pretty(move.cards)} could be laid off. Discard it anyway?" if wasted else None
            found.append(Placement(move.cards, PILE, "Discard", (move,), warning))
    return found


def shortcut(view: View) -> tuple[str, tuple[Move, ...]] | None:
    """The one-tap action: go out, or else lay all that can be laid."""
    if not view.legal_moves() or not view.has_drawn:
        return None
    plan = fullest(plans(view, view.hand), view.rules)
    if plan.goes_out:
        return "Go out", plan.moves + ((DISCARD[plan.left],) if plan.left else ())
    return ("Lay all", plan.moves) if plan.moves else None


def moves_for(view: View, cards: Cards, target: str) -> tuple[Move, ...]:
    """The moves that a placement means. An illegal one gives the moves that were tried, so the rules can say why."""
    if not cards:
        raise IllegalMove("Select cards from your hand first.")
    legal = [placement for placement in placements(view, group(view)) if placement.cards == cards]
    for placement in legal:
        if placement.target == target:
            return placement.moves
    if target == PILE:
        if cards.bit_count() > 1:
            raise IllegalMove("Discard one card only.")
        return (DISCARD[cards],)
    if target == TABLE:
        layoffs = [placement for placement in legal if placement.target != PILE]
        if len(layoffs) > 1:
            raise IllegalMove(f"{pretty(cards)} fits more than one meld. Choose which.")
        return layoffs[0].moves if layoffs else (Move("meld", cards),)
    return _attempted_layoffs(view, cards, parse_card(target))


def _attempted_layoffs(view: View, cards: Cards, onto: Cards) -> tuple[Move, ...]:
    """The cards that fit go first, so the refusal names one that does not."""
    meld = meld_holding(view.melds, onto)
    fitting = extensions(meld_book(view.rules.aces), meld, cards) if meld else {}
    most = max(fitting, key=int.bit_count, default=0)
    return fitting.get(most, ()) + tuple(Move("layoff", card, onto) for card in each(cards & ~most))
