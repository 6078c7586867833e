"""The ways that a match begins."""

from collections.abc import Sequence
from datetime import date
from typing import Final

from basic_rummy import bots
from basic_rummy.cards import NAME
from basic_rummy.errors import InvalidRecord, InvalidSettings, quote
from basic_rummy.match import Match, Seat
from basic_rummy.record import Record
from basic_rummy.rules import Rules
from basic_rummy.session.lesson import lesson_deck

BOT_NAMES: Final = ("Heron", "Otter", "Finch", "Lynx", "Wren")


def person(name: str) -> Seat:
    return Seat(" ".join(name.split()) or "You")


def seat_players(name: str, levels: Sequence[str]) -> list[Seat]:
    if not 1 <= len(levels) <= len(BOT_NAMES):
        raise InvalidSettings(f"A match has 1 to {len(BOT_NAMES)} bots, not {len(levels)}.")
    return [person(name), *map(Seat, BOT_NAMES, levels)]


def check_seats(record: Record) -> Record:
    """The Python API can record any table, but the page seats one person, first, among its own bots."""
    first, *others = record.match.seats
    if first.level is not None:
        raise InvalidRecord("The first seat must be a person, with no level.")
    for seat in others:
        if seat.level not in bots.LEVELS:
            raise InvalidRecord(f"There is no bot level {quote(seat.level)}. Choose from {', '.join(bots.LEVELS)}.")
    return record


def new_match(match: Match, now: str) -> Record:
    match.next_deal()
    return check_seats(Record(match, started=now))


def rematch(record: Record, now: str) -> Record:
    old = record.match
    return new_match(Match(old.rules, old.seats, target=old.target, deals=old.agreed_deals), now)


def daily_match(day: date, name: str = "You") -> Match:
    """The same cards for everyone on a date, in every release: a test pins them."""
    match = Match(Rules(), seat_players(name, ["expert"]), deals=1, seed=f"daily {day}", first_dealer=1)
    match.next_deal()
    return match


def daily(name: str, now: str) -> Record:
    try:
        day = date.fromisoformat(now[:10])
    except ValueError:
        raise InvalidSettings(f"{quote(now)} is not a date.") from None
    return Record(daily_match(day, name), id=f"daily-{day}", started=now, kind="daily")


def lesson(name: str, now: str) -> Record:
    match = Match(Rules(), seat_players(name, ["beginner"]), deals=1, first_dealer=1)
    match.next_deal(lesson_deck())
    return Record(match, started=now, kind="lesson")


def single_deal(source: Match, number: int, moves: int, name: str, seed: str | None = None) -> Match:
    """A match of one deal: the source's deal `number`, after its first `moves` moves."""
    old = source.deals[number]
    seats = [person(name), *source.seats[1:]]
    match = Match(source.rules, seats, deals=1, seed=seed, first_dealer=old.dealer)
    deal = match.next_deal([NAME[card] for card in old.deck])
    for event in old.history[:moves]:
        deal.apply(event.move)
    return match


def practice(source: Match, number: int, moves: int, name: str, now: str) -> Record:
    return Record(single_deal(source, number, moves, name), started=now, kind="practice", assisted=True)
