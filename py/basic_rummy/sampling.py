"""Deal the cards that a seat cannot see at random, for search and for rollouts."""

from basic_rummy.cards import each, shuffled
from basic_rummy.deal import Deal
from basic_rummy.view import View


def sample_deal(view: View, seed: int | str) -> Deal:
    """A deal that gives exactly this view, with the unseen cards placed by chance alone."""
    unseen = view.unseen
    stock = list(view.stock_order)
    if not stock:
        candidates = unseen & view.reshuffled if view.reshuffled else unseen
        stock = shuffled(each(candidates), f"stock {seed}")[: view.stock_size]
    rest = shuffled(each(unseen & ~sum(stock)), f"hands {seed}")
    hands = []
    for seat, size in enumerate(view.hand_sizes):
        hand = view.hand if seat == view.seat else view.known[seat]
        hands.append(hand + sum(rest.pop() for _ in range(size - hand.bit_count())))
    return Deal.imagined(view, hands, stock)
