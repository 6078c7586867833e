"""Links that carry one finished deal in the URL fragment, as a challenge or a replay."""

import base64
import binascii
import hashlib
import zlib
from typing import Final

from basic_rummy.errors import InvalidRecord
from basic_rummy.match import Match
from basic_rummy.record import Record
from basic_rummy.session.starts import check_seats, single_deal
from basic_rummy.session.summaries import lead

MAX_LINK_LENGTH: Final = 8000
_MAX_UNPACKED: Final = 100_000
_DAMAGED: Final = "This link is cut off or has been changed. Ask for it again, and copy all of it."


def pack(source: Match, number: int) -> str:
    """The deal's record, deflated, in URL-safe base64. It leaves out the person's name and the match's seed."""
    match = single_deal(source, number, len(source.deals[number].history), "Your friend", seed="link")
    packed = zlib.compress(Record(match, id="link", kind="challenge").dumps().encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(text: str) -> Record:
    if len(text) > MAX_LINK_LENGTH:
        raise InvalidRecord(f"This link is too long: the limit is {MAX_LINK_LENGTH} characters.")
    inflater = zlib.decompressobj()
    try:
        unpacked = inflater.decompress(base64.urlsafe_b64decode(text.encode("ascii") + b"=="), _MAX_UNPACKED)
    except (binascii.Error, zlib.error, UnicodeEncodeError):
        raise InvalidRecord(_DAMAGED) from None
    # zlib reaches its end only once its checksum has matched.
    if not inflater.eof:
        raise InvalidRecord(_DAMAGED)
    record = check_seats(Record.loads(unpacked))
    if record.match.deals[0].result is None:
        raise InvalidRecord(_DAMAGED)
    return record


def challenge(text: str, name: str, now: str) -> Record:
    """The id comes from the deal, so opening the link again returns to the same attempt."""
    sent = unpack(text)
    digest = hashlib.sha256(sent.dumps().encode()).hexdigest()[:16]
    match = single_deal(sent.match, 0, 0, name)
    return Record(match, id=f"challenge-{digest}", started=now, kind="challenge", rival_score=lead(sent.match))
