"""Plain counts about a hand between turns: what is matched, what is waiting, and which cards would help."""

from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

from basic_rummy.cards import Card, Cards, each
from basic_rummy.melds import meld_book
from basic_rummy.plans import Plan, fullest, plans
from basic_rummy.view import View


class Supply(NamedTuple):
    """The cards that a later draw could bring, and where they are."""

    cards: Cards
    place: Literal["unseen", "stock", "pile"]


def supply_of(view: View) -> Supply:
    if view.stock_order:
        return Supply(sum(view.stock_order), "stock")
    if view.stock_size:
        return Supply(view.unseen, "unseen")
    return Supply(0 if view.rules.empty_stock == "end" else sum(view.pile), "pile")


class Outlook:
    """A hand and a table, with a draw to come."""

    def __init__(self, view: View, hand: Cards, melds: tuple[Cards, ...], has_melded: bool) -> None:
        self.hand, self.melds, self.has_melded = hand, melds, has_melded
        self.supply = supply_of(view)
        self.book = meld_book(view.rules.aces)
        self._next_turn = view._replace(melds=melds, melds_this_turn=0, melded=(has_melded,) * view.players)
        # A card is matched even if laying it would take more than one turn.
        self._in_time = self._next_turn._replace(rules=replace(view.rules, one_meld_a_turn=False))
        freely = self._in_time._replace(rules=replace(self._in_time.rules, discard_to_go_out=False))
        self.matching = fullest(plans(freely, hand), view.rules)
        self.unmatched = self.matching.left

    @classmethod
    def of(cls, view: View) -> "Outlook":
        return cls(view, view.hand, view.melds, view.has_melded)

    def plans_with(self, card: Card) -> list[Plan]:
        return plans(self._in_time, self.hand | card)

    def is_helped_by(self, card: Card) -> bool:
        """Whether fewer cards would be unmatched after drawing this one and discarding."""
        return any(plan.left.bit_count() <= self.unmatched.bit_count() for plan in self.plans_with(card))

    def goes_out_with(self, card: Card) -> bool:
        return any(plan.goes_out for plan in plans(self._next_turn, self.hand | card))

    @cached_property
    def helpers(self) -> Cards:
        return sum(filter(self.is_helped_by, each(self.supply.cards)))

    @cached_property
    def finishers(self) -> Cards:
        return sum(filter(self.goes_out_with, each(self.supply.cards)))

    def finishing_cards(self) -> Cards:
        """The unmatched cards that some finisher would let the seat lay."""
        used = 0
        for card in each(self.finishers):
            used |= ~fullest(plans(self._next_turn, self.hand | card), self._next_turn.rules).left
        return used & self.unmatched

    def pairs(self, card: Card, among: Cards, needing: Cards) -> tuple[Cards, Cards]:
        """The cards `among` these that make a meld with this card and one of `needing`, and the ones needed."""
        partners = needed = 0
        for partner in each(among & ~card):
            for meld in self.book.within(card | partner | needing & ~self.hand):
                if meld.bit_count() == 3 and meld & card and meld & partner:
                    partners |= partner
                    needed |= meld ^ card ^ partner
        return partners, needed

    def bridge(self, card: Card) -> tuple[Card, Cards]:
        """A card still to come that would link this one to a run, and that run. Zeros if there is none."""
        fits = self.book.fits
        for run in self.matching.melds:
            for link in each(fits[run] & self.supply.cards):
                if card & fits[run | link] & ~fits[run] and (run in self.melds or run & self.hand == run):
                    return link, run
        return 0, 0

    def outs(self, card: Card) -> Cards:
        """The cards still to come that would match this unmatched one."""
        return self.pairs(card, self.unmatched, self.helpers)[1] | self.bridge(card)[0]
