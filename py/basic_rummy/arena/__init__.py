"""Measure one bot against another, on the same cards from every seat."""

from basic_rummy.arena.contest import run
from basic_rummy.arena.report import Measured, Report, Side
from basic_rummy.arena.table import BotError

__all__ = ["BotError", "Measured", "Report", "Side", "run"]
