"""Deals for tests: arranged by hand, or reached by random play."""

import random
from itertools import product

from basic_rummy import Deal, Rules
from basic_rummy.cards import DECK, each, parse_card, parse_cards, words
from basic_rummy.rules import OPTIONS

ALL_RULES = [
    Rules(**dict(zip(OPTIONS, choices, strict=True)))
    for choices in product(*(option.choices for option in OPTIONS.values()))
]
PLAYER_COUNTS = range(2, 7)


def arranged(*hands, melds=(), pile="", stock="", drawn=True, only_listed_stock=False, **house_rules):
    """Seat 0 is on turn with the first hand. A lone hand gets a rival with three of the cards left over.

    `pile` is bottom first and `stock` is next card first. Cards named nowhere go under the stock or, with
    `only_listed_stock`, under the pile.
    """
    players = max(len(hands), 2)
    deal = Deal(Rules(**house_rules), players, seed=0, dealer=players - 1)
    deal.hands = [parse_cards(hand) for hand in hands]
    deal.melds = tuple(parse_cards(meld) for meld in melds)
    deal.pile = [parse_card(card) for card in words(pile)]
    upper = [parse_card(card) for card in words(stock)]
    spare = each(DECK & ~parse_cards(" ".join([*hands, *melds, pile, stock])))
    if len(hands) == 1:
        deal.hands.append(spare.pop(0) | spare.pop(10) | spare.pop(20))
    deal.pile = deal.pile or [spare.pop()]
    if only_listed_stock:
        deal.pile, spare = spare + deal.pile, []
    deal.stock = spare + upper[::-1]
    deal.has_drawn = drawn
    return deal


def play(deal, moves):
    for move in moves.split(";"):
        deal.play(move)
    return deal


def random_move(deal, rng):
    """Any legal move. Laying is favoured, as otherwise nearly every deal would end idle with an empty table."""
    moves = deal.legal_moves()
    lays = [move for move in moves if move.kind in ("meld", "layoff")]
    if lays and rng.random() < 0.7:
        return rng.choice(lays)
    return moves[0] if not deal.has_drawn and rng.random() < 0.6 else rng.choice(moves)


def random_play(rules, players, seed):
    """Yield one deal at each point of a random game, its end included."""
    rng = random.Random(seed)
    deal = Deal(rules, players, seed=seed, dealer=rng.randrange(players))
    yield deal
    while deal.result is None:
        deal.play(random_move(deal, rng))
        yield deal


def every_way_to_lay(deal):
    """Every position that some order of legal melds and lay-offs can reach, by brute force."""
    seen, waiting = {}, [deal]
    while waiting:
        position = waiting.pop()
        if frozenset(position.melds) not in seen:
            seen[frozenset(position.melds)] = position
            for move in position.legal_moves():
                if move.kind != "discard":
                    waiting.append(position.copy())
                    waiting[-1].play(move)
    return seen.values()


def with_unseen_cards_moved(deal, seat, rng):
    """A copy in which the cards that the seat cannot place have changed places.

    What is hidden is worked out from the moves alone, so a view that claims to know too much cannot pass.
    """
    shown = [set() for _ in deal.hands]
    refill = set()
    for index, event in enumerate(deal.history):
        if event.move.kind == "draw" and event.refilled:
            refill = set(deal.after(index).pile)
        if event.move.kind == "take" or (event.move.kind == "draw" and refill and deal.rules.empty_stock == "turn"):
            shown[event.seat].add(event.card)
        shown[event.seat] -= set(each(event.move.cards))
    hidden = [
        card
        for other, hand in enumerate(deal.hands)
        if other != seat
        for card in each(hand)
        if card not in shown[other]
    ]
    if not (refill and deal.rules.empty_stock == "turn"):
        hidden += deal.stock
    swap = {}
    # Everyone saw which cards were shuffled into a new stock, so those can change places only with each other.
    for cards in [card for card in hidden if card in refill], [card for card in hidden if card not in refill]:
        swap.update(zip(cards, rng.sample(cards, len(cards)), strict=True))
    twin = deal.copy()
    twin.hands = [sum(swap.get(card, card) for card in each(hand)) for hand in deal.hands]
    twin.stock = [swap.get(card, card) for card in deal.stock]
    twin.deck = tuple(swap.get(card, card) for card in deal.deck)
    twin.drawn = swap.get(deal.drawn, deal.drawn)
    return twin
