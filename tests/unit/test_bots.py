"""The bots: legal everywhere, blind to hidden cards, sure of a way out, and consistent with their estimates."""

import pkgutil
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from basic_rummy import Deal, IllegalMove, InvalidSettings, Move, Rules, bots
from basic_rummy.bots.estimates import estimate, estimates
from basic_rummy.bots.network import Forecast
from basic_rummy.bots.prospects import Prospects, arrange
from basic_rummy.bots.reading import read_table
from basic_rummy.bots.stakes import stakes
from basic_rummy.cards import DECK, each, names, parse_cards
from basic_rummy.melds import meld_book
from basic_rummy.moves import DRAW, TAKE
from basic_rummy.plans import plans
from basic_rummy.scoring import advantage
from basic_rummy.view import Standing

from .positions import ALL_RULES, PLAYER_COUNTS, arranged, play, random_move, random_play, with_unseen_cards_moved

ALL_BOTS = bots.LEVELS + bots.BASELINES
CAREFUL = bots.LEVELS[1:]
games = given(rules=st.sampled_from(ALL_RULES), players=st.sampled_from(PLAYER_COUNTS), seed=st.integers(0, 10**6))


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


def some_positions(rules, players, seed):
    rng = random.Random(seed)
    return (deal for deal in random_play(rules, players, seed) if deal.result is None and rng.random() < 0.06)


def play_out(deal, table):
    while deal.result is None:
        deal.play(table[deal.turn].choose(deal.view(deal.turn)))
    return deal


def play_turn(deal, level):
    bot, seat = bots.create(level), deal.turn
    while deal.result is None and deal.turn == seat:
        deal.play(bot.choose(deal.view(seat)))
    return deal


def moves(text):
    return tuple(map(Move.parse, text.split(";")))


def test_every_level_is_described_and_an_unknown_one_is_refused():
    assert tuple(bots.DESCRIPTIONS) == bots.LEVELS == ("beginner", "casual", "skilled", "expert")
    with pytest.raises(InvalidSettings, match="beginner, casual, skilled, expert"):
        bots.create("master")


def test_the_weights_fit_their_budget():
    assert sum(len(pkgutil.get_data("basic_rummy.bots", f"{name}.bin")) for name in ("duel", "crowd")) <= 300_000


@seeded(60)
@games
def test_any_table_of_bots_finishes_a_deal_legally_at_any_match_score(rules, players, seed):
    rng = random.Random(seed)
    scores = tuple(rng.randrange(100) for _ in range(players))
    standing = rng.choice([None, Standing(scores, target=100), Standing(scores, deals_left=rng.randint(1, 3))])
    table = [bots.create(rng.choice(ALL_BOTS), seed) for _ in range(players)]
    assert play_out(Deal(rules, players, seed=seed, standing=standing), table).result is not None


@pytest.mark.parametrize("level", ALL_BOTS)
def test_a_fresh_bot_for_every_move_plays_the_same_deal(level):
    for players in (2, 5):
        kept = play_out(Deal(Rules(), players, seed=players), [bots.create(level, 3)] * players)
        deal = Deal(Rules(), players, seed=players)
        while deal.result is None:
            deal.play(bots.create(level, 3).choose(deal.view(deal.turn)))
        assert deal.history == kept.history


@seeded(25)
@games
def test_moving_unseen_cards_changes_no_move_and_no_estimate(rules, players, seed):
    for deal in some_positions(rules, players, seed):
        view, twin = deal.view(deal.turn), with_unseen_cards_moved(deal, deal.turn, random.Random(seed))
        assert estimates(view) == estimates(twin.view(deal.turn))
        for level in ALL_BOTS:
            move = bots.create(level).choose(view)
            assert move == bots.create(level).choose(twin.view(deal.turn))
            assert move in view.legal_moves()


@pytest.mark.parametrize("level", CAREFUL)
@pytest.mark.parametrize(
    "position",
    [
        lambda: arranged("10S 9S 2D", melds=["JS QS KS", "10C 10D 10H"]),
        lambda: arranged("7C 7D 7H", pile="KS", drawn=False),
        lambda: arranged("7C 8C KD", pile="9C", drawn=False),
        lambda: arranged("7C 8C", pile="9C", drawn=False, discard_to_go_out=False),
        lambda: arranged("4H 5H 6H 7H 7C 7D 2S"),
    ],
    ids=["two lay-offs", "any upcard", "a meld with the upcard", "no discard", "a shared card"],
)
def test_a_sure_way_out_is_taken(level, position):
    assert play_turn(position(), level).result.winner == 0


@pytest.mark.parametrize("level", CAREFUL)
def test_a_known_stock_card_that_goes_out_is_preferred_to_an_upcard_that_only_lays_off(level):
    deal = arranged("7C 8C KD", melds=["2H 3H 4H"], pile="5H", stock="9C", drawn=False)
    deal.stock_is_known = True
    assert play_turn(deal, level).result.winner == 0


