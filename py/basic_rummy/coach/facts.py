"""The things that a reason can say. Each fact holds all that its sentence claims, so that a test can check it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Final

from basic_rummy.cards import Card, Cards, pretty
from basic_rummy.coach.outlook import Supply
from basic_rummy.coach.wording import capitalised, counted, listed, named, named_meld
from basic_rummy.view import View

_MOST_CARDS_NAMED: Final = 4
_WHERE: Final = {"unseen": "still unseen", "stock": "in the stock", "pile": "in the pile that becomes the next stock"}
_CARDS_IN: Final = {"unseen": "unseen cards", "stock": "cards in the stock", "pile": "cards in the pile"}


@dataclass(eq=False, repr=False)
class Fact(ABC):
    """Equality and repr are written once here: generating them for forty classes slows the page's start."""

    cards: Cards
    """The cards that the fact is about."""

    @abstractmethod
    def sentence(self, view: View) -> str: ...

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), self.cards))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


def _rival(view: View, among_several: str) -> str:
    return "your opponent" if view.players == 2 else among_several


def _would(outs: Cards, supply: Supply, effect: str) -> str:
    number = outs.bit_count()
    if number > _MOST_CARDS_NAMED:
        return f"{number} of the {supply.cards.bit_count()} {_CARDS_IN[supply.place]} would {effect}"
    subject = {1: "it is", 2: "both are"}.get(number, "all are")
    return f"{listed(outs, 'or')} would {effect}, and {subject} {_WHERE[supply.place]}"


def _hold(cards: Cards) -> str:
    if cards.bit_count() > _MOST_CARDS_NAMED:
        return f"Hold back {cards.bit_count()} cards that you could lay"
    return f"Hold {named(cards)} back"


# Picking a card up


class PutsYouOut(Fact):
    def sentence(self, view: View) -> str:
        return f"With {named(self.cards)} you can go out this turn."


@dataclass(eq=False, repr=False)
class MakesMeld(Fact):
    meld: Cards

    def sentence(self, view: View) -> str:
        return f"The {pretty(self.cards)} gives you {named_meld(self.meld)}."


@dataclass(eq=False, repr=False)
class LaysOff(Fact):
    onto: Cards
    along_with: Cards

    def sentence(self, view: View) -> str:
        company = f", along with your {pretty(self.along_with)}" if self.along_with else ""
        return f"The {pretty(self.cards)} can be laid off on {pretty(self.onto)}{company}."


@dataclass(eq=False, repr=False)
class NoHelp(Fact):
    fits: bool
    """Whether the card could be laid at all, if only in place of others."""

    def sentence(self, view: View) -> str:
        if self.fits:
            return f"You could lay {named(self.cards)}, but would have just as many unmatched cards."
        return f"The {pretty(self.cards)} gives you nothing to lay."


class NextInStock(Fact):
    def sentence(self, view: View) -> str:
        if view.stock_size:
            return f"The stock is the old pile turned over, so its next card is {named(self.cards)}."
        return f"Drawing turns the pile over and gives you its bottom card, {named(self.cards)}."


class ComesRound(Fact):
    def sentence(self, view: View) -> str:
        others = "your opponent draws" if view.players == 2 else "the others all draw"
        return (
            f"The stock's order is known: if {others}, {named(self.cards)} comes to you next turn, and you can lay it."
        )


@dataclass(eq=False, repr=False)
class DrawChances(Fact):
    supply: Supply
    to_go_out: bool

    def sentence(self, view: View) -> str:
        effect = "put you out" if self.to_go_out else "give you more to lay"
        return f"A draw might do better: {_would(self.cards, self.supply, effect)}."


class MustBeKept(Fact):
    def sentence(self, view: View) -> str:
        return "You would have to keep it this turn, while a card from the stock can be thrown straight away."


@dataclass(eq=False, repr=False)
class Swaps(Fact):
    discard: Card
    saving: int

    def sentence(self, view: View) -> str:
        saving = counted(self.saving, "point")
        return f"Swapping {named(self.discard)} for {named(self.cards)} takes {saving} off your hand."


@dataclass(eq=False, repr=False)
class EndsDeal(Fact):
    points: int

    def sentence(self, view: View) -> str:
        return f"A draw ends the deal, and the lowest hand wins: yours counts {counted(self.points, 'point')}."


# Laying down or holding back


