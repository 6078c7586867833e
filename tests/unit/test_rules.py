import dataclasses

import pytest

from basic_rummy import InvalidSettings, Rules
from basic_rummy.rules import OPTIONS

from .positions import ALL_RULES


def test_the_options_list_every_house_rule_with_its_default_first():
    assert {name: next(iter(option.choices)) for name, option in OPTIONS.items()} == Rules().to_dict()


def test_every_combination_is_allowed_and_reads_back():
    assert len(set(ALL_RULES)) == 2**6 * 3**3
    assert all(Rules.from_dict(rules.to_dict()) == rules for rules in ALL_RULES)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("Basic", {}),
        ("casual", {"discard_to_go_out": False, "rummy_doubles": True, "empty_stock": "shuffle"}),
        ("TRADITIONAL", {"discard_to_go_out": False, "one_meld_a_turn": True}),
        ("Block Rummy", {"discard_to_go_out": False, "empty_stock": "end"}),
        ("block-rummy", {"discard_to_go_out": False, "empty_stock": "end"}),
    ],
)
def test_presets(name, changes):
    assert Rules.preset(name) == Rules(**changes)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"aces": "high"}, "aces must be 'low' or 'high-or-low' or 'round', not 'high'"),
        ({"ace_value": 10}, "ace_value must be 1 or 11 or 15"),
        ({"ace_value": True}, "ace_value must be"),
        ({"throw_back": 1}, "throw_back must be"),
        ({"scoring": []}, "scoring must be"),
        ({"jokers": True}, "no house rule 'jokers'"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(settings, message):
    with pytest.raises(InvalidSettings, match=message):
        Rules.from_dict(settings)


def test_an_unknown_preset_lists_the_real_ones():
    with pytest.raises(InvalidSettings, match=r"no preset 'gin'.*basic, casual, traditional, block"):
        Rules.preset("gin")


def test_rules_cannot_change_in_mid_match():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Rules().aces = "round"
