"""What must hold at every point of every deal. The property tests and the stress run share these checks.

The rules are restated here the slow, obvious way, with none of the engine's tables.
"""

from functools import cache
from itertools import combinations

from basic_rummy.cards import ALL_CARDS, DECK, each, rank_of, suit_of
from basic_rummy.moves import Move

IDLE_ROUNDS = 20


@cache
def is_meld(cards, aces):
    ranks = {rank_of(card) for card in each(cards)}
    size = cards.bit_count()
    if size < 3:
        return False
    if len(ranks) == 1:
        return True
    if len({suit_of(card) for card in each(cards)}) > 1:
        return False
    ladder = [*range(13), *{"low": [], "high-or-low": [0], "round": range(13)}[aces]]
    return any(set(ladder[low : low + size]) == ranks for low in range(len(ladder)))


def melds_within(cards, aces):
    held = each(cards)
    families = [[card for card in held if suit_of(card) == suit] for suit in range(4)]
    families += [[card for card in held if rank_of(card) == rank] for rank in range(13)]
    return {
        sum(some)
        for family in families
        for size in range(3, len(family) + 1)
        for some in combinations(family, size)
        if is_meld(sum(some), aces)
    }


def moves_by_the_book(deal):
    """The legal moves, with what happened earlier in the turn read from the history."""
    rules, hand = deal.rules, deal.hands[deal.turn]
    this_turn = []
    for event in reversed(deal.history):
        if event.move.kind == "discard":
            break
        this_turn.append(event)
    if not this_turn:
        return {Move("draw"), Move("take")}
    lays = set()
    if not (rules.one_meld_a_turn and any(event.move.kind == "meld" for event in this_turn)):
        lays |= {Move("meld", meld) for meld in melds_within(hand, rules.aces)}
    if not rules.meld_before_layoff or any(e.seat == deal.turn and e.move.kind == "meld" for e in deal.history):
        lays |= {
            Move("layoff", card, each(meld)[0])
            for meld in deal.melds
            for card in each(hand)
            if is_meld(meld | card, rules.aces)
        }
    kept = this_turn[-1].card if this_turn[-1].move.kind == "take" and not rules.throw_back else None
    discards = {Move("discard", card) for card in each(hand) if card != kept or card == hand}
    return discards | {lay for lay in lays if lay.cards != hand or not rules.discard_to_go_out}


def check(deal):
    loose = [*deal.stock, *deal.pile]
    sets = [*deal.hands, *deal.melds]
    assert set(loose) <= set(ALL_CARDS)
    assert len(loose) + sum(cards.bit_count() for cards in sets) == 52, "a card was lost or made"
    assert sum(loose) + sum(sets) == DECK, "a card is in two places"
    assert all(is_meld(meld, deal.rules.aces) for meld in deal.melds), "the table holds a false meld"
    assert all(known & hand == known for known, hand in zip(deal.known, deal.hands, strict=True))
    # Each of at most 52 lays can be followed by one idle stretch, in which a turn has two moves.
    assert len(deal.history) <= 53 * (2 * IDLE_ROUNDS * deal.players + 3), "the deal does not end"
    if deal.result is None:
        _check_running(deal)
    else:
        _check_result(deal)


def _check_running(deal):
    moves = deal.legal_moves()
    assert moves, "nobody can move"
    assert len(set(moves)) == len(moves), "a move is listed twice"
    assert set(moves) == moves_by_the_book(deal)
    assert all(deal.hands), "play went on after someone went out"
    assert deal.has_drawn or deal.pile, "there is no discard to take"


def _check_result(deal):
    rules, (winner, points, scores, ending) = deal.rules, deal.result
    assert deal.legal_moves() == []
    if winner is None:
        assert (points, set(scores)) == (0, {0})
        assert all(deal.hands)
        return
    values = [rules.ace_value, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
    held = [sum(values[rank_of(card)] for card in each(hand)) * (2 if ending == "rummy" else 1) for hand in deal.hands]
    assert held[winner] == min(held)
    assert (held[winner] > 0) == (ending == "lowest")
    if rules.scoring == "penalty":
        assert list(scores) == held
    else:
        assert scores[winner] == sum(scores) == points == sum(value - held[winner] for value in held)
