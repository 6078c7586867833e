"""The person's match as the page sees it: everything here turns a record into data to draw."""

from typing import Any, Final, TypeAlias

Json: TypeAlias = dict[str, Any]

PERSON: Final = 0
"""The seat of the one person at the table."""
