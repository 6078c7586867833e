"""The house rules as command-line options, and in words."""

import argparse
from dataclasses import replace

from basic_rummy.rules import OPTIONS, PRESETS, Rules


def declare(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules", "Each house rule given here changes the preset.")
    group.add_argument("--preset", default="basic", help=f"{', '.join(PRESETS)} (default: basic)")
    for name, (title, choices) in OPTIONS.items():
        flag, kind = "--" + name.replace("_", "-"), type(next(iter(choices)))
        if kind is bool:
            meaning = f"{title}: {choices[True].lower()}; or {choices[False].lower()}"
            group.add_argument(flag, action=argparse.BooleanOptionalAction, help=meaning)
        else:
            group.add_argument(flag, type=kind, choices=choices, help=f"{title}: {'; '.join(choices.values()).lower()}")


def chosen(options: argparse.Namespace) -> Rules:
    changes = {name: value for name in OPTIONS if (value := getattr(options, name)) is not None}
    return replace(Rules.preset(options.preset), **changes)


def describe(rules: Rules) -> str:
    for name, preset in PRESETS.items():
        if rules == preset:
            return f"{name} rules"
    changes = [
        f"{OPTIONS[name].title}: {OPTIONS[name].choices[value]}".lower()
        for name, value in rules.to_dict().items()
        if value != getattr(Rules(), name)
    ]
    return f"house rules ({'; '.join(changes)})"
