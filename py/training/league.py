"""The tables that training plays at: their rules, their sizes and who sits there."""

import random
from typing import Final

from basic_rummy.bots.habits import Beginner, Builder, Eager, Hider
from basic_rummy.rules import OPTIONS, PRESETS, Rules

# The share of deals at each table size, for each network.
TABLE_SIZES: Final = {"duel": {2: 1.0}, "crowd": {3: 0.14, 4: 0.52, 5: 0.1, 6: 0.24}}


def pick_rules(rng: random.Random) -> Rules:
    """Mostly the default rules, since most games use them."""
    roll = rng.random()
    if roll < 0.8:
        return PRESETS["basic"]
    if roll < 0.9:
        return PRESETS[rng.choice([name for name in PRESETS if name != "basic"])]
    return Rules.from_dict(
        {name: rng.choice(list(option.choices)) for name, option in OPTIONS.items() if rng.random() < 0.7}
    )


def pick_seats(rng: random.Random, players: int) -> list[Eager | None]:
    """Who plays each seat, where None is the learner."""
    roll = rng.random()
    if roll < 0.5 / players:
        return [None] * players
    if roll < 0.9:
        rival = _pick_rival(rng, players)
        return [None, *[rival] * (players - 1)]
    return [None, *(_pick_rival(rng, players) if rng.random() < 0.6 else None for _ in range(players - 1))]


def _pick_rival(rng: random.Random, players: int) -> Eager:
    roll = rng.random()
    if roll < 0.02:
        return Beginner(rng.getrandbits(30))
    if roll < 0.08:
        return Builder()
    if roll < 0.17:
        return Hider(alarm=rng.randint(1, 5), longest_wait=rng.randint(10, 50))
    # Hiding pays best against a single rival, so that is where a bot meets it most.
    return Hider() if roll < (0.57 if players == 2 else 0.35) else Eager()
