"""Turn a bot's name into a way to make that bot."""

import importlib
import inspect
from collections.abc import Callable
from functools import cache, partial
from typing import TypeAlias

from basic_rummy import bots
from basic_rummy.bots import Bot
from basic_rummy.errors import InvalidSettings, quote

Entrant: TypeAlias = str | type
"""A built-in bot's name, "module:Class", or the class itself."""


def name_of(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else entrant.__name__


@cache
def maker(entrant: Entrant) -> Callable[[int], Bot]:
    """A function from a seed to a new bot. A class gets the seed only if it has a parameter named `seed`."""
    if isinstance(entrant, str) and ":" not in entrant:
        try:
            bots.create(entrant)
        except InvalidSettings as error:
            raise InvalidSettings(f"{error} Name a bot of your own as module:Class.") from None
        return partial(bots.create, entrant)
    bot_class = _import_class(entrant) if isinstance(entrant, str) else entrant
    if not isinstance(bot_class, type) or not callable(getattr(bot_class, "choose", None)):
        raise InvalidSettings(f"{quote(entrant)} is not a bot. A bot is a class with a method choose(self, view).")
    if "seed" in inspect.signature(bot_class).parameters:
        return lambda seed: bot_class(seed=seed)
    return lambda _: bot_class()


def _import_class(entrant: str) -> object:
    module_name, _, class_name = entrant.rpartition(":")
    try:
        module = importlib.import_module(module_name.removesuffix(".py"))
    except (Exception, SystemExit) as error:  # Importing runs the bot author's code, which may raise anything.
        raise InvalidSettings(f"Cannot import {quote(module_name)}: {type(error).__name__}: {error}") from error
    if not hasattr(module, class_name):
        raise InvalidSettings(f"The module {quote(module_name)} has no class {quote(class_name)}.")
    return getattr(module, class_name)
