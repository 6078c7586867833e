"""Read an exported match or a whole backup, and merge it with what is stored."""

import hashlib
import json
from collections.abc import Generator, Sequence
from typing import Final

from basic_rummy import documents
from basic_rummy.errors import InvalidRecord
from basic_rummy.record import Record
from basic_rummy.session import Json
from basic_rummy.session.starts import check_seats
from basic_rummy.session.summaries import entry

FORMAT: Final = "basic-rummy-backup"
VERSION: Final = 1


def write(records: Sequence[str], settings: Json) -> Generator[float, None, Json]:
    """A save that does not open goes in as text, under "damaged", so that it cannot spoil the import of the rest."""
    whole: list[str] = []
    damaged: list[str] = []
    for text in records:
        try:
            check_seats(Record.loads(text))
            whole.append(text)
        except InvalidRecord:
            damaged.append(text)
        yield (len(whole) + len(damaged)) / len(records)
    head = json.dumps({"format": FORMAT, "version": VERSION, "settings": settings, "damaged": damaged})
    return {"text": head[:-1] + ', "matches": [\n' + ",\n".join(whole) + "\n]}\n"}


def read(source: bytes) -> Generator[float, None, Json]:
    """Check every match of a file, yielding progress. Nothing is returned unless all of it is sound."""
    document = documents.parse(source)
    if document.get("format") != FORMAT:
        return {"entries": [entry(check_seats(Record.from_document(document)))], "settings": None}
    documents.check_format(document, FORMAT, VERSION)
    settings = documents.field(document, "settings", dict)
    matches = documents.field(document, "matches", list)
    entries = {}
    for number, match in enumerate(matches, 1):
        try:
            record = check_seats(Record.from_document(documents.expect(match, dict, "A match")))
        except InvalidRecord as error:
            raise InvalidRecord(f"Match {number}: {error}") from None
        if record.id in entries:
            raise InvalidRecord(f"Match {number} has the id of an earlier one.")
        entries[record.id] = entry(record)
        yield number / len(matches)
    return {"entries": list(entries.values()), "settings": settings}


def merge(stored_text: str, imported_text: str) -> Json | None:
    """What to store when an imported match has a stored one's id. No move of either is lost."""
    imported = Record.loads(imported_text)
    try:
        stored = Record.loads(stored_text)
    except InvalidRecord:
        stored = None
    if stored and _continues(stored, imported):
        return None
    if stored and _continues(imported, stored):
        imported.assisted |= stored.assisted
        imported.accuracy = stored.accuracy | imported.accuracy
    else:
        imported.id = hashlib.sha256(imported_text.encode()).hexdigest()[:16]
    return entry(imported)


def _continues(later: Record, earlier: Record) -> bool:
    new, old = later.match, earlier.match
    same_terms = (new.rules, new.seats, new.deals[0].standing) == (old.rules, old.seats, old.deals[0].standing)
    return (
        same_terms
        and len(new.deals) >= len(old.deals)
        and all(
            ahead.deck == behind.deck and ahead.history[: len(behind.history)] == behind.history
            for ahead, behind in zip(new.deals, old.deals, strict=False)
        )
    )
