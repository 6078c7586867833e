"""What a move really costs, found by playing on after it and after the coach's move with the same hidden cards."""

from collections.abc import Sequence
from typing import Final

from basic_rummy import Deal, Move, View, bots
from basic_rummy.arena import Measured
from basic_rummy.arena.report import mean
from basic_rummy.cards import Cards
from basic_rummy.melds import meld_book
from basic_rummy.sampling import sample_deal
from basic_rummy.scoring import advantage
from calibration.games import OPPONENT, Mistake

_MOST_ATTEMPTS: Final = 40


def true_cost(mistake: Mistake, pairs: int) -> Measured:
    """The mean loss over `pairs` random placings of the cards that the seat could not see."""
    losses = []
    for number in range(pairs):
        deal = likely_deal(mistake.view, f"{mistake.game} {number}")
        losses.append(_outcome(deal.copy(), mistake.best) - _outcome(deal, mistake.played))
    return mean(losses)


def likely_deal(view: View, seed: str) -> Deal:
    """A random placing of the unseen cards that squares with the opponents' habit of laying all that they can."""
    tables = _tables_at_last_turn(view)
    book = meld_book(view.rules.aces)

    def unlaid(deal: Deal) -> int:
        return sum(
            bool(book.within(deal.hands[seat]) or book.layable(table) & deal.hands[seat])
            for seat, table in tables.items()
        )

    # A rule such as one meld a turn can force a seat to hold a meld, so a placing with none may not exist.
    tried = []
    for attempt in range(_MOST_ATTEMPTS):
        tried.append(sample_deal(view, f"{seed} {attempt}"))
        if not unlaid(tried[-1]):
            return tried[-1]
    return min(tried, key=unlaid)


def _tables_at_last_turn(view: View) -> dict[int, tuple[Cards, ...]]:
    """The melds as each opponent left them, for those that have had a turn."""
    laid, tables = 0, {}
    for seat, move, *_ in view.history:
        if move.kind in ("meld", "layoff"):
            laid |= move.cards
        elif move.kind == "discard" and seat != view.seat:
            tables[seat] = tuple(meld & laid for meld in view.melds if meld & laid)
    return tables


def _outcome(deal: Deal, moves: Sequence[Move]) -> float:
    seat, own, rival = deal.turn, bots.create("expert"), bots.create(OPPONENT)
    for move in moves:
        deal.apply(move)
    while deal.result is None:
        deal.apply((own if deal.turn == seat else rival).choose(deal.view(deal.turn)))
    return advantage(deal.rules, deal.result.scores, seat)
