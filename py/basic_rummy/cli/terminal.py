"""Progress and safe text for a terminal."""

import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

_BAR_WIDTH: Final = 30
_UNSAFE_CATEGORIES: Final = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_CHANGES: Final = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def printable(text: str) -> str:
    """The text with a mark in place of each character that could move the cursor, restyle or reverse the line."""
    return "".join("\ufffd" if _is_unsafe(character) else character for character in text)


def _is_unsafe(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in _DIRECTION_CHANGES
    )


@contextmanager
def progress_bar(total: int, unit: str) -> Iterator[Callable[[int], None]]:
    """Yield a function to call with the count so far. A terminal gets one moving line, and a log a line at times."""
    live = sys.stderr.isatty()
    started = shown = time.monotonic()

    def show(done: int) -> None:
        nonlocal shown
        now = time.monotonic()
        if done < total and now - shown < (0.1 if live else 10):
            return
        shown = now
        bar = ("#" * (_BAR_WIDTH * done // total)).ljust(_BAR_WIDTH, "-")
        clock = f"{(now - started) * (total - done) / done:.0f} s left" if done < total else f"{now - started:.1f} s"
        print(f"[{bar}] {done}/{total} {unit}, {clock:<14}", end="\r" if live else "\n", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if live and shown > started:
            print(file=sys.stderr)