@dataclass(eq=False, repr=False)
class GoesOut(Fact):
    doubled: bool

    def sentence(self, view: View) -> str:
        bonus = ", and going out in one turn counts double" if self.doubled else ""
        return f"That empties your hand and wins the deal{bonus}."


@dataclass(eq=False, repr=False)
class Sheds(Fact):
    points: int
    opens_nothing: bool

    def sentence(self, view: View) -> str:
        safety = f", and gives {_rival(view, 'the others')} no new lay-off" if self.opens_nothing else ""
        return f"Laying {named(self.cards)} takes {counted(self.points, 'point')} off your hand{safety}."


@dataclass(eq=False, repr=False)
class Threat(Fact):
    fewest_cards: int

    def sentence(self, view: View) -> str:
        return capitalised(f"{_rival(view, 'an opponent')} has only {counted(self.fewest_cards, 'card')} left.")


@dataclass(eq=False, repr=False)
class StockRunsOut(Fact):
    stock_size: int

    def sentence(self, view: View) -> str:
        left = f"has only {counted(self.stock_size, 'card')} left" if self.stock_size else "is empty"
        return f"The stock {left}, and the lowest hand wins when it ends the deal."


@dataclass(eq=False, repr=False)
class StalemateNears(Fact):
    turns: int

    def sentence(self, view: View) -> str:
        return f"The deal is a stalemate if nobody lays a card within {counted(self.turns, 'turn')}."


class OneMeldATurn(Fact):
    def sentence(self, view: View) -> str:
        return "You may lay only one meld a turn, so they can't all wait for the end."


class AllowsLayoffs(Fact):
    def sentence(self, view: View) -> str:
        return "Your first meld also allows you to lay off."


@dataclass(eq=False, repr=False)
class WouldOpen(Fact):
    layoffs: Cards

    def sentence(self, view: View) -> str:
        many = self.layoffs.bit_count() > _MOST_CARDS_NAMED
        opened = f"{self.layoffs.bit_count()} more cards" if many else listed(self.layoffs, "or")
        them = "it" if self.cards.bit_count() == 1 else "them"
        return f"{_hold(self.cards)}: laying {them} would let {_rival(view, 'others')} lay off {opened}."


@dataclass(eq=False, repr=False)
class OpensLess(Fact):
    layoffs: Cards

    def sentence(self, view: View) -> str:
        return f"Laid this way, the table has no place for {listed(self.layoffs, 'or')}, which others might lay off."


class KeepsRummyAlive(Fact):
    def sentence(self, view: View) -> str:
        return "Lay nothing yet: going out all in one turn counts double."


@dataclass(eq=False, repr=False)
class Hides(Fact):
    hand_size: int
    unmatched: int

    def sentence(self, view: View) -> str:
        if self.hand_size - self.unmatched < 3:
            return f"{_hold(self.cards)}: there is time to lay off later, and your hand looks further from going out."
        unmatched = {0: "all are matched", 1: "only 1 is unmatched"}.get(
            self.unmatched, f"only {self.unmatched} are unmatched"
        )
        return f"{_hold(self.cards)} to hide your progress: you show {self.hand_size} cards, but {unmatched}."


# Choosing a discard


class OnlyDiscard(Fact):
    def sentence(self, view: View) -> str:
        return f"You can't throw back the card that you took, so it has to be {named(self.cards)}."


@dataclass(eq=False, repr=False)
class Spare(Fact):
    costliest: bool

    def sentence(self, view: View) -> str:
        if self.costliest:
            return f"The {pretty(self.cards)} is not close to a meld, and no other unmatched card counts more."
        return f"The {pretty(self.cards)} is not close to a meld."


@dataclass(eq=False, repr=False)
class Stranded(Fact):
    gone: Cards

    def sentence(self, view: View) -> str:
        return f"Give up on {pretty(self.cards)}: you can't draw {listed(self.gone, 'or')} from this stock."


class TooFewToMeld(Fact):
    def sentence(self, view: View) -> str:
        return "Two cards can't make a meld and leave a discard, so only lay-offs can get you out."


@dataclass(eq=False, repr=False)
class InMeld(Fact):
    meld: Cards

    def sentence(self, view: View) -> str:
        return f"Keep {named(self.cards)}: it is part of {named_meld(self.meld)}."


@dataclass(eq=False, repr=False)
class FitsTable(Fact):
    onto: Cards

    def sentence(self, view: View) -> str:
        return f"Don't throw {named(self.cards)}: it fits {pretty(self.onto)} on the table."


