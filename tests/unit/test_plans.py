import random

import pytest

from basic_rummy.cards import ALL_CARDS, each, names, parse_card, rank_of
from basic_rummy.melds import meld_book
from basic_rummy.plans import fullest, plans

from .positions import ALL_RULES, arranged, every_way_to_lay


def crowded_position(rng):
    """A hand and a table from a few neighbouring ranks, so that melds and lay-offs compete for the same cards."""
    deal = arranged("AC")
    deal.rules = rng.choice(ALL_RULES)
    low, width = rng.randrange(13), rng.randint(5, 7)
    cards = sum(card for card in ALL_CARDS if (rank_of(card) - low) % 13 < width)
    for _ in range(rng.randint(0, 3)):
        meld = rng.choice([meld for meld in meld_book(deal.rules.aces).within(cards) if meld.bit_count() == 3])
        deal.melds += (meld,)
        cards ^= meld
    deal.hands[0] = sum(rng.sample(each(cards), rng.randint(2, 10)))
    deal.melds_this_turn = int(rng.random() < 0.2)
    deal.melded[0] = bool(deal.melds_this_turn) or rng.random() < 0.5
    return deal


def test_plans_are_legal_and_reach_every_hand_that_brute_force_does():
    rng = random.Random(2)
    for _ in range(300):
        deal = crowded_position(rng)
        found = plans(deal, deal.hand)
        assert found[0].moves == ()
        assert {plan.left for plan in found} == {laid.hand for laid in every_way_to_lay(deal)}
        for plan in found:
            twin = deal.copy()
            for move in plan.moves:
                twin.play(move)
            assert (twin.hands[0], twin.melds) == (plan.left, plan.melds)


def test_two_cards_go_on_a_run_rather_than_one_on_a_group():
    deal = arranged("10S 9S 2D", melds=["JS QS KS", "10C 10D 10H"])
    plan = fullest(plans(deal, deal.hand), deal.rules)
    assert list(map(str, plan.moves)) == ["layoff 10S on JS", "layoff 9S on 10S"]
    assert plan.goes_out


@pytest.mark.parametrize(("discard_to_go_out", "left"), [(True, ["4H"]), (False, [])])
def test_the_fullest_plan_keeps_a_discard_only_if_one_is_needed(discard_to_go_out, left):
    deal = arranged("4H 5H 6H 7H", discard_to_go_out=discard_to_go_out)
    assert names(fullest(plans(deal, deal.hand), deal.rules).left) == left


def test_plans_can_be_asked_about_a_card_not_yet_drawn():
    deal = arranged("4H 5H KS", drawn=False)
    assert [plan.goes_out for plan in plans(deal, deal.hand | parse_card("6H"))] == [False, True]
