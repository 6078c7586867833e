"""Say what happened: each turn, a coming stalemate, and the end of a deal or a match."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from basic_rummy.cards import points, pretty
from basic_rummy.coach.wording import counted, series
from basic_rummy.deal import Deal
from basic_rummy.match import Match
from basic_rummy.rules import IDLE_ROUNDS
from basic_rummy.scoring import Result
from basic_rummy.session import PERSON, Json
from basic_rummy.view import Event, View

COUNTDOWN_ROUNDS: Final = 5


def turns(history: Sequence[Event]) -> list[list[Event]]:
    return [list(events) for _, events in groupby(history, key=lambda event: event.seat)]


def sentence(name: str, turn: Sequence[Event]) -> str:
    phrases: list[str] = []
    for laying_off, events in groupby(turn, key=lambda event: event.move.kind == "layoff"):
        if laying_off:
            phrases.append(f"laid off the {pretty(sum(event.move.cards for event in events))}")
        else:
            phrases += map(_phrase, events)
    return f"{name} {series(phrases, 'and')}."


def _phrase(event: Event) -> str:
    cards = pretty(event.move.cards)
    match event.move.kind:
        case "draw":
            return "drew from a stock made of the pile" if event.refilled else "drew from the stock"
        case "take":
            return f"took the {pretty(event.card)}"
        case "meld":
            return f"melded {cards}"
        case _:
            return f"discarded the {cards}"


def captions(turn: Sequence[Event]) -> list[str]:
    """A turn in a few words, to stay beside its player."""
    first, last = turn[0], turn[-1]
    laid = sum(event.move.cards.bit_count() for event in turn if event.move.kind in ("meld", "layoff"))
    parts = [
        f"Took {pretty(first.card)}" if first.move.kind == "take" else "Drew",
        *([f"laid {laid}"] if laid else []),
        *([f"threw {pretty(last.move.cards)}"] if last.move.kind == "discard" else []),
    ]
    return [f"{part}," for part in parts[:-1]] + parts[-1:]


def countdown(view: View) -> str | None:
    rounds = IDLE_ROUNDS - view.idle_turns // view.players
    if view.over or rounds > COUNTDOWN_ROUNDS:
        return None
    return f"Stalemate in {counted(rounds, 'round')} unless someone lays a card."


def deal_ending(deal: Deal, result: Result, names: Sequence[str]) -> Json:
    held = [points(hand, deal.rules.ace_value) for hand in deal.hands]
    if result.winner is None:
        why = {
            "blocked": "No card left can be melded or laid off, so nobody could go out.",
            "idle": f"Nobody laid a card for {IDLE_ROUNDS} rounds.",
            "tie": "The stock ran out with the lowest hands tied.",
        }[result.ending]
        return {"title": "Stalemate", "detail": f"{why} This deal scores nothing and is not counted.", "held": held}
    winner = names[result.winner]
    how = {"out": "went out", "rummy": "went rummy", "lowest": "held the lowest hand"}[result.ending]
    others = [value for seat, value in enumerate(held) if seat != result.winner]
    total = counted(result.points, "point")
    if deal.rules.scoring == "penalty":
        detail = f"Each player is charged {'double ' if result.ending == 'rummy' else ''}their own hand."
    elif result.ending == "lowest":
        differences = " + ".join(f"({value} − {held[result.winner]})" for value in others)
        detail = f"{winner} scored {differences} = {total}."
    elif result.ending == "rummy":
        detail = f"{winner} scored 2 × ({' + '.join(map(str, others))}) = {total}."
    else:
        working = f"{' + '.join(map(str, others))} = " if len(others) > 1 else ""
        detail = f"{winner} scored {working}{total}."
    opening = "The stock ran out. " if result.ending == "lowest" else ""
    return {"title": f"{winner} {how}", "detail": opening + detail, "held": held}


def match_ending(match: Match) -> Json:
    winners = [match.seats[seat].name for seat in match.winners]
    prize = "deal" if match.agreed_deals == 1 else "match"
    verb = f"won the {prize}" if len(winners) == 1 else "shared the win"
    return {"title": f"{series(winners, 'and')} {verb}", "won": PERSON in match.winners}


def comparison(yours: int, rival: str, theirs: int) -> str:
    verdict = "You did better!" if yours > theirs else "A tie." if yours == theirs else ""
    return f"With the same cards, you finished {_margin(yours)} and {rival} {_margin(theirs)}. {verdict}".strip()


def _margin(lead: int) -> str:
    return f"{counted(abs(lead), 'point')} {'up' if lead > 0 else 'down'}" if lead else "level"
