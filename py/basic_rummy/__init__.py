"""Basic Rummy: the rules, bots and coach."""

from basic_rummy import bots, cards
from basic_rummy.deal import Deal
from basic_rummy.errors import IllegalMove, InvalidCard, InvalidRecord, InvalidSettings, MalformedMove, RummyError
from basic_rummy.moves import Move
from basic_rummy.rules import Rules
from basic_rummy.scoring import Result
from basic_rummy.view import View

__all__ = [
    "Deal",
    "IllegalMove",
    "InvalidCard",
    "InvalidRecord",
    "InvalidSettings",
    "MalformedMove",
    "Move",
    "Result",
    "Rules",
    "RummyError",
    "View",
    "bots",
    "cards",
]
