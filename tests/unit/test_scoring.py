import pytest

from basic_rummy import Rules
from basic_rummy.scoring import advantage

from .positions import arranged, play


@pytest.mark.parametrize(("ace_value", "points"), [(1, 23), (11, 33), (15, 37)])
def test_going_out_collects_every_other_hand(ace_value, points):
    deal = play(arranged("2C", "AD 7S KH", "5C", ace_value=ace_value), "discard 2C")
    assert deal.result == (0, points, (points, 0, 0), "out")


def test_under_penalty_scoring_each_is_charged_their_own_hand():
    assert play(arranged("2C", "AD 7S KH", "5C", scoring="penalty"), "discard 2C").result == (0, 23, (0, 18, 5), "out")


@pytest.mark.parametrize(
    ("house_rules", "scores", "ending"),
    [
        ({}, (18, 0), "out"),
        ({"rummy_doubles": True}, (36, 0), "rummy"),
        ({"rummy_doubles": True, "scoring": "penalty"}, (0, 36), "rummy"),
    ],
)
def test_going_rummy(house_rules, scores, ending):
    deal = play(arranged("4H 5H 6H 7H 2C", "AD 7S KH", **house_rules), "meld 4H 5H 6H; layoff 7H on 4H; discard 2C")
    assert (deal.result.scores, deal.result.ending) == (scores, ending)


def test_a_lay_off_in_an_earlier_turn_rules_out_going_rummy():
    deal = arranged(
        "8S 4H 5H 2C", "AD 7C KH", melds=["5S 6S 7S"], stock="QD 6H", rummy_doubles=True, discard_to_go_out=False
    )
    play(deal, "layoff 8S on 5S; discard 2C; draw; discard QD; draw; meld 4H 5H 6H")
    assert deal.result == (0, 18, (18, 0), "out")


@pytest.mark.parametrize(
    ("hands", "scoring", "result"),
    [
        (["KS", "2C 3C", "9D QH"], "collect", (1, 19, (0, 19, 0), "lowest")),
        (["KS", "2C 3C", "9D QH"], "penalty", (1, 29, (10, 5, 19), "lowest")),
        (["5S", "2C 3C", "9D QH"], "collect", (None, 0, (0, 0, 0), "tie")),
        (["KS", "2C 3C", "QH"], "collect", (1, 10, (0, 10, 0), "lowest")),
    ],
)
def test_when_the_stock_ends_the_deal_the_lowest_hand_wins(hands, scoring, result):
    deal = arranged(*hands, drawn=False, only_listed_stock=True, empty_stock="end", scoring=scoring)
    assert play(deal, "draw").result == result


def test_advantage_is_the_lead_over_the_average_rival():
    assert [advantage(Rules(), (30, 0, 0), seat) for seat in range(3)] == [30, -15, -15]
    assert [advantage(Rules(scoring="penalty"), (0, 20, 10), seat) for seat in range(3)] == [15, -15, 0]
