"""Why to throw one card and keep another."""

from collections.abc import Iterator

from basic_rummy.cards import DECK, Card, Cards, each, points, same_rank
from basic_rummy.coach import facts
from basic_rummy.coach.choices import Finish
from basic_rummy.coach.facts import Fact
from basic_rummy.coach.grades import NEAR_TIE
from basic_rummy.coach.outlook import Outlook
from basic_rummy.melds import meld_book
from basic_rummy.turn import discardable, meld_holding
from basic_rummy.view import View


def why_this_discard(best: Finish) -> list[Fact]:
    """What speaks for a discard against the cards that a player would think of throwing in its place."""
    view, ace_value = best.view, best.view.rules.ace_value
    allowed = discardable(view.rules, best.kept | best.discard, view.taken) & best.kept
    if not allowed:
        return [facts.OnlyDiscard(best.discard)]
    others = [best.discarding(card) for card in each(allowed & best.outlook.unmatched or allowed)]
    runner_up = max(others, key=lambda other: other.value)
    spare = _why_spare(best, runner_up.outlook)
    # The usual habit is to throw the highest card, so that is the one to explain keeping.
    highest = max(others, key=lambda other: (points(other.discard, ace_value), other.value))
    if spare and points(highest.discard, ace_value) > points(best.discard, ace_value):
        return [*spare, *why_discard(best, highest)]
    if spare and points(highest.discard, ace_value) == points(best.discard, ace_value):
        return [*spare, *(fact for fact in why_discard(best, highest) if not isinstance(fact, facts.Judgement))]
    if spare:
        return [*spare, *(fact for fact in why_discard(best, runner_up) if isinstance(fact, facts.CloseCall))]
    found, outlook = why_discard(best, runner_up), best.outlook
    if isinstance(found[0], facts.Verdict) and outlook.helpers:
        return [facts.LeavesChances(best.discard, outlook.helpers, outlook.supply), *found]
    return found


def why_discard(best: Finish, other: Finish) -> list[Fact]:
    """The weightiest fact for `best` over `other`, which lays the same cards but discards another."""
    gain = best.value - other.value
    if weighty := next(_weighty_differences(best, other), None):
        return [weighty]
    # Some small difference favours almost any card, so to cite one for a near-tie would be to invent a reason.
    if gain < NEAR_TIE:
        return [facts.CloseCall(other.discard)]
    return [next(_small_differences(best, other), facts.Judgement(other.discard))]


def prospects(outlook: Outlook, card: Card) -> list[Fact]:
    """What an unmatched card is waiting for, if anything."""
    partners, outs = outlook.pairs(card, outlook.unmatched, outlook.helpers)
    if outs:
        return [facts.Waiting(card | partners, outs, outlook.supply)]
    link, run = outlook.bridge(card)
    return [facts.OneAway(card, link, run, outlook.supply)] if link else []


def _why_spare(best: Finish, if_kept: Outlook) -> list[Fact]:
    view, card = best.view, best.discard
    whole = Outlook(view, best.kept | card, if_kept.melds, if_kept.has_melded)
    if not card & whole.unmatched or card & whole.book.layable(whole.melds) or whole.bridge(card)[0]:
        return []
    if any(meld & card for meld in whole.book.within(whole.hand)):
        return []
    partners, needed = whole.pairs(card, whole.unmatched, DECK)
    if partners and view.rules.discard_to_go_out and best.kept.bit_count() == 2:
        return [facts.TooFewToMeld(card | partners)]
    if partners:
        return [] if needed & whole.supply.cards else [facts.Stranded(card | partners, needed)]
    value = points(card, view.rules.ace_value)
    return [facts.Spare(card, all(points(other, view.rules.ace_value) <= value for other in each(whole.unmatched)))]


def _weighty_differences(best: Finish, other: Finish) -> Iterator[Fact]:
    view, thrown, kept = best.view, best.discard, other.discard
    ours, theirs = best.outlook, other.outlook
    table = ours.book.layable(ours.melds)
    if kept & table and not thrown & table:
        yield facts.FitsTable(kept, next(meld for meld in ours.melds if kept & ours.book.fits[meld]))
    if ours.unmatched.bit_count() < theirs.unmatched.bit_count():
        meld = meld_holding(ours.matching.melds, kept)
        if meld and meld & ours.hand == meld:
            yield facts.InMeld(kept, meld)
    risk, other_risk = _risk(view, thrown), _risk(view, kept)
    if other_risk and other_risk.completes and not (risk and risk.completes):
        yield other_risk
    if ours.finishers.bit_count() > theirs.finishers.bit_count():
        yield facts.Finishers(ours.finishing_cards() | kept, ours.finishers, ours.supply)
    if kept & ours.unmatched and ours.outs(kept).bit_count() > theirs.outs(thrown).bit_count():
        yield from prospects(ours, kept)
    if other_risk and not risk:
        yield other_risk
    yield from _costlier(best, other, by_at_least=3)


