"""Why to take the upcard, or to draw from the stock."""

from basic_rummy.bots.estimates import estimates
from basic_rummy.cards import Card, points
from basic_rummy.coach import facts
from basic_rummy.coach.choices import Finish, played_out
from basic_rummy.coach.facts import Fact
from basic_rummy.coach.grades import NEAR_TIE
from basic_rummy.coach.outlook import Outlook
from basic_rummy.coach.why_discard import prospects
from basic_rummy.coach.why_lay import urgency
from basic_rummy.moves import DRAW, TAKE, Move
from basic_rummy.plans import fullest
from basic_rummy.turn import meld_holding
from basic_rummy.view import View


def why_draw(view: View, best: Move, gain: float) -> list[Fact]:
    """What speaks for one pile, which the expert rates `gain` points above the other."""
    outlook = Outlook.of(view)
    if best == TAKE and outlook.goes_out_with(view.upcard):
        return [facts.PutsYouOut(view.upcard)]
    if not view.stock_size and view.rules.empty_stock == "end":
        found: list[Fact] = [facts.EndsDeal(view.hand, points(view.hand, view.rules.ace_value))]
        found += _use_of(view, outlook, view.upcard) if best == TAKE else []
    else:
        found = _why_take(view, outlook) if best == TAKE else _why_stock(view, outlook)
    if gain < NEAR_TIE:
        return [*found, facts.CloseCall(0)]
    return found or [facts.Judgement(0)]


def _why_take(view: View, outlook: Outlook) -> list[Fact]:
    upcard = view.upcard
    if use := _use_of(view, outlook, upcard):
        return use
    taken = played_out(view, [TAKE]).view(view.seat)
    then = Finish(taken, estimates(taken)[0].moves)
    found = prospects(then.outlook, upcard) if upcard & then.outlook.unmatched else []
    saving = points(then.discard, view.rules.ace_value) - points(upcard, view.rules.ace_value)
    if saving > 1:
        found += [facts.Swaps(upcard, then.discard, saving), *([] if found else urgency(view))]
    found = found or _comes_round(view, outlook, TAKE)
    next_card = _next_card(view)
    if not found and next_card and not outlook.is_helped_by(next_card):
        return [facts.NextInStock(next_card), _no_help(outlook, next_card)]
    return found


def _why_stock(view: View, outlook: Outlook) -> list[Fact]:
    upcard_helps = outlook.is_helped_by(view.upcard)
    against: list[Fact] = [] if upcard_helps else [_no_help(outlook, view.upcard)]
    must_be_kept = [facts.MustBeKept(view.upcard)] if against and not view.rules.throw_back else []
    if next_card := _next_card(view):
        if use := _use_of(view, outlook, next_card):
            return [facts.NextInStock(next_card), *use]
        return [*against, *(_comes_round(view, outlook, DRAW) or must_be_kept)]
    if outlook.finishers and not outlook.goes_out_with(view.upcard):
        return [*against, facts.DrawChances(outlook.finishers, outlook.supply, to_go_out=True)]
    if upcard_helps:
        return []
    if outlook.helpers:
        return [*against, facts.DrawChances(outlook.helpers, outlook.supply, to_go_out=False)]
    return [*against, *must_be_kept]


def _comes_round(view: View, outlook: Outlook, pick_up: Move) -> list[Fact]:
    """Taking the upcard leaves one more card in the stock, which changes the one that reaches the seat next turn."""
    if len(view.stock_order) <= view.players:
        return []
    after_take, after_draw = view.stock_order[view.players - 1 : view.players + 1]
    card, other = (after_take, after_draw) if pick_up == TAKE else (after_draw, after_take)
    return [facts.ComesRound(card)] if _use_of(view, outlook, card) and not outlook.is_helped_by(other) else []


def _next_card(view: View) -> Card:
    """The card that a draw would bring, if the seat can know it."""
    if view.stock_size:
        return view.stock_order[0] if view.stock_order else 0
    return view.pile[0] if view.rules.empty_stock == "turn" else 0


def _use_of(view: View, outlook: Outlook, card: Card) -> list[Fact]:
    if outlook.goes_out_with(card):
        return [facts.PutsYouOut(card)]
    plan = fullest(outlook.plans_with(card), view.rules)
    meld = meld_holding(plan.melds, card)
    if not meld or not outlook.is_helped_by(card):
        return []
    onto = meld & sum(view.melds)
    if not onto:
        return [facts.MakesMeld(card, meld)]
    company = meld & view.hand
    # Cards that could be laid anyway are worth naming only if this one needs them as a link.
    if card & outlook.book.fits[onto] and company & ~outlook.unmatched:
        company = 0
    return [facts.LaysOff(card, onto, company)]


def _no_help(outlook: Outlook, card: Card) -> Fact:
    return facts.NoHelp(card, fits=any(not plan.left & card for plan in outlook.plans_with(card)))
