"""What the page shows before any deal: the set-up choices, and the rules in force in a player's words."""

from basic_rummy import bots
from basic_rummy.match import MAX_DEALS, MAX_NAME_LENGTH, MAX_TARGET
from basic_rummy.rules import HAND_SIZE, IDLE_ROUNDS, OPTIONS, PRESETS, Rules
from basic_rummy.session import Json
from basic_rummy.session.starts import BOT_NAMES


def catalog() -> Json:
    return {
        "levels": [{"name": level, "description": bots.DESCRIPTIONS[level]} for level in bots.LEVELS],
        "botNames": BOT_NAMES,
        "presets": [
            {"name": "Block Rummy" if name == "block" else name.capitalize(), "rules": rules.to_dict()}
            for name, rules in PRESETS.items()
        ],
        "options": [
            {"name": name, "title": option.title, "choices": list(option.choices.items())}
            for name, option in OPTIONS.items()
        ],
        "limits": {"target": MAX_TARGET, "deals": MAX_DEALS, "name": MAX_NAME_LENGTH},
    }


def rulebook(rules: Rules) -> list[Json]:
    return [
        _section(
            "The aim",
            "Be the first to get rid of all your cards, by laying them on the table in melds. "
            f"Two players get {HAND_SIZE[2]} cards each, three or four get {HAND_SIZE[3]}, "
            f"and five or six get {HAND_SIZE[5]}.",
        ),
        _section("Your turn", _turn(rules)),
        _section("Melds", _melds(rules), {"A run": "7H 8H 9H", "A group": "QC QD QS", **_ace_examples(rules)}),
        _section("Laying off", _laying_off(rules), {"This run…": "4S 5S 6S", "…takes either of these": "3S 7S"}),
        _section("Going out", _going_out(rules)),
        _section("Scoring", _scoring(rules), {f"{rules.ace_value} + 7 + 10 = {rules.ace_value + 17}": "AD 7S KH"}),
        _section("When the stock is empty", _empty_stock(rules)),
        _section("Stalemate", _stalemate(rules)),
    ]


def _section(title: str, text: str, examples: dict[str, str] | None = None) -> Json:
    pictures = [{"caption": caption, "cards": cards.split()} for caption, cards in (examples or {}).items()]
    return {"title": title, "text": text, "examples": pictures}


def _turn(rules: Rules) -> str:
    taken = (
        "You may throw back the card that you just took."
        if rules.throw_back
        else "You can't throw back the card that you just took, unless it is your last."
    )
    return f"Draw from the stock or take the top discard. Meld and lay off if you wish. Then discard one card. {taken}"


def _melds(rules: Rules) -> str:
    aces = {
        "low": "Aces are low.",
        "high-or-low": "An ace is high or low, but a run can't go round the corner (K, A, 2).",
        "round": "A run may go round the corner, from king through ace to two.",
    }[rules.aces]
    limit = "only one meld" if rules.one_meld_a_turn else "any number of melds"
    return (
        "A run is three or more cards in a row of one suit. A group is three or four cards of one rank. "
        f"{aces} You may lay {limit} in a turn."
    )


def _ace_examples(rules: Rules) -> dict[str, str]:
    return {
        "low": {"Ace low": "AC 2C 3C"},
        "high-or-low": {"Ace low": "AC 2C 3C", "Ace high": "QD KD AD"},
        "round": {"Round the corner": "KD AD 2D"},
    }[rules.aces]


def _laying_off(rules: Rules) -> str:
    need = "You must lay a meld" if rules.meld_before_layoff else "You need no meld"
    return f"Add cards to anyone's meld, so long as it stays a meld. Melds are never split. {need} of your own first."


def _going_out(rules: Rules) -> str:
    how = (
        "You go out by discarding your last card, so always keep one to discard."
        if rules.discard_to_go_out
        else "You go out by melding, laying off or discarding your last card."
    )
    rummy = " Going out in one turn, having laid nothing before, is going rummy: it doubles the score."
    return how + (rummy if rules.rummy_doubles else "")


def _scoring(rules: Rules) -> str:
    who = (
        "Each player is charged for the cards left in their own hand, and the lowest total wins the match."
        if rules.scoring == "penalty"
        else "Whoever goes out scores the cards left in all the other hands, and the highest total wins the match."
    )
    return f"{who} An ace counts {rules.ace_value}, a number card its number, and a jack, queen or king 10."


def _empty_stock(rules: Rules) -> str:
    collects = "" if rules.scoring == "penalty" else ", collecting its difference from each other hand"
    outcome = {
        "turn": "the pile is turned over, unshuffled, and you get what was its bottom card.",
        "shuffle": "the pile is shuffled into a new stock.",
        "end": f"the deal ends and the lowest hand wins it{collects}. A tie is a stalemate.",
    }[rules.empty_stock]
    return f"You may still take the top discard. If you draw instead, {outcome}"


def _stalemate(rules: Rules) -> str:
    blocked = "" if rules.empty_stock == "end" else "no card left can ever be laid, or if "
    return (
        f"A deal ends as a stalemate if {blocked}nobody lays a card for {IDLE_ROUNDS} rounds. "
        "It scores nothing and does not count as one of the match's deals."
    )
