import random
from collections import Counter
from dataclasses import replace

import pytest

from basic_rummy import Deal, InvalidSettings, Result, Rules, arena, bots
from basic_rummy.arena import report
from basic_rummy.arena.table import Round, Table


class NeverLays:
    def choose(self, view):
        return str(view.legal_moves()[-1]) if view.has_drawn else "draw"


def without_times(result):
    sides = {name: replace(getattr(result, name), mean_ms=0, p99_ms=0) for name in ("challenger", "opponent")}
    return replace(result, **sides)


def test_the_challenger_plays_each_shuffle_from_every_seat():
    opening_hands = {}

    class Spy(NeverLays):
        def __init__(self, seed):
            self.seed = seed

        def choose(self, view):
            opening_hands.setdefault(self.seed, (view.seat, view.hand))
            return super().choose(view)

    done = []
    arena.run(Spy, "beginner", deals=2, players=3, seed=5, workers=1, progress=done.append)
    deals = [Deal(Rules(), 3, seed=f"arena 5 {number}") for number in range(2)]
    assert list(opening_hands.values()) == [(seat, deal.hands[seat]) for deal in deals for seat in range(3)]
    assert done == [1, 2]


@pytest.mark.parametrize("players", [2, 5])
def test_luck_cancels_exactly_when_a_bot_meets_itself(players):
    result = arena.run("casual", "casual", deals=5, players=players, workers=1)
    assert result.ratio.value == pytest.approx(1)
    assert result.advantage.value == pytest.approx(0)
    assert result.challenger.wins.value * players + result.stalemates.value == pytest.approx(1)


def test_the_figures_depend_on_the_seed_but_not_on_the_workers():
    alone, shared, other = (
        without_times(arena.run("casual", "beginner", deals=6, seed=seed, workers=workers))
        for seed, workers in [(1, 1), (1, 2), (2, 1)]
    )
    assert alone == shared
    assert alone.advantage != other.advantage


def test_the_better_bot_has_a_ratio_above_one_under_penalty_scoring_too():
    result = arena.run("casual", NeverLays, deals=10, rules=Rules(scoring="penalty", empty_stock="end"), workers=1)
    assert result.challenger.points.value < result.opponent.points.value
    assert result.ratio is None or result.ratio.value > 1
    assert result.advantage.low > 0


@pytest.mark.parametrize(("scoring", "ratio", "lead"), [("collect", 4.0, 7.5), ("penalty", 0.25, -7.5)])
def test_the_sums_of_a_known_round(scoring, ratio, lead):
    results = [Result(0, 30, (30, 0, 0), "out"), Result(2, 15, (0, 0, 15), "out"), Result(None, 0, (0, 0, 0), "idle")]
    times = (Counter({1000: 98, 5000: 1, 9000: 1}), Counter({2000: 1}))
    summary = report.summarise(Table("a", "b", 3, Rules(scoring=scoring), 0), [Round(results, times)])
    assert (summary.challenger.points.value, summary.opponent.points.value) == (10, 2.5)
    assert (summary.challenger.wins.value, summary.opponent.wins.value) == pytest.approx((1 / 3, 1 / 6))
    assert (summary.ratio, summary.advantage.value, summary.stalemates.value) == (arena.Measured(ratio), lead, 1 / 3)
    assert (summary.challenger.mean_ms, summary.challenger.p99_ms) == pytest.approx((1.12, 5))


def test_the_intervals_hold_the_truth_about_95_times_in_100():
    rng = random.Random(0)
    held = Counter()
    for _ in range(400):
        luck = [rng.expovariate(1) for _ in range(200)]
        above, below = ([mean * shared * rng.uniform(0, 2) for shared in luck] for mean in (30, 10))
        for name, truth, measured in [
            ("mean", 30, report.mean(above)),
            ("ratio", 3, report.ratio(above, below)),
            ("share", 0.1, report.share([rng.choice([0, 0.5]) * (rng.random() < 0.4) for _ in luck])),
        ]:
            held[name] += measured.low <= truth <= measured.high
    assert all(364 <= times <= 394 for times in held.values()), held


def test_a_share_of_none_still_has_an_interval():
    assert report.share([0.0] * 100).high == pytest.approx(0.037, abs=0.001)


def test_a_ratio_against_no_points_is_missing_and_not_infinite():
    assert arena.run("casual", NeverLays, deals=2, workers=1).ratio is None


def test_an_illegal_move_names_the_bot_and_a_position_that_can_be_rebuilt():
    class Greedy:
        def choose(self, view):
            return "take"

    with pytest.raises(arena.BotError) as fault:
        arena.run("casual", Greedy, workers=1)
    message = str(fault.value)
    assert "The bot Greedy played 'take', which is refused: You have already drawn this turn." in message
    assert "seat 1, move 2 of Deal(rules, 2, seed='arena 0 0')" in message
    deal = Deal(Rules(), 2, seed="arena 0 0")
    deal.play("take")
    assert ", ".join(map(str, deal.legal_moves())) in message


@pytest.mark.parametrize("error", [KeyError("lost"), SystemExit(3)])
@pytest.mark.parametrize("method", ["__init__", "choose"])
def test_an_exception_names_the_bot_and_its_line(method, error):
    def fail(self, view=None):
        raise error

    broken = type("Broken", (NeverLays,), {method: fail})
    with pytest.raises(arena.BotError, match=rf"(?s)The bot Broken raised {type(error).__name__}.*Hand:.*raise error"):
        arena.run(broken, "casual", workers=1)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"challenger": "master"}, "'master'.*casual.*module:Class"),
        ({"opponent": "no_such_module:Bot"}, "Cannot import 'no_such_module'"),
        ({"opponent": "json:Bot"}, "'json' has no class 'Bot'"),
        ({"opponent": "json:JSONDecoder"}, "is not a bot"),
        ({"opponent": NeverLays()}, "is not a bot"),
        ({"deals": 0}, "number of deals"),
        ({"players": 7}, "number of players"),
        ({"workers": 0}, "number of workers"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(settings, message):
    with pytest.raises(InvalidSettings, match=message):
        arena.run(**{"challenger": "casual", "opponent": "casual", **settings})


def test_every_built_in_bot_can_enter():
    for name in (*bots.LEVELS, *bots.BASELINES):
        assert arena.run(name, "casual", deals=1, workers=1).challenger.name == name
