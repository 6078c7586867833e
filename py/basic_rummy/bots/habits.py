"""Bots that play by rules of thumb: the two lower levels and the baselines."""

from typing import Final

from basic_rummy.bots.reading import SHORT_HAND, neighbours, within_reach
from basic_rummy.bots.sure import sure_way_out
from basic_rummy.cards import DECK, Card, Cards, each, points, same_rank
from basic_rummy.melds import meld_book
from basic_rummy.moves import DISCARD, DRAW, TAKE, Move
from basic_rummy.plans import Plan, fullest, plans
from basic_rummy.turn import discardable
from basic_rummy.view import View

_LONGEST_WAIT: Final = 30


def best_plan(view: View, extra: Card = 0) -> Plan:
    options = plans(view, view.hand | extra)
    return options[0] if len(options) == 1 else fullest(options, view.rules)


class Eager:
    """Lays all that it can at once, takes only a card that it can lay, and throws its highest loose card."""

    def choose(self, view: View) -> Move:
        return self.rest_of_turn(view)[0] if view.has_drawn else self.pick_up(view)

    def pick_up(self, view: View) -> Move:
        plan = best_plan(view, view.pile[-1])
        return TAKE if plan.goes_out or not plan.left & view.pile[-1] else DRAW

    def rest_of_turn(self, view: View) -> tuple[Move, ...]:
        plan = best_plan(view)
        if not plan.left:
            return plan.moves
        lays = plan.goes_out or self.lays_now(view)
        best, best_score = 0, 0
        for card in each(discardable(view.rules, plan.left, view.taken)):
            score = self.wish_to_throw(view, plan, card)
            if not best or score > best_score:
                best, best_score = card, score
        return (*plan.moves, DISCARD[best]) if lays else (DISCARD[best],)

    def lays_now(self, view: View) -> bool:
        return True

    def wish_to_throw(self, view: View, plan: Plan, card: Card) -> int:
        loose = not card & within_reach(plan.left ^ card)
        return 20 * loose + points(card, view.rules.ace_value)


class Beginner(Eager):
    """Sees only the pairs that touch, and sheds cards with little thought for what they would cost."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def wish_to_throw(self, view: View, plan: Plan, card: Card) -> int:
        loose = not card & neighbours(plan.left ^ card)
        return 10 * loose + whim(self.seed, view.hand, card) % 14


class Builder(Eager):
    """Lays at once, but keeps the cards with the most ways to meld and does not throw a lay-off."""

    def pick_up(self, view: View) -> Move:
        way_out = sure_way_out(view)
        if way_out is not None:
            return way_out
        plan = best_plan(view, view.pile[-1])
        helps = not plan.left & view.pile[-1] and plan.left.bit_count() <= best_plan(view).left.bit_count()
        return TAKE if helps else DRAW

    def live_cards(self, view: View, plan: Plan) -> Cards:
        return DECK & ~(view.hand | sum(plan.melds) | sum(view.pile[-3:]))

    def wish_to_throw(self, view: View, plan: Plan, card: Card) -> int:
        book, kept, live = meld_book(view.rules.aces), plan.left ^ card, self.live_cards(view, plan)
        fits = book.layable(plan.melds)
        wish = points(card, view.rules.ace_value) - 30 * (card & fits != 0)
        # Two cards cannot meld and still leave a discard.
        if kept.bit_count() > 2 or not view.rules.discard_to_go_out:
            wish += 8 * (book.completing(kept)[0] & live).bit_count() + (within_reach(kept) & live).bit_count()
        bridges = fits & live
        return wish + 10 * ((bridges << 1 | bridges >> 1) & kept).bit_count()


class Casual(Builder):
    """Also sheds high cards sooner against a single rival, where the cards left in hand are all that a loss costs."""

    def wish_to_throw(self, view: View, plan: Plan, card: Card) -> int:
        caution = points(card, view.rules.ace_value) if len(view.hand_sizes) == 2 else 0
        return super().wish_to_throw(view, plan, card) + caution


class Hider(Builder):
    """Counts the cards, avoids feeding the next seat, and hides its melds until a rival is short of cards."""

    def __init__(self, alarm: int = SHORT_HAND, longest_wait: int = _LONGEST_WAIT) -> None:
        self.alarm = alarm
        self.longest_wait = longest_wait

    def lays_now(self, view: View) -> bool:
        threatened = any(size <= self.alarm for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
        # A turn with nothing laid is two events.
        waited = len(view.history) >= 2 * self.longest_wait
        return threatened or waited or len(view.stock_order) > 0 or view.stock_size == 0

    def live_cards(self, view: View, plan: Plan) -> Cards:
        return view.unseen

    def wish_to_throw(self, view: View, plan: Plan, card: Card) -> int:
        theirs = view.known[(view.seat + 1) % len(view.hand_sizes)]
        danger = 30 * (card & meld_book(view.rules.aces).completing(theirs)[0] != 0)
        danger += 6 * (theirs & (same_rank(card) | card << 1 | card >> 1) != 0)
        return super().wish_to_throw(view, plan, card) - danger


def whim(seed: int, hand: Cards, choice: int) -> int:
    """A number below 65,536 that looks random but is fixed by its arguments."""
    mixed = (seed * 1_000_003 + hand) * 1_000_003 + choice
    for _ in range(2):
        mixed = (mixed ^ mixed >> 29) * 0x9E3779B97F4A7C15 % (1 << 64)
    return mixed >> 48
