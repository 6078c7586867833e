import pytest

from basic_rummy import IllegalMove, InvalidSettings, Result, Rules, bots
from basic_rummy.match import Match, Seat
from basic_rummy.scoring import stalemate

SEATS = [Seat("Ann"), Seat("Ben"), Seat("Cy")]


def score(match, *scores):
    """Deal, and end the deal with these scores."""
    match.next_deal().result = Result(scores.index(max(scores)), sum(scores), scores, "out")


def test_a_match_ends_on_reaching_its_target():
    match = Match(Rules(), SEATS)
    score(match, 60, 0, 0)
    score(match, 0, 99, 0)
    assert (match.scores, match.over, match.winners) == ((60, 99, 0), False, ())
    score(match, 40, 0, 0)
    assert (match.over, match.winners) == (True, (0,))
    with pytest.raises(IllegalMove, match="The match is over"):
        match.next_deal()


def test_equal_top_scores_share_the_win():
    match = Match(Rules(), SEATS, deals=2)
    score(match, 300, 0, 0)
    assert not match.over
    score(match, 0, 0, 300)
    assert match.winners == (0, 2)


def test_under_penalty_scoring_the_lowest_total_wins():
    match = Match(Rules(scoring="penalty"), SEATS, target=50)
    score(match, 50, 7, 8)
    assert match.winners == (1,)


def test_a_stalemate_is_not_counted_but_the_deal_moves_on():
    match = Match(Rules(), SEATS, deals=3, first_dealer=2)
    match.next_deal().result = stalemate(3, "idle")
    assert match.standing == ((0, 0, 0), None, 3)
    for _ in range(3):
        score(match, 1, 0, 0)
    assert [deal.dealer for deal in match.deals] == [2, 0, 1, 2]
    assert match.over


def test_a_view_holds_the_score_before_its_deal():
    match = Match(Rules(), SEATS, target=70)
    score(match, 0, 25, 0)
    assert match.next_deal().view(0).standing == ((0, 25, 0), 70, None)


def test_a_deal_must_end_before_the_next():
    match = Match(Rules(), SEATS)
    match.next_deal()
    with pytest.raises(IllegalMove, match="Finish this deal first"):
        match.next_deal()


def test_the_first_dealer_is_drawn_by_lot():
    assert {Match(Rules(), SEATS, seed=seed).first_dealer for seed in range(30)} == {0, 1, 2}


@pytest.mark.parametrize("preset", ["basic", "casual", "traditional", "block"])
def test_bots_finish_a_match_and_a_seed_repeats_it(preset):
    def played():
        match, bot = Match(Rules.preset(preset), SEATS, deals=2, seed=5), bots.create("casual")
        while not match.over:
            deal = match.next_deal()
            while deal.result is None:
                deal.play(bot.choose(deal.view(deal.turn)))
        return match

    match = played()
    assert match.scores == tuple(map(sum, zip(*(deal.result.scores for deal in match.deals), strict=True)))
    assert len({deal.deck for deal in match.deals}) == len(match.deals)
    assert [deal.history for deal in played().deals] == [deal.history for deal in match.deals]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"seats": SEATS[:1]}, "number of players"),
        ({"seats": SEATS * 3}, "number of players"),
        ({"seats": [Seat(""), Seat("Ben")]}, "A name has 1 to 24 characters"),
        ({"target": 100, "deals": 3}, "not both"),
        ({"target": 0}, "target score"),
        ({"deals": 2.5}, "number of deals"),
        ({"first_dealer": 3}, "first dealer"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(settings, message):
    with pytest.raises(InvalidSettings, match=message):
        Match(Rules(), **{"seats": SEATS, **settings})