@dataclass(eq=False, repr=False)
class Finishers(Fact):
    outs: Cards
    supply: Supply

    def sentence(self, view: View) -> str:
        return f"Keep {named(self.cards)}: {_would(self.outs, self.supply, 'then put you out')}."


@dataclass(eq=False, repr=False)
class Waiting(Fact):
    outs: Cards
    supply: Supply

    def sentence(self, view: View) -> str:
        opening = "Keep" if view.has_drawn else "You would hold"
        return f"{opening} {pretty(self.cards)}: {_would(self.outs, self.supply, 'make a meld')}."


@dataclass(eq=False, repr=False)
class OneAway(Fact):
    link: Card
    run: Cards
    supply: Supply

    def sentence(self, view: View) -> str:
        opening = f"Keep {named(self.cards)}" if view.has_drawn else f"The {pretty(self.cards)} is nearly a fit"
        return f"{opening}: {_would(self.link, self.supply, f'join it to {pretty(self.run)}')}."


@dataclass(eq=False, repr=False)
class Risky(Fact):
    picked_up: Cards
    completes: bool

    def sentence(self, view: View) -> str:
        danger = "would give them a meld" if self.completes else "is a risky discard"
        rival = capitalised(_rival(view, "the next player"))
        return f"{rival} picked up {listed(self.picked_up, 'and')}, so {named(self.cards)} {danger}."


@dataclass(eq=False, repr=False)
class Unwanted(Fact):
    shunned: Card
    thrown: bool
    """Whether the next player discarded that card, or only passed it over."""

    def sentence(self, view: View) -> str:
        rival = capitalised(_rival(view, "the next player"))
        action = "threw away" if self.thrown else "passed over"
        return f"{rival} {action} {named(self.shunned)}, so is less likely to want {named(self.cards)}."


@dataclass(eq=False, repr=False)
class Safer(Fact):
    ways: int
    other: Card
    other_ways: int

    def sentence(self, view: View) -> str:
        rival = _rival(view, "the next player")
        if not self.ways:
            return (
                f"The {pretty(self.cards)} is safer than {named(self.other)}: {rival} can't hold a pair to go with it."
            )
        ways = f"{counted(self.ways, 'pair')} that {rival} might hold would meld with it, against {self.other_ways}"
        return f"The {pretty(self.cards)} is safer than {named(self.other)}: {ways}."


@dataclass(eq=False, repr=False)
class Costlier(Fact):
    points: int
    other: Card
    other_points: int

    def sentence(self, view: View) -> str:
        counts = f"{named(self.cards)} counts {self.points} and {named(self.other)} counts {self.other_points}"
        return f"If someone else goes out, {counts} against you."


@dataclass(eq=False, repr=False)
class MoreRoom(Fact):
    ways: int
    other: Card
    other_ways: int

    def sentence(self, view: View) -> str:
        ways = f"{counted(self.ways, 'way')} to meld it"
        other = f"{self.other_ways or 'none'} for {named(self.other)}"
        return f"The {pretty(self.cards)} has better prospects: {ways}, against {other}."


@dataclass(eq=False, repr=False)
class LikelierLayoff(Fact):
    ways: int
    other: Card
    other_ways: int

    def sentence(self, view: View) -> str:
        ways = f"{counted(self.ways, 'meld')} that it would fit can still be made"
        other = f"{self.other_ways or 'none'} for {named(self.other)}"
        return f"The {pretty(self.cards)} has the better chance of a lay-off later: {ways}, against {other}."


@dataclass(eq=False, repr=False)
class LeavesChances(Fact):
    outs: Cards
    supply: Supply

    def sentence(self, view: View) -> str:
        return f"With what you keep, {_would(self.outs, self.supply, 'give you more to lay')}."


# When no plain fact decides it


class CloseCall(Fact):
    """`cards` is the other discard, if the choice is between two."""

    def sentence(self, view: View) -> str:
        return f"Throwing {named(self.cards)} is about as good." if self.cards else "It is a close call."


class Judgement(Fact):
    """`cards` is the other discard, if the choice is between two."""

    def sentence(self, view: View) -> str:
        other = f" than throwing {named(self.cards)}" if self.cards else ""
        return f"No one thing decides it, but the expert expects this to score more{other}."


Verdict: Final = CloseCall | Judgement