def _small_differences(best: Finish, other: Finish) -> Iterator[Fact]:
    view, thrown, kept, outlook = best.view, best.discard, other.discard, best.outlook
    if (unwanted := _unwanted(view, thrown)) and not _unwanted(view, kept):
        yield unwanted
    yield from _costlier(best, other, by_at_least=1)
    if best.kept.bit_count() >= _smallest_melding_hand(view):
        partners, outs = outlook.pairs(kept, best.kept, outlook.supply.cards)
        if outs.bit_count() > outlook.pairs(thrown, other.kept, outlook.supply.cards)[1].bit_count():
            yield facts.Waiting(kept | partners, outs, outlook.supply)
        ways, other_ways = (len(_pairs(view, card, outlook.supply.cards | best.kept)) for card in (kept, thrown))
        if _clearly_more(ways, other_ways):
            yield facts.MoreRoom(kept, ways, thrown, other_ways)
    ways, other_ways = (_future_places(view, card) for card in (kept, thrown))
    if _clearly_more(ways, other_ways):
        yield facts.LikelierLayoff(kept, ways, thrown, other_ways)
    seat = _next_seat(view)
    ways, other_ways = (len(_pairs(view, card, view.unseen | view.known[seat])) for card in (thrown, kept))
    if _clearly_more(other_ways, ways) and view.hand_sizes[seat] >= _smallest_melding_hand(view):
        yield facts.Safer(thrown, ways, kept, other_ways)


def _costlier(best: Finish, other: Finish, by_at_least: int) -> Iterator[Fact]:
    """A point or two on the cards cannot be the reason for a gain many times that size."""
    cost, other_cost = (points(finish.discard, best.view.rules.ace_value) for finish in (best, other))
    if cost - other_cost >= max(by_at_least, (best.value - other.value) / 2):
        yield facts.Costlier(best.discard, cost, other.discard, other_cost)


def _clearly_more(ways: int, other_ways: int) -> bool:
    return ways > 1.4 * other_ways


def _next_seat(view: View) -> int:
    return (view.seat + 1) % view.players


def _pairs(view: View, card: Card, among: Cards) -> list[Cards]:
    """The pairs of these cards that make a meld with this one."""
    melds = meld_book(view.rules.aces).within(among | card)
    return [meld ^ card for meld in melds if meld & card and meld.bit_count() == 3]


def _smallest_melding_hand(view: View) -> int:
    return 3 if view.rules.discard_to_go_out else 2


def _future_places(view: View, card: Card) -> int:
    """How many melds of three that this card would fit can be made from what the rivals hold or may draw."""
    book = meld_book(view.rules.aces)
    theirs = DECK & ~(view.hand | sum(view.melds) | sum(view.pile))
    return sum(meld.bit_count() == 3 and book.fits[meld] & card != 0 for meld in book.within(theirs))


def _risk(view: View, card: Card) -> facts.Risky | None:
    """What the next player is known to hold that could meld with this card."""
    seat = _next_seat(view)
    known, size = view.known[seat], view.hand_sizes[seat]
    if size < _smallest_melding_hand(view):
        return None
    if pairs := _pairs(view, card, known):
        return facts.Risky(card, pairs[0], completes=True)
    near = 0
    if known.bit_count() < size:
        for pair in _pairs(view, card, known | view.unseen):
            near |= pair & known
    return facts.Risky(card, near, completes=False) if near else None


def _unwanted(view: View, card: Card) -> facts.Unwanted | None:
    """The latest card of the same rank that the next player threw or passed over."""
    for event in reversed(view.history):
        thrown = event.move.kind == "discard"
        shunned = (event.move.cards if thrown else event.passed) & same_rank(card) & ~card
        if shunned and event.seat == _next_seat(view):
            return None if _risk(view, card) else facts.Unwanted(card, shunned, thrown)
    return None
