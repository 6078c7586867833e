"""Random play under every combination of house rules and every number of players."""

import copy
import random
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from basic_rummy import Deal, IllegalMove, Move, Rules
from basic_rummy.cards import ALL_CARDS, DECK, each
from basic_rummy.match import Match, Seat
from basic_rummy.record import Record
from basic_rummy.sampling import sample_deal

from . import invariants
from .positions import ALL_RULES, PLAYER_COUNTS, random_move, random_play, with_unseen_cards_moved

games = given(rules=st.sampled_from(ALL_RULES), players=st.sampled_from(PLAYER_COUNTS), seed=st.integers(0, 10**6))


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


def state(deal):
    return {name: copy.copy(value) for name, value in vars(deal).items()}


def some_positions(rules, players, seed, share):
    rng = random.Random(seed)
    return (deal for deal in random_play(rules, players, seed) if deal.result or rng.random() < share)


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_deal_ends_soundly_under_every_combination_of_house_rules(players):
    endings = set()
    for seed, rules in enumerate(ALL_RULES):
        for deal in random_play(rules, players, seed):
            if len(deal.history) % 61 == 60:
                invariants.check(deal)
        invariants.check(deal)
        endings.add(deal.result.ending)
    assert endings >= {"out", "lowest", "tie", "idle"}


@seeded(250)
@games
def test_the_invariants_hold_after_every_move(rules, players, seed):
    for deal in random_play(rules, players, seed):
        invariants.check(deal)


def conceivable_moves(deal, rng):
    held, table = each(deal.hand), each(sum(deal.melds))
    yield from (Move("draw"), Move("take"))
    yield from (Move("discard", card) for card in ALL_CARDS)
    yield from (Move("meld", sum(some)) for size in (1, 2, 3, 4, len(held)) for some in combinations(held, size))
    yield from (Move("meld", meld) for meld in invariants.melds_within(deal.hand | rng.choice(ALL_CARDS), "round"))
    for card in [*held, *rng.sample(ALL_CARDS, 3)]:
        yield from (Move("layoff", card, onto) for onto in [*table, rng.choice(ALL_CARDS)])


@seeded(60)
@games
def test_listed_moves_are_accepted_and_all_others_refused_without_a_trace(rules, players, seed):
    rng = random.Random(seed)
    for deal in some_positions(rules, players, seed, 0.02):
        before, listed = state(deal), deal.legal_moves()
        for move in conceivable_moves(deal, rng):
            # Any card of a meld names it, while the list uses the first.
            named = next((meld & -meld for meld in deal.melds if meld & move.onto), move.onto)
            if move._replace(onto=named) in listed:
                deal.copy().play(move)
            else:
                with pytest.raises(IllegalMove, match=r"\w.*\.$"):
                    deal.play(move)
        assert state(deal) == before


@seeded(200)
@given(
    kind=st.sampled_from(["draw", "take", "meld", "layoff", "discard", "pass", ""]),
    cards=st.integers(-2, 2**62) | st.sampled_from([*ALL_CARDS, None, "7H", 1.0, True]),
    onto=st.integers(-2, 2**62) | st.sampled_from([0, *ALL_CARDS]),
)
def test_a_hand_made_move_is_legal_or_refused(kind, cards, onto):
    deal = Deal(Rules(), seed=3)
    deal.play("draw")
    move = Move(kind, cards, onto)
    listed = move in deal.legal_moves()
    with suppress(IllegalMove):
        deal.play(move)
        assert listed
    invariants.check(deal)


@seeded(40)
@games
def test_a_record_replays_to_the_same_state(rules, players, seed):
    rng = random.Random(seed)
    match = Match(rules, [Seat(f"P{seat}") for seat in range(players)], deals=2, seed=seed)
    for _ in range(rng.randrange(1, 700)):
        if match.over:
            break
        if not match.deals or match.deal.result:
            match.next_deal()
        match.deal.play(random_move(match.deal, rng))
    loaded = Record.loads(Record(match).dumps()).match
    assert list(map(state, loaded.deals)) == list(map(state, match.deals))
    assert (loaded.standing, loaded.winners) == (match.standing, match.winners)


@seeded(30)
@games
def test_rewinding_gives_each_earlier_state(rules, players, seed):
    states = [(state(deal), deal) for deal in some_positions(rules, players, seed, 0.03)]
    for earlier, finished in states:
        assert state(finished.after(len(earlier["history"]))) == earlier


@seeded(60)
@games
def test_moving_unseen_cards_leaves_a_view_unchanged(rules, players, seed):
    rng = random.Random(seed)
    assert with_unseen_cards_moved(first := Deal(rules, players, seed=seed), 0, rng).hands != first.hands
    for deal in some_positions(rules, players, seed, 0.04):
        seat = rng.randrange(players)
        assert with_unseen_cards_moved(deal, seat, rng).view(seat) == deal.view(seat)


@seeded(40)
@games
def test_the_history_names_a_drawn_card_only_once_the_pile_has_been_turned_over(rules, players, seed):
    *_, deal = random_play(rules, players, seed)
    turned = False
    for event in deal.history:
        turned |= event.refilled and rules.empty_stock == "turn"
        assert bool(event.card) == (event.move.kind == "take" or (event.move.kind == "draw" and turned))


@seeded(40)
@games
def test_a_sampled_deal_gives_the_same_view_and_is_sound(rules, players, seed):
    for deal in some_positions(rules, players, seed, 0.05):
        if deal.result is None:
            view = deal.view(deal.turn)
            sample = sample_deal(view, seed)
            invariants.check(sample)
            assert sample.view(view.seat) == view
            assert view.legal_moves() == deal.legal_moves()
            assert view.unseen & (view.hand | ~DECK) == 0
