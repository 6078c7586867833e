"""Sort a hand, and find the melds that are ready in it."""

from typing import Final, NamedTuple

from basic_rummy.cards import NAME, Card, Cards, each, names, points, rank_of, same_rank, suit_of
from basic_rummy.melds import meld_book
from basic_rummy.plans import layouts
from basic_rummy.session import Json
from basic_rummy.view import View

# Spades, hearts, clubs, diamonds: the colours alternate.
_SUIT_PLACE: Final = (2, 3, 1, 0)


class Grouping(NamedTuple):
    melds: list[Cards]
    layoffs: Cards
    loose: Cards


def group(view: View) -> Grouping:
    """The split that leaves the fewest points, whatever the house rules allow in a single turn."""
    best = min(
        layouts(meld_book(view.rules.aces), view.melds, view.hand),
        key=lambda plan: (points(plan.left, view.rules.ace_value), len(plan.moves)),
    )
    melds = [move.cards for move in best.moves if move.kind == "meld"]
    return Grouping(melds, view.hand & ~best.left & ~sum(melds), best.left)


def by_melds(grouping: Grouping) -> list[str]:
    ready = [name for meld in grouping.melds for name in names(meld)]
    return ready + [name for cards in (grouping.layoffs, *_clusters(grouping.loose)) for name in _by_rank(cards)]


def describe_hand(view: View, grouping: Grouping) -> Json:
    by_suit = sorted(each(view.hand), key=lambda card: _SUIT_PLACE[suit_of(card)])
    return {
        "orders": {"melds": by_melds(grouping), "suit": [NAME[card] for card in by_suit], "rank": _by_rank(view.hand)},
        "ready": [names(meld) for meld in grouping.melds],
        "layoffs": names(grouping.layoffs),
        "points": points(view.hand, view.rules.ace_value),
        "drawn": NAME.get(view.drawn & view.hand),
    }


def _by_rank(cards: Cards) -> list[str]:
    return [NAME[card] for card in sorted(each(cards), key=lambda card: (rank_of(card), _SUIT_PLACE[suit_of(card)]))]


def _clusters(loose: Cards) -> list[Cards]:
    """Cards that could grow into a meld together, then the cards with no partner."""
    clusters: list[Cards] = []
    for card in each(loose):
        touching = [cluster for cluster in clusters if cluster & _partners(card)]
        clusters = [cluster for cluster in clusters if cluster not in touching] + [card | sum(touching)]
    partnered = [cluster for cluster in clusters if cluster.bit_count() > 1]
    return [*sorted(partnered, key=lambda cluster: min(map(rank_of, each(cluster)))), loose & ~sum(partnered)]


def _partners(card: Card) -> Cards:
    return same_rank(card) | card << 1 | card >> 1 | card << 2 | card >> 2
