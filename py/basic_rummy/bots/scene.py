"""Where the seat on turn knows or suspects the cards to be."""

from basic_rummy.bots.reading import Tells, neighbours, within_reach
from basic_rummy.cards import Card, Cards, points
from basic_rummy.melds import meld_book
from basic_rummy.view import View


def count(cards: Cards) -> int:
    """Most of the sets counted are empty, and in compiled code the test is much cheaper than the call."""
    return cards.bit_count() if cards else 0


def coming(view: View, draws: int) -> Card:
    """The card that comes off the stock after this turn and this many more draws, or 0 if nobody knows."""
    index = draws if view.has_drawn else draws + 1
    if index < view.stock_size:
        return view.stock_order[index] if view.stock_order else 0
    index -= view.stock_size
    return view.pile[index] if index < len(view.pile) and view.rules.empty_stock == "turn" else 0


class OwnDraws:
    """The known cards that the seat will draw: if all draw from now on, and shifted, if rivals take discards."""

    def __init__(self, view: View) -> None:
        players = len(view.hand_sizes)
        self.next = coming(view, players - 1)
        self.next_shifted = coming(view, players - 2) | (coming(view, players - 3) if players > 2 else 0)
        self.second = coming(view, 2 * players - 1)
        self.second_shifted = coming(view, 2 * players - 2)
        self.later = coming(view, 3 * players - 1) | coming(view, 4 * players - 1)


class Rivals:
    """All the other seats together."""

    def __init__(self, view: View, tells: list[Tells]) -> None:
        players = len(view.hand_sizes)
        self.seats = [(view.seat + step) % players for step in range(1, players)]
        self.cards = self.singles = self.doubles = self.triples = 0
        self.known = self.thrown = self.just_thrown = self.next_draws = 0
        # Any lay-off takes out a rival with one card. These are the cards that such rivals hold or will draw.
        self.singles_next = self.singles_shifted = self.singles_second = 0
        for place, seat in enumerate(self.seats):
            size = view.hand_sizes[seat]
            self.cards += size
            self.doubles += size == 2
            self.triples += size == 3
            self.known |= view.known[seat]
            self.thrown |= tells[seat].thrown_lately()
            self.just_thrown |= tells[seat].thrown_lately(2)
            self.next_draws |= coming(view, place)
            if size == 1:
                self.singles += 1
                self.singles_next |= view.known[seat] | coming(view, place)
                self.singles_shifted |= coming(view, place - 1) if place else 0
                self.singles_second |= coming(view, place + players)


class Follower:
    """The next seat, which gets the chance to take the discard."""

    def __init__(self, view: View, seat: int, tells: Tells) -> None:
        self.known = view.known[seat]
        self.hidden = view.hand_sizes[seat] - count(self.known)
        self.thrown = tells.thrown_lately()
        self.refused = self.thrown | tells.passed_lately()
        self.next_draw = coming(view, 0)
        # Players throw loose cards, so the longer since a throw, the likelier they are to hold the cards around it.
        self._shunned = [within_reach(tells.thrown_lately(turns)) for turns in (1, 2, 4, 7)]

    def holds(self, card: Card) -> int:
        """A weight for how likely the seat is to hold a card: 9 if nothing speaks for it or against."""
        if card & self.known:
            return 30
        for age, shunned in enumerate(self._shunned):
            if card & shunned:
                return 1 + 2 * age
        return 9


class Scene:
    def __init__(self, view: View, tells: list[Tells]) -> None:
        rules = view.rules
        self.book = meld_book(rules.aces)
        self.ace_value = rules.ace_value
        self.draws = OwnDraws(view)
        self.rivals = rivals = Rivals(view, tells)
        self.follower = Follower(view, rivals.seats[0], tells[rivals.seats[0]])
        self.previous_known = view.known[rivals.seats[-1]]
        self.table_fits = self.book.layable(view.melds)

        self.unseen = view.unseen
        self.circulating: Cards = sum(view.pile) + sum(view.stock_order)
        self.drawable = self.unseen & view.reshuffled if view.reshuffled else self.unseen
        if view.stock_order or (view.stock_size < len(view.hand_sizes) and rules.empty_stock != "end"):
            self.drawable = self.circulating
        self._drawable_count = max(1, count(self.drawable))
        self.reachable = self.unseen | self.drawable

        self.wanted = self.book.completing(rivals.known)[0]
        self.likely_held = neighbours(rivals.known) & self.unseen
        self.likely_free = neighbours(rivals.thrown) & self.unseen & ~self.likely_held
        self.just_freed = within_reach(rivals.just_thrown) & self.unseen
        hidden_points = (rivals.cards - count(rivals.known)) * self.mean_points(self.unseen) // 4
        self.rival_points = points(rivals.known, self.ace_value) + hidden_points
        self._live_pairs: dict[Card, int] = {}

    def chance(self, cards: Cards) -> int:
        """The chance of drawing one of these cards, in hundredths."""
        return 100 * count(cards & self.drawable) // self._drawable_count

    def mean_points(self, cards: Cards) -> int:
        """In quarters of a point."""
        return 4 * points(cards, self.ace_value) // max(1, count(cards))

    def live_pairs(self, card: Card) -> int:
        """How many melds of three the card could still make with cards that may yet come."""
        if card not in self._live_pairs:
            self._live_pairs[card] = len([pair for pair in self.book.partners[card] if not pair & ~self.reachable])
        return self._live_pairs[card]
