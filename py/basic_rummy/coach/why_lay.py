"""Why to lay cards down, or to hold them back."""

from typing import Final

from basic_rummy.cards import Cards, points
from basic_rummy.coach import facts
from basic_rummy.coach.choices import Finish
from basic_rummy.coach.facts import Fact
from basic_rummy.rules import IDLE_ROUNDS
from basic_rummy.view import View

_FEW_CARDS: Final = 3
_FEW_ROUNDS: Final = 2


def why_lay(best: Finish, other: Finish) -> list[Fact]:
    """What speaks for laying as `best` does and not as `other` does."""
    view = best.view
    held, extra = other.laid & best.kept, best.laid & ~other.laid
    opened = _layoffs_for_rivals(other) & ~_layoffs_for_rivals(best)
    if points(best.laid, view.rules.ace_value) > points(other.laid, view.rules.ace_value):
        opens_nothing = not _layoffs_for_rivals(best) & ~best.outlook.book.layable(view.melds)
        sheds = facts.Sheds(extra, points(extra, view.rules.ace_value), opens_nothing)
        return [sheds, *(urgency(view) or _rule_that_favours_laying(best, other))]
    if extra or not held:
        fewer = _layoffs_for_rivals(best).bit_count() < _layoffs_for_rivals(other).bit_count()
        return [facts.OpensLess(best.laid, opened)] if fewer else []
    if can_go_rummy(view) and not best.laid and not _laid_this_turn(view):
        return [facts.KeepsRummyAlive(held)]
    if opened:
        return [facts.WouldOpen(held, opened)]
    unmatched = best.outlook.unmatched
    return [] if held & unmatched else [facts.Hides(held, best.kept.bit_count(), unmatched.bit_count())]


def can_go_rummy(view: View) -> bool:
    return view.rules.rummy_doubles and not view.laid_before[view.seat]


def urgency(view: View) -> list[Fact]:
    """A sign that the deal may end soon, which makes points in hand matter."""
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    if fewest <= _FEW_CARDS:
        return [facts.Threat(0, fewest)]
    if view.rules.empty_stock == "end" and view.stock_size < _FEW_ROUNDS * view.players:
        return [facts.StockRunsOut(0, view.stock_size)]
    return []


def _rule_that_favours_laying(best: Finish, other: Finish) -> list[Fact]:
    view = best.view
    turns_left = IDLE_ROUNDS * view.players - view.idle_turns
    if turns_left <= _FEW_ROUNDS * view.players and not other.laid and not _laid_this_turn(view):
        return [facts.StalemateNears(0, turns_left)]
    if len(best.outlook.melds) > len(other.outlook.melds):
        if view.rules.one_meld_a_turn:
            return [facts.OneMeldATurn(0)]
        if view.rules.meld_before_layoff and not view.has_melded and not other.laid:
            return [facts.AllowsLayoffs(0)]
    return []


def _laid_this_turn(view: View) -> bool:
    return view.history[-1].move.kind in ("meld", "layoff")


def _layoffs_for_rivals(finish: Finish) -> Cards:
    """The cards that fit the table, and that a rival could hold or draw."""
    view, outlook = finish.view, finish.outlook
    return outlook.book.layable(outlook.melds) & (view.unseen | sum(view.known) | outlook.supply.cards) & ~view.hand
