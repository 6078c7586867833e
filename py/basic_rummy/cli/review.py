"""`basic-rummy review`."""

import argparse
import json
from pathlib import Path
from typing import Final

from basic_rummy import coach, documents
from basic_rummy.cli.terminal import printable, progress_bar
from basic_rummy.coach.grades import FAULTS
from basic_rummy.errors import InvalidRecord, InvalidSettings, require_int
from basic_rummy.match import Match
from basic_rummy.record import Record

SUMMARY: Final = "grade each decision of one player in an exported match"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(command=run)
    parser.add_argument("file", type=Path, help="a match exported from the page")
    parser.add_argument("--deal", type=int, metavar="N", help="counted from 1 (default: every finished deal)")
    parser.add_argument("--seat", type=int, metavar="N", help="counted from 0 (default: the person's)")
    parser.add_argument("--json", action="store_true", help="print every decision as JSON")


def run(options: argparse.Namespace) -> str:
    match = _open(options.file)
    seat, numbers = _seat(match, options.seat), _deal_numbers(match, options.deal)
    reviews = {}
    with progress_bar(len(numbers), "deals") as progress:
        for number in numbers:
            reviews[number] = coach.review(match.deals[number - 1], seat)
            progress(len(reviews))
    if options.json:
        deals = [{"deal": number, **review.to_dict()} for number, review in reviews.items()]
        return json.dumps({"seat": seat, "name": match.seats[seat].name, "deals": deals}, indent=2)
    title = f"Review for {printable(match.seats[seat].name)} (seat {seat}). Points are the lead over the average rival."
    return "\n\n".join([title, *(_as_text(match, number, review) for number, review in reviews.items())])


def _open(path: Path) -> Match:
    try:
        with path.open("rb") as file:
            return Record.loads(file.read(documents.MAX_BYTES + 1)).match
    except OSError as error:
        raise InvalidRecord(f"Cannot read {path}: {error.strerror}.") from None
    except InvalidRecord as error:
        raise InvalidRecord(f"Cannot open {path}. {error}") from None


def _seat(match: Match, chosen: int | None) -> int:
    if chosen is not None:
        return require_int("The seat", chosen, 0, len(match.seats) - 1)
    people = [number for number, seat in enumerate(match.seats) if seat.level is None]
    if len(people) != 1:
        seats = ", ".join(f"{number} for {printable(seat.name)}" for number, seat in enumerate(match.seats))
        raise InvalidSettings(f"Say whose play to review with --seat: {seats}.")
    return people[0]


def _deal_numbers(match: Match, chosen: int | None) -> list[int]:
    finished = [number for number, deal in enumerate(match.deals, 1) if deal.result]
    if chosen is not None and require_int("The deal", chosen, 1, len(match.deals)) not in finished:
        raise InvalidSettings(f"Deal {chosen} is not over, so it cannot be reviewed yet.")
    if not finished:
        raise InvalidSettings("No deal of this match is over, so there is nothing to review yet.")
    return finished if chosen is None else [chosen]


def _as_text(match: Match, number: int, review: coach.Review) -> str:
    result = match.deals[number - 1].result
    winner = result and result.winner
    ending = "a stalemate" if winner is None else f"won by {printable(match.seats[winner].name)}"
    accuracy = "No choice to make" if review.accuracy is None else f"Accuracy {review.accuracy:.0f}%"
    faults = [decision for decision in review.decisions if decision.grade in FAULTS]
    parts = f"expected {review.expected:+.1f}, luck {review.luck:+.1f}, skill {review.skill:+.1f}"
    lines = [
        f"Deal {number}, {ending}",
        f"  {accuracy}: {len(faults)} of {len(review.decisions)} decisions faulted",
        f"  Outcome {review.outcome:+.1f}: {parts}",
    ]
    for fault in faults:
        lines += [
            "",
            f"  Turn {fault.turn}: {fault.grade}, costing {fault.cost:.1f}",
            f"    Played  {fault.played_text}",
            f"    Better  {fault.best_text}",
            f"    Why     {fault.reason}",
        ]
    return "\n".join(lines)
