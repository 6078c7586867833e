"""How near a hand is to going out, and which cards would bring it nearer."""

from basic_rummy.cards import Card, Cards, each, points
from basic_rummy.melds import MeldBook
from basic_rummy.plans import Plan, layouts


class Layout:
    """One way to arrange a hand, with the openings that its melds and the table's would have."""

    def __init__(self, book: MeldBook, plan: Plan) -> None:
        self.plan = plan
        self.left = plan.left
        self.size = plan.left.bit_count()
        self.fits = book.layable(plan.melds)
        # The cards that would fit after one more lay-off.
        self.fits_later: Cards = 0
        # A card that fits a run, with the next two that could follow it there.
        self.chains: list[tuple[Card, Card, Card]] = []
        for meld in plan.melds:
            ends = book.fits[meld]
            for bridge in each(ends & self.fits & ~plan.left):
                beyond = book.fits[meld | bridge] & ~ends
                self.fits_later |= beyond
                if second := beyond & plan.left:
                    second &= -second
                    self.chains.append((bridge, second, book.fits[meld | bridge | second] & ~ends & plan.left))


def arrange(book: MeldBook, table: tuple[Cards, ...], hand: Cards) -> list[Layout]:
    """Every layout of a hand, the fullest first."""
    found = [Layout(book, plan) for plan in layouts(book, table, hand)]
    if len(found) > 1:
        found.sort(key=lambda layout: layout.size * 256 + points(layout.left))
    return found


class Prospects:
    """What one more card could do for the hand that is kept after laying down to `held` and discarding.

    `arrangements` are the layouts of the hand before either. Those that still apply are picked out, since that
    is far cheaper than arranging every kept hand anew.
    """

    def __init__(
        self, book: MeldBook, arrangements: list[Layout], held: Cards, discard: Card, discard_to_go_out: bool
    ) -> None:
        self.deadwood: Cards = 0
        self.size = -1
        self.melds = 0
        self.fits: Cards = 0
        self.fits_later: Cards = 0
        # The cards that go out; that can be laid; that take one dead card with them; and two; and three.
        self.finishing: Cards = 0
        self.useful: Cards = 0
        self.freeing_one: Cards = 0
        self.freeing_two: Cards = 0
        self.freeing_three: Cards = 0
        for layout in arrangements:
            if layout.left & ~held or discard & ~layout.left:
                continue
            left, size = layout.left ^ discard, layout.size - (discard != 0)
            if self.size < 0:
                self.deadwood, self.size, self.melds = left, size, layout.plan.new_melds
                self.fits, self.fits_later = layout.fits, layout.fits_later
            elif size > self.size + 2:
                break
            two, three, four = book.completing(left)
            one = 0
            for bridge, second, third in layout.chains:
                if second & left:
                    one |= bridge
                    if third & left:
                        two |= bridge
            self._add(layout.fits, 0, size, discard_to_go_out)
            self._add(one, 1, size, discard_to_go_out)
            self._add(two, 2, size, discard_to_go_out)
            self._add(three, 3, size, discard_to_go_out)
            self._add(four, 4, size, discard_to_go_out)

    def _add(self, cards: Cards, partners: int, size: int, discard_to_go_out: bool) -> None:
        """Note the cards that can each be laid with this many of a layout's `size` dead cards."""
        left = size - partners
        if left == 1 or (left == 0 and not discard_to_go_out):
            self.finishing |= cards
        freed = self.size - left
        if freed >= 0:
            self.useful |= cards
        if freed >= 1:
            self.freeing_one |= cards
        if freed >= 2:
            self.freeing_two |= cards
        if freed >= 3:
            self.freeing_three |= cards
