"""The network's inputs: a position at the end of a turn, as small whole numbers.

They come in four blocks, so that what many candidates share is worked out once: the table, the cards laid, the
discard, and the hand that is kept. Changing any of them means training anew.
"""

# Related inputs share a line.
# fmt: off

from typing import Final

from basic_rummy.bots.prospects import Layout, Prospects
from basic_rummy.bots.reading import Tells, neighbours, within_reach
from basic_rummy.bots.scene import Scene, coming, count
from basic_rummy.cards import Card, Cards, each, points, rank_of, same_rank
from basic_rummy.view import View

_NO_DISCARD: Final = bytes(15)


class Features:
    def __init__(self, view: View, tells: list[Tells]) -> None:
        self.scene = Scene(view, tells)
        self._view = view
        self._tells = tells
        self._discard_to_go_out = view.rules.discard_to_go_out
        self._discard_inputs: dict[Card, bytes] = {0: _NO_DISCARD}
        self._deadwood_inputs: dict[Cards, bytes] = {}
        self._outs_inputs: dict[Cards, bytes] = {}

    def table_block(self) -> bytes:
        view, scene, rivals = self._view, self.scene, self.scene.rivals
        rules, sizes, players, others = view.rules, view.hand_sizes, len(view.hand_sizes), len(rivals.seats)
        turns = len(self._tells[view.seat].throws)
        rummies = largest = eager = hiding = kept = pressed = throws = threat = 0
        for place, seat in enumerate(rivals.seats):
            tells = self._tells[seat]
            turns += len(tells.throws)
            largest = max(largest, sizes[seat])
            rummies += not view.laid_before[seat]
            eager += tells.calm_lays > 0
            hiding += tells.takes_kept > 0
            kept += tells.takes_kept
            pressed += tells.pressed_lays > 0 and not tells.calm_lays
            throws += tells.throw_value(1) + tells.throw_value(2)
            if sizes[seat] < sizes[rivals.seats[threat]]:
                threat = place
        short = rivals.singles + rivals.doubles + rivals.triples
        inputs: list[int] = [
            view.has_drawn, view.taken != 0, players == 3, players == 4, players == 5, players == 6,
            not rules.discard_to_go_out, rules.one_meld_a_turn, rules.meld_before_layoff, rules.throw_back,
            rules.aces != "low", rules.aces == "round", rules.ace_value // 4, rules.rummy_doubles,
            rules.empty_stock == "shuffle", rules.empty_stock == "end", rules.scoring == "penalty",
            min(turns, 60), min(turns // players, 6), view.stock_size, min(view.stock_size // players, 3),
            view.stock_size == 0, len(view.stock_order) > 0, view.reshuffled != 0, len(view.pile),
            count(scene.unseen), scene.mean_points(scene.unseen), scene.mean_points(scene.drawable),
            scene.draws.next != 0, scene.draws.second != 0, points(scene.draws.next, scene.ace_value),
            short, short > 0, rivals.singles, rivals.doubles, largest < 3,
            rivals.cards, min(scene.rival_points // 2, 255), count(rivals.known),
            12 * rummies // others, 12 * eager // others, eager > 0, 12 * hiding // others, min(kept, 12),
            12 * pressed // others, throws // others, count(scene.likely_held), count(scene.likely_free),
            scene.chance(scene.wanted), count(scene.table_fits & scene.unseen), threat,
        ]
        return bytes(inputs + self._rival(0) + self._rival(others - 1) + self._rival(threat))

    def _rival(self, place: int) -> list[int]:
        """The rival who plays after `place` others."""
        view, scene, seat = self._view, self.scene, self.scene.rivals.seats[place]
        tells, size, known = self._tells[seat], view.hand_sizes[seat], view.known[seat]
        wanted, melded = scene.book.completing(known)[0], 0
        for meld in scene.book.within(known):
            melded |= meld
        return [
            size, size == 1, size == 2, size == 3, size == 4, view.melded[seat],
            count(known), points(known, scene.ace_value), count(melded), count(known & scene.table_fits),
            scene.chance(wanted), coming(view, place) & wanted != 0, min(tells.takes_laid, 3), min(tells.takes_kept, 5),
            min(tells.calm_lays, 3), min(tells.pressed_lays, 3), min(tells.pressed_turns, 4), tells.biggest_lay,
            min(tells.turns_since_lay, 12), min(tells.turns_since_take, 8),
            tells.throw_value(1), tells.throw_value(2), scene.mean_points(tells.thrown_lately()),
        ]

    def laying_block(self, layout: Layout) -> bytes:
        """How many cards stay in hand, and who could use the table that is left."""
        view, scene, rivals, plan, fits = self._view, self.scene, self.scene.rivals, layout.plan, layout.fits
        lays = len(plan.moves) > 0 or view.laid_this_turn
        size, unseen_fits = max(0, layout.size - view.has_drawn), fits & scene.unseen
        return bytes([
            size, size == 0, size == 1, size == 2, size == 3, size == 4, len(plan.melds),
            lays or view.laid_before[view.seat], view.melded[view.seat] or plan.new_melds > 0,
            0 if lays else view.idle_turns // len(view.hand_sizes),
            fits == 0, scene.chance(fits), count(unseen_fits), count(unseen_fits & ~scene.table_fits),
            count(fits & scene.likely_held), count(fits & scene.circulating), count(fits & rivals.known),
            count(fits & scene.follower.known), fits & scene.follower.next_draw != 0, count(fits & rivals.next_draws),
            fits & rivals.singles_next != 0, fits & rivals.singles_shifted != 0, fits & rivals.singles_second != 0,
            count(view.known[view.seat] & layout.left),
            count(layout.fits_later & scene.unseen), rivals.singles * count(unseen_fits),
        ])

    def discard_block(self, card: Card) -> bytes:
        """How likely the next seat is to hold a pair that melds with the card."""
        if card in self._discard_inputs:
            return self._discard_inputs[card]
        scene, follower = self.scene, self.scene.follower
        known, refused = follower.known, follower.refused
        certain = half_known = possible = doubtful = refuted = weight = 0
        for pair in scene.book.partners[card]:
            hidden = pair & ~known
            if hidden & ~scene.unseen or count(hidden) > follower.hidden:
                continue
            if not hidden:
                certain += 1
            elif scene.book.fits[pair | card] & refused:
                refuted += 1
            else:
                weight += follower.holds(pair & -pair) * follower.holds(pair & pair - 1)
                if hidden != pair:
                    half_known += 1
                elif pair & neighbours(follower.thrown):
                    doubtful += 1
                else:
                    possible += 1
        rank, sides = same_rank(card), card << 1 | card >> 1
        inputs = self._discard_inputs[card] = bytes([
            points(card, scene.ace_value), certain, half_known, possible, doubtful, refuted,
            count(rank & known), count(sides & known), count(rank & refused), count(sides & refused),
            card & refused != 0, card & scene.wanted != 0, scene.live_pairs(card), min(rank_of(card), 2),
            min(255, weight * follower.hidden // 40),
        ])
        return inputs

    def hand_block(self, arrangements: list[Layout], laid: Layout, discard: Card) -> bytes:
        """The points at risk, and the cards that would help."""
        scene, rivals = self.scene, self.scene.rivals
        hand = Prospects(scene.book, arrangements, laid.left, discard, self._discard_to_go_out)
        kept, dead, finishing, melding = laid.left ^ discard, hand.deadwood, hand.finishing, hand.freeing_two
        at_risk, openings = points(kept, scene.ace_value), scene.chance(laid.fits)
        inputs: list[int] = [
            at_risk, max(0, hand.melds - laid.plan.new_melds),
            count(kept & scene.wanted), count(kept & laid.fits), count(dead & hand.fits_later),
            scene.chance(melding & (dead << 1 | dead >> 1)), scene.chance(hand.fits), scene.chance(hand.freeing_three),
            scene.chance(finishing & laid.fits), count(finishing & scene.wanted & scene.reachable),
            discard & laid.fits != 0, discard & hand.useful != 0, finishing & scene.reachable == 0,
            scene.chance(hand.fits_later),
            # Chances times stakes, which a small network is slow to find for itscene.
            min(255, at_risk * rivals.singles * openings // 16), min(255, at_risk * rivals.doubles * openings // 16),
            min(255, at_risk * rivals.triples), min(255, scene.chance(finishing) * scene.rival_points // 32),
        ]
        return b"".join([
            bytes(inputs), self._deadwood(dead),
            self._outs(finishing), self._outs(hand.useful), self._outs(hand.freeing_one), self._outs(melding),
        ])

    def _deadwood(self, dead: Cards) -> bytes:
        """The cards in no meld, and how near they are to one."""
        if dead in self._deadwood_inputs:
            return self._deadwood_inputs[dead]
        scene, size = self.scene, count(dead)
        paired = highest = pairs = all_pairs = 0
        fewest_pairs = 6
        for card in each(dead):
            all_pairs += scene.live_pairs(card)
            for pair in scene.book.partners[card]:
                if pair & dead and pair & scene.reachable:
                    paired |= card
                    break
            else:
                highest = max(highest, points(card, scene.ace_value))
                pairs += scene.live_pairs(card)
                fewest_pairs = min(fewest_pairs, scene.live_pairs(card))
        near = within_reach(dead)
        inputs = self._deadwood_inputs[dead] = bytes([
            size, size == 0, size == 1, size == 2, size == 3, size == 4, size == 5,
            points(dead, scene.ace_value), points(paired, scene.ace_value), count(paired), highest, pairs, fewest_pairs,
            scene.chance(near), scene.chance(dead << 1 | dead >> 1), near & scene.draws.next != 0, all_pairs,
        ])
        return inputs

    def _outs(self, outs: Cards) -> bytes:
        """Where some cards that the hand could use are likely to be."""
        if outs in self._outs_inputs:
            return self._outs_inputs[outs]
        scene, rivals, draws = self.scene, self.scene.rivals, self.scene.draws
        inputs = self._outs_inputs[outs] = bytes([
            scene.chance(outs), count(outs & scene.unseen), points(outs & scene.unseen) // 4,
            count(outs & scene.likely_held), count(outs & scene.likely_free), count(outs & scene.circulating),
            count(outs & rivals.known), count(outs & scene.previous_known), count(outs & scene.just_freed),
            outs & draws.next != 0, outs & draws.next_shifted != 0,
            outs & draws.second != 0, outs & draws.second_shifted != 0, outs & draws.later != 0,
        ])
        return inputs
