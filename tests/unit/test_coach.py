import json

import pytest

from basic_rummy import Deal, IllegalMove, InvalidSettings, Move, Rules, bots, coach
from basic_rummy.cards import NAME, names
from basic_rummy.coach.grades import FAULTS, LEAST_COST, NEAR_TIE, accuracy_of, grade_of
from basic_rummy.coach.second_look import checked_cost
from basic_rummy.coach.wording import describe

from .positions import arranged, play


def moves(text):
    return tuple(map(Move.parse, text.split(";"))) if text else ()


def after_drawing(card, *hands, **table):
    return play(arranged(*hands, stock=card, drawn=False, **table), "draw")


def finished(level, players=2, seed=3, rules=Rules()):  # noqa: B008
    deal, bot = Deal(rules, players, seed=seed), bots.create(level)
    while deal.result is None:
        deal.play(bot.choose(deal.view(deal.turn)))
    return deal


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("draw", "Draw from the stock."),
        ("take", "Take the 2♦."),
        ("discard KS", "Discard the K♠."),
        ("meld 7H 8H 9H; discard KS", "Lay 7♥ 8♥ 9♥, then discard the K♠."),
        ("meld 7H 8H 9H; meld JC JD JH", "Lay 7♥ 8♥ 9♥ and J♣ J♦ J♥."),
        ("layoff 4S on 5S; layoff 3S on 4S; discard KS", "Lay off 3♠ 4♠ on 5♠ 6♠ 7♠, then discard the K♠."),
        ("meld 7H 8H 9H; layoff 10H on 9H", "Lay 7♥ 8♥ 9♥, lay off the 10♥ on 7♥ 8♥ 9♥."),
    ],
)
def test_moves_in_words(text, words):
    assert describe(arranged("KS", melds=["5S 6S 7S"], pile="2D").view(0), moves(text)) == words


def test_a_hint_points_at_the_upcard_that_wins():
    hint = coach.hint(arranged("7H 8H KS", pile="9H", drawn=False).view(0))
    assert (hint.moves, names(hint.cards)) == (moves("take"), ["9H"])
    assert (hint.advice, hint.reason) == ("Take the 9♥.", "With the 9♥ you can go out this turn.")


def test_a_hint_goes_out():
    hint = coach.hint(after_drawing("9H", "7H 8H KS", rummy_doubles=True).view(0))
    assert hint.advice == "Lay 7♥ 8♥ 9♥, then discard the K♠."
    assert hint.reason == "That empties your hand and wins the deal, and going out in one turn counts double."


@pytest.mark.parametrize("ask", [coach.hint, lambda view: coach.judge_moves(view, moves("draw"))])
def test_only_the_seat_on_turn_is_coached(ask):
    with pytest.raises(IllegalMove, match="not your turn"):
        ask(arranged("KS").view(1))
    with pytest.raises(IllegalMove, match="The deal is over"):
        ask(finished("casual").view(0))


@pytest.mark.parametrize("preset", ["basic", "block"])
def test_following_every_hint_scores_full_marks(preset):
    deal = Deal(Rules.preset(preset), 3, seed=2)
    while deal.result is None:
        for move in coach.hint(deal.view(deal.turn)).moves:
            deal.play(move)
    review = coach.review(deal, 1)
    assert (review.accuracy, review.skill, review.costliest) == (100, 0, ())
    assert {decision.grade for decision in review.decisions} <= {"best", "forced"}


def test_throwing_away_a_win_is_faulted():
    view = after_drawing("9H", "7H 8H KS", "QC QD 5S").view(0)
    decision = coach.judge_moves(view, moves("discard 8H"))
    assert (decision.best, decision.turn, decision.index) == (moves("meld 7H 8H 9H; discard KS"), 1, 1)
    assert decision.grade in FAULTS


def test_a_second_look_upholds_a_real_mistake_and_overturns_a_false_one():
    view = after_drawing("9H", "7H 8H KS", "QC QD 5S").view(0)
    go_out, break_up = moves("meld 7H 8H 9H; discard KS"), moves("discard 8H")
    assert checked_cost(view, go_out, break_up, estimated=5) == 5
    assert grade_of(checked_cost(view, break_up, go_out, estimated=50)) == "good"


