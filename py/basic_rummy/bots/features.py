"""The network's inputs: a position at the end of a turn, as small whole numbers.

They come in four blocks, so that what many candidates share is worked out once: the table, the cards laid, the
discard, and the hand that is kept. Changing any of them means training anew.
"""

# Related inputs share a line.
# fmt: off

from typing import Final

from basic_rummy.bots.prospects import Layout, Prospects
from basic_rummy.bots.reading import SHORT_HAND, Tells, neighbours, within_reach
from basic_rummy.cards import Card, Cards, each, points, rank_of, same_rank
from basic_rummy.melds import meld_book
from basic_rummy.view import View

_NO_DISCARD: Final = bytes(14)


def count(cards: Cards) -> int:
    return cards.bit_count() if cards else 0


class Scene:
    """Where the seat on turn believes the cards to be."""

    def __init__(self, view: View, tells: list[Tells]) -> None:
        rules, players = view.rules, len(view.hand_sizes)
        self.view = view
        self.tells = tells
        self.book = meld_book(rules.aces)
        self.ace_value = rules.ace_value
        self.discard_to_go_out = rules.discard_to_go_out
        self.rivals = [(view.seat + step) % players for step in range(1, players)]
        self.unseen = view.unseen
        self.circulating: Cards = sum(view.pile) + sum(view.stock_order)
        self.table_fits = self.book.layable(view.melds)

        self.drawable = self.unseen & view.reshuffled if view.reshuffled else self.unseen
        if view.stock_order or (view.stock_size < players and rules.empty_stock != "end"):
            self.drawable = self.circulating
        self.drawable_count = max(1, count(self.drawable))
        self.reachable = self.unseen | self.drawable

        # Who gets which of the known cards if all draw from now on, and if someone takes a discard instead.
        self.own_next = self._coming(players - 1)
        self.own_next_shifted = self._coming(players - 2) | (self._coming(players - 3) if players > 2 else 0)
        self.own_second = self._coming(2 * players - 1)
        self.own_second_shifted = self._coming(2 * players - 2)
        self.own_later = self._coming(3 * players - 1) | self._coming(4 * players - 1)

        self.known = self.thrown = self.rivals_next = 0
        # The same for the rivals who hold one card, whom any lay-off takes out.
        self.last_cards = self.last_next = self.last_shifted = self.last_second = 0
        for place, seat in enumerate(self.rivals):
            self.known |= view.known[seat]
            self.thrown |= tells[seat].thrown_lately()
            self.rivals_next |= self._coming(place)
            if view.hand_sizes[seat] == 1:
                self.last_cards |= view.known[seat]
                self.last_next |= self._coming(place)
                self.last_shifted |= self._coming(place - 1) if place else 0
                self.last_second |= self._coming(place + players)
        self.likely_held = neighbours(self.known) & self.unseen
        self.likely_free = neighbours(self.thrown) & self.unseen & ~self.likely_held
        self.wanted = self.book.completing(self.known)[0]

        follower = self.rivals[0]
        self.follower_known = view.known[follower]
        self.follower_hidden = view.hand_sizes[follower] - count(self.follower_known)
        self.follower_thrown = tells[follower].thrown_lately()
        self.follower_passed = tells[follower].passed_lately()
        self.follower_next = self._coming(0)
        self.leader_known = view.known[self.rivals[-1]]
        self._live_pairs: dict[Card, int] = {}
        self._deadwood_inputs: dict[Cards, bytes] = {}
        self._outs_inputs: dict[Cards, bytes] = {}

    def _coming(self, draws: int) -> Card:
        """The card that comes off the stock after this turn and this many more draws, or 0 if nobody knows."""
        view = self.view
        index = draws if view.has_drawn else draws + 1
        if index < view.stock_size:
            return view.stock_order[index] if view.stock_order else 0
        index -= view.stock_size
        return view.pile[index] if index < len(view.pile) and view.rules.empty_stock == "turn" else 0

    def _chance(self, cards: Cards) -> int:
        """The chance of drawing one of these cards, in hundredths."""
        return 100 * count(cards & self.drawable) // self.drawable_count

    def _mean_points(self, cards: Cards) -> int:
        """In quarters of a point."""
        return 4 * points(cards, self.ace_value) // max(1, count(cards))

    def table_block(self) -> bytes:
        view, rules, sizes = self.view, self.view.rules, self.view.hand_sizes
        players, rivals = len(sizes), len(self.rivals)
        turns = short = single = double = cards = rummies = largest = 0
        eager = hiding = kept = pressed = throws = 0
        threat = self.rivals[0]
        for seat in self.rivals:
            tells, size = self.tells[seat], sizes[seat]
            turns += len(tells.throws)
            cards += size
            largest = max(largest, size)
            short += size <= SHORT_HAND
            single += size == 1
            double += size == 2
            rummies += not view.laid_before[seat]
            eager += tells.calm_lays > 0
            hiding += tells.takes_kept > 0
            kept += tells.takes_kept
            pressed += tells.pressed_lays > 0 and not tells.calm_lays
            throws += tells.throw_value(1) + tells.throw_value(2)
            if size < sizes[threat]:
                threat = seat
        turns += len(self.tells[view.seat].throws)
        held = points(self.known, self.ace_value) + (cards - count(self.known)) * self._mean_points(self.unseen) // 4
        inputs: list[int] = [
            view.has_drawn, view.taken != 0, players == 3, players == 4, players == 5, players == 6,
            not rules.discard_to_go_out, rules.one_meld_a_turn, rules.meld_before_layoff, rules.throw_back,
            rules.aces != "low", rules.aces == "round", rules.ace_value // 4, rules.rummy_doubles,
            rules.empty_stock == "shuffle", rules.empty_stock == "end", rules.scoring == "penalty",
            min(turns, 60), min(turns // players, 6), view.stock_size, min(view.stock_size // players, 3),
            view.stock_size == 0, len(view.stock_order) > 0, view.reshuffled != 0, len(view.pile),
            count(self.unseen), self._mean_points(self.unseen), self._mean_points(self.drawable),
            self.own_next != 0, self.own_second != 0, points(self.own_next, self.ace_value),
            short, short > 0, single, double, largest < 3, cards, min(held // 2, 255), count(self.known),
            12 * rummies // rivals, 12 * eager // rivals, eager > 0, 12 * hiding // rivals, min(kept, 12),
            12 * pressed // rivals, throws // rivals, count(self.likely_held), count(self.likely_free),
            self._chance(self.wanted), count(self.table_fits & self.unseen), self.rivals.index(threat),
        ]
        for seat in (self.rivals[0], self.rivals[-1], threat):
            inputs += self._rival(seat)
        return bytes(inputs)

    def _rival(self, seat: int) -> list[int]:
        tells, size, known = self.tells[seat], self.view.hand_sizes[seat], self.view.known[seat]
        wanted, melded = self.book.completing(known)[0], 0
        for meld in self.book.within(known):
            melded |= meld
        coming = self._coming(self.rivals.index(seat))
        return [
            size, size == 1, size == 2, size == 3, size == 4, self.view.melded[seat],
            count(known), points(known, self.ace_value), count(melded), count(known & self.table_fits),
            self._chance(wanted), coming & wanted != 0, min(tells.takes_laid, 3), min(tells.takes_kept, 5),
            min(tells.calm_lays, 3), min(tells.pressed_lays, 3), min(tells.pressed_turns, 4), tells.biggest_lay,
            min(tells.turns_since_lay, 12), min(tells.turns_since_take, 8),
            tells.throw_value(1), tells.throw_value(2), self._mean_points(tells.thrown_lately()),
        ]

    def laying_block(self, layout: Layout) -> bytes:
        view, plan, fits = self.view, layout.plan, layout.fits
        lays = len(plan.moves) > 0 or view.laid_this_turn
        size = max(0, layout.size - view.has_drawn)
        opened = fits & ~self.table_fits
        return bytes(
            [
                size, size == 0, size == 1, size == 2, size == 3, size == 4, len(plan.melds),
                lays or view.laid_before[view.seat], view.melded[view.seat] or plan.new_melds > 0,
                0 if lays else view.idle_turns // len(view.hand_sizes),
                fits == 0, self._chance(fits), count(fits & self.unseen), count(opened & self.unseen),
                count(fits & self.likely_held), count(fits & self.circulating), count(fits & self.known),
                count(fits & self.follower_known), fits & self.follower_next != 0, count(fits & self.rivals_next),
                fits & (self.last_cards | self.last_next) != 0, fits & self.last_shifted != 0,
                fits & self.last_second != 0, count(view.known[view.seat] & layout.left),
            ]
        )

    def discard_block(self, card: Card) -> bytes:
        """How likely the next seat is to have a use for the card."""
        if not card:
            return _NO_DISCARD
        known, refused = self.follower_known, self.follower_thrown | self.follower_passed
        shunned = neighbours(self.follower_thrown)
        certain = half_known = possible = doubtful = refuted = 0
        for pair in self.book.partners[card]:
            hidden = pair & ~known
            if hidden & ~self.unseen or count(hidden) > self.follower_hidden:
                continue
            if not hidden:
                certain += 1
            elif self.book.fits[pair | card] & refused:
                refuted += 1
            elif hidden != pair:
                half_known += 1
            elif pair & shunned:
                doubtful += 1
            else:
                possible += 1
        rank, sides = same_rank(card), card << 1 | card >> 1
        return bytes(
            [
                points(card, self.ace_value), certain, half_known, possible, doubtful, refuted,
                count(rank & known), count(sides & known), count(rank & refused), count(sides & refused),
                card & refused != 0, card & self.wanted != 0, self._pairs_for(card), min(rank_of(card), 2),
            ]
        )

    def _pairs_for(self, card: Card) -> int:
        """How many melds of three the card could still make with cards that may yet come."""
        if card not in self._live_pairs:
            self._live_pairs[card] = len([pair for pair in self.book.partners[card] if not pair & ~self.reachable])
        return self._live_pairs[card]

    def hand_block(self, arrangements: list[Layout], laid: Layout, discard: Card) -> bytes:
        hand = Prospects(self.book, arrangements, laid.left, discard, self.discard_to_go_out)
        kept, dead, finishing, melding = laid.left ^ discard, hand.deadwood, hand.finishing, hand.freeing_two
        inputs: list[int] = [
            points(kept, self.ace_value), max(0, hand.melds - laid.plan.new_melds),
            count(kept & self.wanted), count(kept & laid.fits), count(dead & (hand.fits << 1 | hand.fits >> 1)),
            self._chance(melding & (dead << 1 | dead >> 1)), self._chance(hand.fits), self._chance(hand.freeing_three),
            self._chance(finishing & laid.fits), count(finishing & self.wanted & self.reachable),
            discard & laid.fits != 0, discard & hand.useful != 0, finishing & self.reachable == 0,
        ]
        return b"".join([
            bytes(inputs), self._deadwood(dead),
            self._outs(finishing), self._outs(hand.useful), self._outs(hand.freeing_one), self._outs(melding),
        ])

    def _deadwood(self, dead: Cards) -> bytes:
        """The cards in no meld, and how near they are to one."""
        if dead in self._deadwood_inputs:
            return self._deadwood_inputs[dead]
        size, paired, highest, pairs, fewest_pairs = count(dead), 0, 0, 0, 6
        for card in each(dead):
            for pair in self.book.partners[card]:
                if pair & dead and pair & self.reachable:
                    paired |= card
                    break
            else:
                highest = max(highest, points(card, self.ace_value))
                pairs += self._pairs_for(card)
                fewest_pairs = min(fewest_pairs, self._pairs_for(card))
        near = within_reach(dead)
        inputs = self._deadwood_inputs[dead] = bytes([
            size, size == 0, size == 1, size == 2, size == 3, size == 4, size == 5,
            points(dead, self.ace_value), points(paired, self.ace_value), count(paired), highest, pairs, fewest_pairs,
            self._chance(near), self._chance(dead << 1 | dead >> 1), near & self.own_next != 0,
        ])
        return inputs

    def _outs(self, outs: Cards) -> bytes:
        """Where some cards that the hand could use are likely to be."""
        if outs in self._outs_inputs:
            return self._outs_inputs[outs]
        inputs = self._outs_inputs[outs] = bytes([
            self._chance(outs), count(outs & self.unseen), points(outs & self.unseen) // 4,
            count(outs & self.likely_held), count(outs & self.likely_free), count(outs & self.circulating),
            count(outs & self.known), count(outs & self.leader_known),
            outs & self.own_next != 0, outs & self.own_next_shifted != 0,
            outs & self.own_second != 0, outs & self.own_second_shifted != 0, outs & self.own_later != 0,
        ])
        return inputs
