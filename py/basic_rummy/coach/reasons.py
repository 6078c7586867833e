"""Pick the facts that set the best choice apart from another."""

from collections.abc import Sequence
from typing import Final

from basic_rummy.bots.estimates import Estimate
from basic_rummy.coach import facts
from basic_rummy.coach.choices import Finish
from basic_rummy.coach.facts import Fact
from basic_rummy.coach.grades import NEAR_TIE
from basic_rummy.coach.why_discard import why_discard, why_this_discard
from basic_rummy.coach.why_draw import why_draw
from basic_rummy.coach.why_lay import can_go_rummy, why_lay
from basic_rummy.moves import DISCARD, Move
from basic_rummy.plans import fullest, plans
from basic_rummy.turn import discardable
from basic_rummy.view import View

_MOST_SENTENCES: Final = 3
_SHARE_WORTH_A_MENTION: Final = 0.25


def explain(view: View, ranked: Sequence[Estimate], instead_of: tuple[Move, ...] = ()) -> tuple[Fact, ...]:
    """Why the first choice beats `instead_of` or, without that, the choices that a player would think of."""
    if not view.has_drawn:
        return tuple(why_draw(view, ranked[0].moves[0], ranked[0].value - ranked[1].value))
    best = Finish(view, ranked[0].moves)
    if not best.kept:
        return (facts.GoesOut(view.hand, can_go_rummy(view)),)
    found = _against(best, Finish(view, instead_of)) if instead_of else [*_why_lay_so(best), *why_this_discard(best)]
    return tuple(found[:_MOST_SENTENCES])


def in_words(view: View, found: Sequence[Fact]) -> str:
    return " ".join(fact.sentence(view) for fact in found)


def _why_lay_so(best: Finish) -> list[Fact]:
    """Compare with laying everything and with laying nothing, and explain the wider gap."""
    view = best.view
    options = [plan for plan in plans(view, view.hand) if plan.left & best.discard]
    extremes = [
        Finish(view, (*plan.moves, DISCARD[best.discard])) for plan in (fullest(options, view.rules), options[0])
    ]
    others = [other for other in extremes if other.laid != best.laid and _is_legal(other)]
    return why_lay(best, min(others, key=lambda other: other.value)) if others else []


def _against(best: Finish, other: Finish) -> list[Fact]:
    gain = best.value - other.value
    verdict: list[Fact] = [facts.CloseCall(0) if gain < NEAR_TIE else facts.Judgement(0)]
    if not other.kept:
        return verdict
    if other.discard != best.discard and other.outlook.melds == best.outlook.melds:
        return why_discard(best, best.discarding(other.discard))
    halfway = best.discarding(other.discard)
    if other.discard == best.discard or not _is_legal(halfway):
        return why_lay(best, other) or verdict
    # The best lays with the other discard show how much of the gain is in the laying and how much in the discard.
    worth_a_mention = _SHARE_WORTH_A_MENTION * gain
    found = why_lay(best, other) if halfway.value - other.value > worth_a_mention else []
    if best.value - halfway.value > worth_a_mention:
        found += [fact for fact in why_discard(best, halfway) if not isinstance(fact, facts.Verdict)]
    return found or verdict


def _is_legal(finish: Finish) -> bool:
    """Whether the discard may follow these lays."""
    view = finish.view
    return bool(finish.discard & discardable(view.rules, view.hand & ~finish.laid, view.taken))
