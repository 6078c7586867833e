"""The errors that the package raises. Each message is fit to show to a player."""


class RummyError(ValueError):
    """Input that the game refuses."""


class InvalidCard(RummyError):
    """Text that names no card, or a deck that is not the 52 cards."""


class MalformedMove(RummyError):
    """Text that is not a move in any position."""


class IllegalMove(RummyError):
    """A move that the rules forbid in this position."""


class InvalidSettings(RummyError):
    """Rules, seats or a goal that no match can have."""


class InvalidRecord(RummyError):
    """A save, file or link that cannot be opened."""


def quote(value: object) -> str:
    """Show refused input in a message, cut short so that huge input gives a small error."""
    text = repr(value[:40] if isinstance(value, str) else value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def require_int(what: str, value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise InvalidSettings(f"{what} must be a whole number from {low} to {high}, not {quote(value)}.")
    return value
