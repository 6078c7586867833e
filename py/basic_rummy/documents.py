"""Read untrusted JSON within stated limits, and check its fields."""

import json
import math
import re
from typing import Any, Final, TypeVar

from basic_rummy.errors import InvalidRecord, quote

MAX_BYTES: Final = 100_000_000
MAX_NESTING: Final = 16

_T = TypeVar("_T")
_TYPE_NAMES: Final = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
# Skips to the next bracket outside a string. Possessive matching keeps it linear, even in a string that never closes.
_NEXT_BRACKET: Final = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+(.?)', re.DOTALL)


def parse(source: str | bytes, max_bytes: int = MAX_BYTES) -> dict[str, Any]:
    """Read one JSON object. Bytes may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if len(source) > max_bytes:
        raise InvalidRecord(f"It is too large: the limit is {max_bytes // 1_000_000} MB.")
    try:
        text = source.removeprefix("\ufeff") if isinstance(source, str) else source.decode(json.detect_encoding(source))
    except UnicodeDecodeError:
        raise InvalidRecord("It is not Unicode text. Save it as UTF-8.") from None
    _check_nesting(text)
    try:
        document = json.loads(text, parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        raise InvalidRecord(f"It is not valid JSON (line {error.lineno}, column {error.colno}).") from None
    except ValueError:
        raise InvalidRecord("It holds a number that is too large, or not a number.") from None
    return expect(document, dict, "The whole of it")


def _finite(text: str) -> float:
    """Python's JSON allows NaN and Infinity, which the page could not read back."""
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _check_nesting(text: str) -> None:
    """The JSON parser recurses, and a browser's stack is too small to leave the limit to it."""
    depth = 0
    for found in _NEXT_BRACKET.finditer(text):
        depth += 1 if found[1] in ("[", "{") else -1
        if depth > MAX_NESTING:
            raise InvalidRecord(f"It is nested too deeply: the limit is {MAX_NESTING} levels.")
        if depth <= 0:
            return


def expect(value: object, kind: type[_T], what: str) -> _T:
    if type(value) is not kind:
        raise InvalidRecord(f"{what} must be {_TYPE_NAMES[kind]}, not {quote(value)}.")
    return value


def field(document: dict[str, Any], name: str, kind: type[_T]) -> _T:
    if name not in document:
        raise InvalidRecord(f'"{name}" is missing.')
    return expect(document[name], kind, f'"{name}"')


def optional(document: dict[str, Any], name: str, kind: type[_T]) -> _T | None:
    return None if document.get(name) is None else field(document, name, kind)


def check_format(document: dict[str, Any], name: str, latest: int) -> None:
    if document.get("format") != name:
        raise InvalidRecord(f'It is not a Basic Rummy file: "format" must be "{name}".')
    version = field(document, "version", int)
    if version > latest:
        raise InvalidRecord(
            f"It comes from a newer version of Basic Rummy (format {quote(version)}). Update to open it."
        )
    if version < 1:
        raise InvalidRecord(f"There is no format version {quote(version)}.")
