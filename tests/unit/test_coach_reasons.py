"""Hints and grades in real games: each fact is true, and none depends on a card that the seat cannot see."""

import random
import re
from collections import Counter

import pytest

from basic_rummy import Deal, Move, Rules, bots, coach
from basic_rummy.cards import each, pretty
from basic_rummy.coach import facts
from basic_rummy.coach.choices import Finish
from basic_rummy.coach.reasons import in_words
from basic_rummy.coach.why_lay import why_lay

from .fact_checks import CHECKS, Position
from .positions import ALL_RULES, arranged, play, random_move, with_unseen_cards_moved


def played(seed):
    """A deal between weak bots that now and then move at random, to reach what a person might."""
    rng = random.Random(seed)
    deal = Deal(rng.choice([Rules(), rng.choice(ALL_RULES)]), rng.choice([2, 2, 3, 4, 5, 6]), seed=seed)
    seats = [bots.create(rng.choice(["beginner", "casual", "hider"]), seed) for _ in deal.hands]
    while deal.result is None:
        deal.play(random_move(deal, rng) if rng.random() < 0.15 else seats[deal.turn].choose(deal.view(deal.turn)))
    return deal


def check_reason(position, found, reason):
    assert found
    assert re.fullmatch(r"[A-Z].*\.", reason)
    assert len(reason) < 330
    for fact in found:
        CHECKS[type(fact)](fact, position)
        stated = [*vars(fact).values(), *getattr(fact, "supply", ())]
        named = {pretty(card) for cards in stated if type(cards) is int for card in each(cards)}
        assert set(re.findall(r"\w+[♣♦♥♠]", fact.sentence(position.deal.view(position.seat)))) <= named


def check_deal(seed):
    """Return the kinds of fact that came up."""
    deal, rng, kinds = played(seed), random.Random(seed), []
    points = coach.decision_points(deal, seed % deal.players)
    for index in rng.sample(points, min(len(points), 12)):
        decision = coach.judge(deal, index)
        check_reason(Position(deal.after(index), decision.best, decision.played), decision.facts, decision.reason)
        # A hint can also be asked for in the middle of laying down.
        before = deal.after(index + rng.randrange(len(decision.played)))
        hint = coach.hint(before.view(before.turn))
        check_reason(Position(before, hint.moves), hint.facts, hint.reason)
        assert hint.cards & before.hand == hint.cards != 0 if before.has_drawn else hint.cards == before.pile[-1]
        kinds += map(type, hint.facts + decision.facts)
    return kinds


def test_every_kind_of_fact_has_a_check():
    assert set(CHECKS) == set(facts.Fact.__subclasses__())


def test_every_stated_fact_is_true_and_the_reasons_vary(monkeypatch):
    # The second look is most of the work of judging, and has no say in a reason.
    monkeypatch.setattr("basic_rummy.coach.decisions.checked_cost", lambda view, best, played, estimated: estimated)
    kinds = Counter(kind for seed in range(100) for kind in check_deal(seed))
    assert len(kinds) >= 25
    assert kinds[facts.Judgement] < 0.1 * kinds.total()


def test_a_looming_stalemate_is_a_reason_to_lay():
    deal = arranged("7H 8H 9H KS 2C", "AC 4D 9S QH", stock="5D", drawn=False)
    deal.idle_turns = 37
    view = play(deal, "draw").view(0)
    laying = (Move.parse("meld 7H 8H 9H"), Move.parse("discard KS"))
    found = why_lay(Finish(view, laying), Finish(view, laying[1:]))
    assert facts.StalemateNears(0, turns=3) in found
    check_reason(Position(deal, laying), found, in_words(view, found))


@pytest.mark.parametrize("seed", range(12))
def test_moving_unseen_cards_changes_no_hint_and_no_grade(seed):
    deal, rng = played(seed), random.Random(seed)
    for index in coach.decision_points(deal, deal.history[0].seat)[::3]:
        real, decision = deal.after(index), coach.judge(deal, index)
        view = with_unseen_cards_moved(real, real.turn, rng).view(real.turn)
        assert coach.hint(view) == coach.hint(real.view(real.turn))
        assert coach.judge_moves(view, decision.played) == decision