@seeded(40)
@games
def test_no_careful_level_passes_up_going_out(rules, players, seed):
    for deal in random_play(rules, players, seed):
        view = deal.view(deal.turn)
        hand = view.hand if view.has_drawn else view.hand | view.upcard
        if deal.result is None and any(plan.goes_out for plan in plans(view, hand)):
            assert [play_turn(deal.copy(), level).result.winner for level in CAREFUL] == [deal.turn] * 3
            break


@seeded(25)
@games
def test_estimates_are_legal_ranked_and_what_the_expert_plays(rules, players, seed):
    for deal in some_positions(rules, players, seed):
        view = deal.view(deal.turn)
        ranked = estimates(view)
        assert [choice.value for choice in ranked] == sorted((choice.value for choice in ranked), reverse=True)
        assert view.has_drawn or {choice.moves for choice in ranked} == {(DRAW,), (TAKE,)}
        # Against a single rival the expert is more cautious than its estimates.
        played = [choice.moves[0] for choice in (ranked if players == 2 else ranked[:1])]
        assert bots.create("expert").choose(view) in played
        assert all(estimate(view, choice.moves) == choice.value for choice in ranked[:3] + ranked[-1:])


@seeded(25)
@games
def test_any_legal_rest_of_a_turn_has_an_estimate(rules, players, seed):
    rng = random.Random(seed)
    for deal in some_positions(rules, players, seed):
        if deal.has_drawn:
            twin, rest = deal.copy(), []
            while twin.result is None and twin.turn == deal.turn:
                rest.append(random_move(twin, rng))
                twin.play(rest[-1])
            assert abs(estimate(deal.view(deal.turn), tuple(rest))) < 600


def test_nothing_is_valued_above_going_out():
    view = arranged("7C 7D 7H 2S").view(0)
    [way_out] = estimates(view)
    assert way_out.moves == moves("meld 7C 7D 7H;discard 2S")
    assert estimate(view, moves("discard 7C")) < way_out.value


@pytest.mark.parametrize("text", ["meld 7C 7D 7H", "discard 9S", "draw", "discard 2S;draw"])
def test_only_a_whole_legal_decision_has_an_estimate(text):
    with pytest.raises(IllegalMove):
        estimate(arranged("7C 7D 7H 2S 5D").view(0), moves(text))


def test_a_seat_that_is_not_on_turn_has_no_estimates():
    with pytest.raises(IllegalMove, match="on turn"):
        estimates(Deal(Rules(), 2, seed=1, dealer=0).view(0))


@pytest.mark.parametrize("rules", [Rules(), Rules(aces="round", discard_to_go_out=False)], ids=["basic", "round"])
def test_the_finishing_cards_are_those_that_let_a_hand_go_out(rules):
    book, hands_that_can_finish = meld_book(rules.aces), 0
    for seed in range(40):
        for deal in random_play(rules, 3, seed):
            if deal.result is None and not deal.has_drawn:
                arrangements = arrange(book, deal.melds, deal.hand)
                found = Prospects(book, arrangements, deal.hand, 0, rules.discard_to_go_out)
                if found.size:
                    spare = DECK & ~deal.hand & ~sum(deal.melds)
                    outs = [c for c in each(spare) if any(plan.goes_out for plan in plans(deal, deal.hand | c))]
                    assert names(found.finishing & spare) == names(sum(outs))
                    hands_that_can_finish += bool(outs)
    assert hands_that_can_finish > 100


def test_a_reading_tells_a_seat_that_hides_from_one_that_lays():
    deal = arranged("7C 8C KD QS 2H", "4D 4H 9S JH AC", pile="9C", drawn=False)
    play(deal, "take;meld 7C 8C 9C;discard KD;take;discard JH")
    layer, hider = read_table(deal.view(0))
    assert (layer.takes_laid, layer.takes_kept, layer.calm_lays, layer.biggest_lay) == (1, 0, 1, 3)
    assert (hider.takes_laid, hider.takes_kept, hider.thrown_lately()) == (0, 1, parse_cards("JH"))


@pytest.mark.parametrize(
    ("standing", "preferred"),
    [(Standing((97, 60), target=100), "likely"), (Standing((0, 40), deals_left=1), "large")],
    ids=["any win will do", "only a large win will do"],
)
def test_the_match_score_decides_between_a_likely_win_and_a_large_one(standing, preferred):
    forecasts = {"likely": Forecast(1.0, 7.0, 0.7, 0.0), "large": Forecast(1.0, 16.0, 0.35, 0.0)}
    worth = stakes(Deal(Rules(), 2, seed=1, standing=standing).view(0))
    assert max(forecasts, key=lambda name: worth(forecasts[name])) == preferred


@pytest.mark.parametrize("players", [2, 4])
def test_the_expert_outscores_a_bot_that_lays_at_once(players):
    table = [bots.create("expert"), *[bots.create("eager")] * (players - 1)]
    deals = [play_out(Deal(Rules(), players, seed=seed, dealer=seed % players), table) for seed in range(80)]
    assert sum(advantage(deal.rules, deal.result.scores, 0) for deal in deals) > 0
