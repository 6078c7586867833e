"""A match: its seats, its goal, the running scores and the passing of the deal."""

import random
import secrets
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from basic_rummy.deal import Deal
from basic_rummy.errors import IllegalMove, InvalidSettings, quote, require_int
from basic_rummy.rules import Rules
from basic_rummy.view import Standing

MAX_TARGET: Final = 2000
MAX_DEALS: Final = 2000
MAX_NAME_LENGTH: Final = 24


class Seat(NamedTuple):
    """A player. A person has no level."""

    name: str
    level: str | None = None


class Match:
    """Deals played to a `target` score (100 unless told) or for a number of `deals`.

    >>> match = Match(Rules(), [Seat("You"), Seat("Heron", "casual")], deals=3, seed=1)
    >>> deal = match.next_deal()
    >>> match.scores, match.over
    ((0, 0), False)
    """

    def __init__(
        self,
        rules: Rules,
        seats: Sequence[Seat],
        *,
        target: int | None = None,
        deals: int | None = None,
        seed: int | str | None = None,
        first_dealer: int | None = None,
    ) -> None:
        players = require_int("The number of players", len(seats), 2, 6)
        for seat in seats:
            if not isinstance(seat.name, str) or not 1 <= len(seat.name) <= MAX_NAME_LENGTH:
                raise InvalidSettings(f"A name has 1 to {MAX_NAME_LENGTH} characters, unlike {quote(seat.name)}.")
        if target is not None and deals is not None:
            raise InvalidSettings("A match runs to a target or for a number of deals, not both.")
        self.rules, self.seats = rules, tuple(seats)
        self.target: int | None = None
        self.agreed_deals: int | None = None
        if deals is None:
            self.target = require_int("The target score", 100 if target is None else target, 1, MAX_TARGET)
        else:
            self.agreed_deals = require_int("The number of deals", deals, 1, MAX_DEALS)
        self.seed = secrets.token_hex(16) if seed is None else str(seed)
        if first_dealer is None:
            first_dealer = int(random.Random(f"{self.seed} dealer").random() * players)
        self.first_dealer = require_int("The first dealer's seat", first_dealer, 0, players - 1)
        self.deals: list[Deal] = []

    @property
    def deal(self) -> Deal:
        """The latest deal."""
        return self.deals[-1]

    @property
    def standing(self) -> Standing:
        """The scores and the deals still to play, counting every finished deal."""
        before = self.deal.standing if self.deals else None
        if before is None:
            return Standing((0,) * len(self.seats), self.target, self.agreed_deals)
        result = self.deal.result
        if result is None or result.winner is None:
            return before
        scores = tuple(total + score for total, score in zip(before.scores, result.scores, strict=True))
        return Standing(scores, before.target, None if before.deals_left is None else before.deals_left - 1)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.standing.scores

    @property
    def over(self) -> bool:
        scores, target, deals_left = self.standing
        return deals_left == 0 if target is None else max(scores) >= target

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won, once the match is over. Equal scores share the win."""
        if not self.over:
            return ()
        best = min(self.scores) if self.rules.scoring == "penalty" else max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    def next_deal(self, deck: Iterable[str] | None = None) -> Deal:
        """Deal again, from this deck or else from the match's seed."""
        if self.over:
            raise IllegalMove("The match is over.")
        if self.deals and self.deal.result is None:
            raise IllegalMove("Finish this deal first.")
        number, players = len(self.deals), len(self.seats)
        seed = f"{self.seed} deal {number}" if deck is None else None
        dealer = (self.first_dealer + number) % players
        self.deals.append(Deal(self.rules, players, deck=deck, seed=seed, dealer=dealer, standing=self.standing))
        return self.deal

    def bot_seed(self, seat: int) -> int:
        """A seed that is the same after a reload, and too short to give away the shuffle."""
        return int(random.Random(f"{self.seed} bot {seat}").random() * 2**16)