def test_a_forced_move_is_not_faulted():
    view = play(arranged("KS", pile="2D", drawn=False), "take").view(0)
    decision = coach.judge_moves(view, moves("discard KS"))
    assert (decision.grade, decision.cost) == ("forced", 0)


def test_the_same_cards_laid_another_way_cost_nothing():
    view = after_drawing("10H", "7H 8H 9H KS").view(0)
    decision = coach.judge_moves(view, moves("meld 7H 8H 9H; layoff 10H on 9H; discard KS"))
    assert (decision.grade, decision.cost, decision.best) == ("best", 0, decision.played)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Finish the turn"),
        ("meld 7H 8H 9H", "Finish the turn"),
        ("discard KS; draw", "one decision at a time"),
        ("discard AS", "You don't hold"),
    ],
)
def test_only_one_whole_legal_decision_is_judged(text, message):
    with pytest.raises(IllegalMove, match=message):
        coach.judge_moves(after_drawing("9H", "7H 8H KS 2C").view(0), moves(text))


def test_a_grade_does_not_depend_on_how_the_draw_turned_out():
    deck = list(NAME.values())
    deals = [play(Deal(Rules(), deck=cards), "draw") for cards in (deck, deck[:21] + deck[:20:-1])]
    assert deals[0].drawn != deals[1].drawn
    assert coach.judge(deals[0], 0) == coach.judge(deals[1], 0)


def test_grades_and_accuracy_follow_the_cost():
    costs = [0, NEAR_TIE - 0.01, *sorted(LEAST_COST.values())]
    assert list(map(grade_of, costs)) == ["best", "best", "good", "inaccuracy", "mistake", "blunder"]
    accuracies = list(map(accuracy_of, costs))
    assert accuracies[:3] == [100, 100, 100]
    assert 100 > accuracies[3] > accuracies[4] > accuracies[5] > 0


@pytest.mark.parametrize(
    ("players", "rules"), [(2, Rules()), (5, Rules.preset("block")), (3, Rules(scoring="penalty"))]
)
def test_a_review_covers_each_move_once_and_adds_up(players, rules):
    deal = finished("beginner", players, rules=rules)
    review = coach.review(deal, 1)
    own_moves = [event.move for event in deal.history if event.seat == 1]
    assert [move for decision in review.decisions for move in decision.played] == own_moves
    assert [decision.turn for decision in review.decisions] == [n // 2 + 1 for n in range(len(review.decisions))]
    assert review.expected + review.luck + review.skill == pytest.approx(review.outcome)
    assert review.skill == pytest.approx(-sum(decision.cost for decision in review.decisions))
    assert (review.outcome > 0) >= (deal.result.winner == 1)
    assert review.swings == [*(decision.value for decision in review.decisions), review.outcome]
    costs = sorted((decision.cost for decision in review.decisions if decision.grade in FAULTS), reverse=True)
    assert [decision.cost for decision in review.costliest] == costs[:3]
    plain = review.to_dict()
    assert json.loads(json.dumps(plain, allow_nan=False)) == plain
    assert plain["decisions"][0]["played"] == [str(own_moves[0])]


def test_a_seat_that_never_moved_has_only_luck():
    deal = play(
        Deal(Rules(), deck=[f"{rank}{suit}" for rank in "A23456789TJQK" for suit in "CD"] + list(NAME.values())[26:]),
        "draw",
    )
    review = coach.review(play(deal, "meld AC 2C 3C 4C 5C 6C 7C 8C 9C 10C; discard JD"), 0)
    assert (review.accuracy, review.decisions, review.luck, review.swings) == (None, (), -55, [-55])


def test_a_turn_in_progress_is_not_a_decision_and_its_deal_has_no_review():
    deal = play(Deal(Rules(), seed=4), "take; meld 6H 7H 8H")
    assert coach.decision_points(deal, 1) == [0]
    for index in (1, 2, -1):
        with pytest.raises(InvalidSettings, match="No decision"):
            coach.judge(deal, index)
    with pytest.raises(IllegalMove, match="once it is over"):
        coach.review(deal, 1)
