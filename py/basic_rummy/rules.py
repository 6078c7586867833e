"""The house rules, their choices and the presets."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from basic_rummy.errors import InvalidSettings, quote

HAND_SIZE: Final = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}
IDLE_ROUNDS: Final = 20

Aces: TypeAlias = Literal["low", "high-or-low", "round"]
Setting: TypeAlias = bool | int | str


class Option(NamedTuple):
    """One house rule: its title and the label of each choice, the default first."""

    title: str
    choices: dict[Setting, str]


OPTIONS: Final = {
    "discard_to_go_out": Option("Going out", {True: "Needs a discard", False: "No discard needed"}),
    "one_meld_a_turn": Option("Melds a turn", {False: "Any number", True: "One"}),
    "meld_before_layoff": Option("Laying off", {False: "At any time", True: "Once you have melded"}),
    "throw_back": Option("The taken card", {False: "Must be kept", True: "May be thrown back"}),
    "aces": Option("Aces", {"low": "Low", "high-or-low": "High or low", "round": "Round the corner"}),
    "ace_value": Option("Ace value", {1: "1", 11: "11", 15: "15"}),
    "rummy_doubles": Option("Going rummy", {False: "No bonus", True: "Double"}),
    "empty_stock": Option("Empty stock", {"turn": "Turn the pile", "shuffle": "Shuffle it", "end": "End the deal"}),
    "scoring": Option("Scoring", {"collect": "Winner collects", "penalty": "Lowest total wins"}),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules of a match. The defaults are Basic Rummy.

    >>> Rules.preset("Block Rummy").empty_stock
    'end'
    """

    discard_to_go_out: bool = True
    one_meld_a_turn: bool = False
    meld_before_layoff: bool = False
    throw_back: bool = False
    aces: Aces = "low"
    ace_value: int = 1
    rummy_doubles: bool = False
    empty_stock: Literal["turn", "shuffle", "end"] = "turn"
    scoring: Literal["collect", "penalty"] = "collect"

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            value = getattr(self, name)
            # Types are compared because True == 1.
            if not any(type(value) is type(choice) and value == choice for choice in option.choices):
                allowed = " or ".join(map(repr, option.choices))
                raise InvalidSettings(f"The house rule {name} must be {allowed}, not {quote(value)}.")

    @classmethod
    def preset(cls, name: str) -> "Rules":
        key = " ".join(str(name).lower().replace("-", " ").split()).removesuffix(" rummy")
        if key not in PRESETS:
            raise InvalidSettings(f"There is no preset {quote(name)}. Choose from {', '.join(PRESETS)}.")
        return PRESETS[key]

    @classmethod
    def from_dict(cls, settings: Mapping[str, Any]) -> "Rules":
        for name in settings:
            if name not in OPTIONS:
                raise InvalidSettings(f"There is no house rule {quote(name)}. Choose from {', '.join(OPTIONS)}.")
        return cls(**settings)

    def to_dict(self) -> dict[str, Setting]:
        return asdict(self)


PRESETS: Final = {
    "basic": Rules(),
    "casual": Rules(discard_to_go_out=False, rummy_doubles=True, empty_stock="shuffle"),
    "traditional": Rules(discard_to_go_out=False, one_meld_a_turn=True),
    "block": Rules(discard_to_go_out=False, empty_stock="end"),
}
