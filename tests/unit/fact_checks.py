"""A check for each kind of fact that a reason can state. They use the moves of a real deal and none of the coach."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations

from basic_rummy.bots.estimates import estimate
from basic_rummy.cards import ALL_CARDS, DECK, each, points, rank_of
from basic_rummy.coach import facts
from basic_rummy.coach.grades import NEAR_TIE
from basic_rummy.moves import DISCARD, DRAW, TAKE

from .invariants import is_meld
from .positions import every_way_to_lay


class Position:
    """A deal at a decision, with the moves that the coach recommends."""

    def __init__(self, deal, moves, instead_of=()):
        self.instead_of = instead_of
        self.deal, self.moves, self.rules, self.seat = deal, moves, deal.rules, deal.turn
        self.next_seat = (deal.turn + 1) % deal.players
        self.hand, self.upcard = deal.hand, deal.pile[-1] if deal.pile else 0
        self.discard = sum(move.cards for move in moves if move.kind == "discard")
        self.laid = sum(move.cards for move in moves) - self.discard
        self.kept = self.hand & ~self.laid & ~self.discard
        self.picked_up = self.upcard if moves[0].kind == "take" else deal.stock[-1] if deal.stock else deal.pile[0]

    @cached_property
    def after(self):
        after = self.deal.copy()
        for move in self.moves if self.deal.has_drawn else ():
            after.play(move)
        return after

    def points(self, cards):
        return points(cards, self.rules.ace_value)

    def is_meld(self, cards):
        return is_meld(cards, self.rules.aces)

    def fits(self, card, melds):
        return any(self.is_meld(meld | card) for meld in melds)

    def hands_left(self, hand, **rule_changes):
        """What laying could leave of this hand in a fresh turn, on the table that the advice leaves."""
        deal = self.after.copy()
        deal.rules, deal.result, deal.turn = replace(self.rules, **rule_changes), None, self.seat
        deal.hands[self.seat], deal.has_drawn, deal.melds_this_turn = hand, True, 0
        return {laid.hand for laid in every_way_to_lay(deal)}

    def least_left(self, hand):
        options = self.hands_left(hand, discard_to_go_out=False, one_meld_a_turn=False)
        fewest = min((left.bit_count(), self.points(left)) for left in options)
        return [left for left in options if (left.bit_count(), self.points(left)) == fewest]

    def unmatched(self, hand):
        return self.least_left(hand)[0].bit_count()

    def helps(self, card):
        left = self.hands_left(self.kept | card, one_meld_a_turn=False)
        return min(map(int.bit_count, left)) <= self.unmatched(self.kept)

    def goes_out(self, hand):
        return min(map(int.bit_count, self.hands_left(hand))) <= 1

    @cached_property
    def hidden(self):
        deal = self.deal
        rivals = sum(hand & ~known for hand, known in zip(deal.hands, deal.known, strict=True)) & ~self.hand
        return rivals | (0 if deal.stock_is_known else sum(deal.stock))

    @cached_property
    def supply(self):
        deal = self.deal
        if not deal.stock:
            pile = deal.pile[:-1] if self.moves == (TAKE,) else deal.pile
            return (0 if self.rules.empty_stock == "end" else sum(pile), "pile")
        return (sum(deal.stock), "stock") if deal.stock_is_known else (self.hidden, "unseen")

    def pairs(self, card, among):
        return [a | b for a, b in combinations(each(among & ~card), 2) if self.is_meld(a | b | card)]

    def gain(self, other_discard):
        view = self.deal.view(self.seat)
        if other_discard:
            other = (*self.moves[:-1], DISCARD[other_discard])
        else:
            other = self.instead_of if view.has_drawn else (DRAW if self.moves == (TAKE,) else TAKE,)
        return estimate(view, self.moves) - estimate(view, other)

    def could_be_held_by_next_player(self):
        return self.hidden | self.deal.known[self.next_seat]


CHECKS = {}


def checks(kind):
    return lambda check: CHECKS.setdefault(kind, check)


def within(cards, whole):
    return cards != 0 and cards & whole == cards


@checks(facts.PutsYouOut)
def _(fact, at):
    assert fact.cards == at.picked_up
    assert at.goes_out(at.hand | fact.cards)


@checks(facts.MakesMeld)
def _(fact, at):
    assert fact.cards == at.picked_up
    assert at.is_meld(fact.meld)
    assert fact.meld & ~at.hand == fact.cards


@checks(facts.LaysOff)
def _(fact, at):
    assert fact.cards == at.picked_up
    assert fact.onto in at.deal.melds
    assert not fact.along_with & ~at.hand
    assert at.is_meld(fact.onto | fact.cards | fact.along_with)
    assert any(not left & fact.cards for left in at.hands_left(at.hand | fact.cards, one_meld_a_turn=False))


@checks(facts.NoHelp)
def _(fact, at):
    assert not at.helps(fact.cards)
    options = at.hands_left(at.hand | fact.cards, one_meld_a_turn=False)
    assert fact.fits == any(not left & fact.cards for left in options)


@checks(facts.NextInStock)
def _(fact, at):
    drawn = at.deal.copy()
    drawn.play("draw")
    assert drawn.drawn == drawn.history[-1].card == fact.cards


@checks(facts.ComesRound)
def _(fact, at):
    deal = at.deal.copy()
    deal.play(at.moves[0])
    for _ in range(deal.players):
        deal.idle_turns = 0
        deal.play(deal.legal_moves()[-1])
        deal.play("draw")
    assert deal.history[-1][:3] == (at.seat, DRAW, fact.cards)
    assert at.helps(fact.cards)


@checks(facts.DrawChances)
def _(fact, at):
    assert fact.supply == at.supply
    helps = (lambda card: at.goes_out(at.hand | card)) if fact.to_go_out else at.helps
    assert fact.cards == sum(filter(helps, each(fact.supply.cards))) != 0
    assert not helps(at.upcard)


@checks(facts.MustBeKept)
def _(fact, at):
    taken = at.deal.copy()
    taken.play("take")
    assert DISCARD[fact.cards] not in taken.legal_moves()


@checks(facts.Swaps)
def _(fact, at):
    assert fact.cards == at.upcard
    assert within(fact.discard, at.hand)
    assert fact.saving == at.points(fact.discard) - at.points(fact.cards) > 0


@checks(facts.EndsDeal)
def _(fact, at):
    drawn = at.deal.copy()
    drawn.play("draw")
    assert drawn.result.ending in ("lowest", "tie")
    assert fact.points == at.points(at.hand)


@checks(facts.GoesOut)
def _(fact, at):
    assert (at.after.result.winner, at.after.result.ending) == (at.seat, "rummy" if fact.doubled else "out")


@checks(facts.Sheds)
def _(fact, at):
    assert within(fact.cards, at.laid)
    assert fact.points == at.points(fact.cards)
    if fact.opens_nothing:
        theirs = each((sum(at.deal.hands) | at.supply[0]) & ~at.hand)
        assert all(at.fits(card, at.deal.melds) for card in theirs if at.fits(card, at.after.melds))


@checks(facts.Threat)
def _(fact, at):
    assert fact.fewest_cards == min(hand.bit_count() for hand in at.deal.hands if hand != at.hand) <= 3


@checks(facts.StockRunsOut)
def _(fact, at):
    assert (fact.stock_size, at.rules.empty_stock) == (len(at.deal.stock), "end")


@checks(facts.StalemateNears)
def _(fact, at):
    deal, turns = at.deal.copy(), 0
    while deal.result is None:
        turns += deal.has_drawn
        deal.play(deal.legal_moves()[-1])
    assert (deal.result.ending, turns) == ("idle", fact.turns)


@checks(facts.OneMeldATurn)
def _(fact, at):
    assert at.rules.one_meld_a_turn
    assert len(at.after.melds) > len(at.deal.melds)


@checks(facts.AllowsLayoffs)
def _(fact, at):
    assert at.rules.meld_before_layoff
    assert (at.deal.melded[at.seat], at.after.melded[at.seat]) == (False, True)


@checks(facts.WouldOpen)
def _(fact, at):
    assert within(fact.cards, at.kept)
    assert within(fact.layoffs, ~at.hand & ~sum(at.deal.melds))
    assert not any(at.fits(card, at.after.melds) for card in each(fact.layoffs))
    assert any(
        at.hand & ~deal.hand & at.kept == fact.cards and all(at.fits(card, deal.melds) for card in each(fact.layoffs))
        for deal in every_way_to_lay(at.deal)
    )


@checks(facts.OpensLess)
def _(fact, at):
    assert within(fact.layoffs, ~at.hand & ~sum(at.deal.melds))
    assert not any(at.fits(card, at.after.melds) for card in each(fact.layoffs))


@checks(facts.KeepsRummyAlive)
def _(fact, at):
    assert at.rules.rummy_doubles
    assert not any(e.seat == at.seat and e.move.kind in ("meld", "layoff") for e in at.after.history)


@checks(facts.Hides)
def _(fact, at):
    assert within(fact.cards, at.kept)
    assert fact.hand_size == at.kept.bit_count() > fact.unmatched == at.unmatched(at.kept)


@checks(facts.OnlyDiscard)
def _(fact, at):
    assert (fact.cards, at.kept, at.rules.throw_back) == (at.discard, at.deal.taken, False)


@checks(facts.Spare)
def _(fact, at):
    assert fact.cards == at.discard
    assert not at.fits(fact.cards, at.after.melds)
    for unmatched in [left for left in at.least_left(at.kept | at.discard) if left & at.discard]:
        partnered = any(at.is_meld(at.discard | own | other) for own in each(unmatched) for other in ALL_CARDS)
        if not partnered and (not fact.costliest or max(map(at.points, each(unmatched))) == at.points(at.discard)):
            return
    raise AssertionError("It has a partner, or another card counts more.")


@checks(facts.Stranded)
def _(fact, at):
    assert within(fact.cards, at.hand)
    pairs = [at.discard | partner for partner in each(fact.cards ^ at.discard)]
    assert fact.gone == sum(card for card in each(DECK & ~at.kept & ~at.discard) if at.fits(card, pairs)) != 0
    assert not fact.gone & (at.supply[0] | sum(at.deal.stock))


@checks(facts.TooFewToMeld)
def _(fact, at):
    assert at.rules.discard_to_go_out
    assert at.kept.bit_count() == 2


@checks(facts.InMeld)
def _(fact, at):
    assert at.is_meld(fact.meld)
    assert within(fact.cards, fact.meld)
    assert within(fact.meld, at.kept)


@checks(facts.FitsTable)
def _(fact, at):
    assert within(fact.cards, at.kept)
    assert fact.onto in at.after.melds
    assert at.is_meld(fact.onto | fact.cards)


@checks(facts.Finishers)
def _(fact, at):
    assert within(fact.cards, at.kept)
    assert fact.supply == at.supply
    assert fact.outs == sum(card for card in each(fact.supply.cards) if at.goes_out(at.kept | card)) != 0


@checks(facts.Waiting)
def _(fact, at):
    assert within(fact.cards, at.kept if at.deal.has_drawn else at.hand | at.upcard)
    assert fact.supply == at.supply
    assert within(fact.outs, fact.supply.cards)
    used = {card for out in each(fact.outs) for pair in at.pairs(out, fact.cards) for card in (*each(pair), out)}
    assert sum(used) == fact.cards | fact.outs


@checks(facts.OneAway)
def _(fact, at):
    assert within(fact.cards, at.kept if at.deal.has_drawn else at.upcard)
    assert fact.supply == at.supply
    assert within(fact.link, fact.supply.cards)
    assert within(fact.run, at.hand | sum(at.deal.melds))
    assert [at.is_meld(fact.run | more) for more in (0, fact.cards, fact.cards | fact.link)] == [True, False, True]


@checks(facts.Risky)
def _(fact, at):
    assert within(fact.cards, at.kept)
    seen = sum({event.card for event in at.deal.history if event.seat == at.next_seat})
    assert within(fact.picked_up, seen & at.deal.hands[at.next_seat])
    assert fact.completes == bool(at.pairs(fact.cards, fact.picked_up))
    for card in each(fact.picked_up):
        assert any(pair & card for pair in at.pairs(fact.cards, at.could_be_held_by_next_player()))


@checks(facts.Unwanted)
def _(fact, at):
    assert fact.cards == at.discard != fact.shunned
    assert rank_of(fact.cards) == rank_of(fact.shunned)
    theirs = [event for event in at.deal.history if event.seat == at.next_seat]
    assert any(event.move == DISCARD[fact.shunned] if fact.thrown else event.passed == fact.shunned for event in theirs)


@checks(facts.Safer)
def _(fact, at):
    assert fact.cards == at.discard
    assert within(fact.other, at.kept)
    ways, other_ways = (len(at.pairs(card, at.could_be_held_by_next_player())) for card in (fact.cards, fact.other))
    assert fact.ways == ways < other_ways == fact.other_ways


@checks(facts.Costlier)
def _(fact, at):
    assert fact.cards == at.discard
    assert within(fact.other, at.kept)
    assert fact.points == at.points(fact.cards) > at.points(fact.other) == fact.other_points


@checks(facts.MoreRoom)
def _(fact, at):
    assert fact.other == at.discard
    assert within(fact.cards, at.kept)
    ways, other_ways = (len(at.pairs(card, at.supply[0] | at.kept)) for card in (fact.cards, fact.other))
    assert fact.ways == ways > other_ways == fact.other_ways


@checks(facts.LikelierLayoff)
def _(fact, at):
    assert fact.other == at.discard
    assert within(fact.cards, at.kept)
    theirs = each((sum(at.deal.hands) | sum(at.deal.stock)) & ~at.hand)
    melds = [meld for meld in map(sum, combinations(theirs, 3)) if at.is_meld(meld)]
    ways, other_ways = (sum(at.is_meld(meld | card) for meld in melds) for card in (fact.cards, fact.other))
    assert fact.ways == ways > other_ways == fact.other_ways


@checks(facts.LeavesChances)
def _(fact, at):
    assert fact.supply == at.supply
    assert fact.outs == sum(filter(at.helps, each(fact.supply.cards))) != 0


@checks(facts.CloseCall)
def _(fact, at):
    assert at.gain(fact.cards) < NEAR_TIE


@checks(facts.Judgement)
def _(fact, at):
    assert at.gain(fact.cards) >= NEAR_TIE
