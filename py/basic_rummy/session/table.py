"""The table as data. Until a deal is over, it is built from the person's view alone."""

from collections.abc import Sequence

from basic_rummy.cards import NAME, each, names
from basic_rummy.deal import Deal
from basic_rummy.melds import is_group
from basic_rummy.record import Record
from basic_rummy.session import PERSON, Json, narration
from basic_rummy.session.arrangement import by_melds, describe_hand, group
from basic_rummy.session.placements import meld_target, placements, shortcut
from basic_rummy.view import Event, View


def describe_table(record: Record, number: int, deal: Deal, *, open_hands: bool = False) -> Json:
    """The table for one position of the match's deal `number`, counted from 0."""
    view = deal.view(PERSON)
    grouping = group(view)
    players = [seat.name for seat in record.match.seats]
    turns = narration.turns(view.history)
    latest = {turn[0].seat: turn for turn in turns}
    totals = list(view.standing.scores) if view.standing else [0] * view.players
    gains = deal.result.scores if deal.result else (0,) * view.players
    shown = open_hands or view.over
    quick = shortcut(view)
    return {
        "id": record.id,
        "kind": record.kind,
        "deal": number,
        "title": _title(record, number, view),
        "rules": view.rules.to_dict(),
        "phase": _phase(view),
        "turn": None if view.over else view.turn,
        "seats": [
            {
                "name": seat.name,
                "level": seat.level,
                "count": view.hand_sizes[index],
                "score": totals[index] + gains[index],
                "gain": gains[index],
                "dealer": index == view.dealer,
                "last": narration.captions(latest[index]) if index in latest else [],
                "cards": by_melds(group(deal.view(index))) if shown else None,
            }
            for index, seat in enumerate(record.match.seats)
        ],
        "stock": view.stock_size,
        "emptyStock": {"turn": "Turn over", "shuffle": "Shuffle", "end": "End deal"}[view.rules.empty_stock],
        "pile": [NAME[card] for card in view.pile[-2:]],
        "pileSize": len(view.pile),
        "melds": [
            {"target": meld_target(meld), "kind": "Group" if is_group(meld) else "Run", "cards": names(meld)}
            for meld in view.melds
        ],
        "hand": describe_hand(view, grouping),
        "placements": [placement.describe() for placement in placements(view, grouping)],
        "shortcut": quick and quick[0],
        "log": [narration.sentence(players[turn[0].seat], turn) for turn in turns],
        "seen": _seen(view),
        "countdown": narration.countdown(view),
        "result": deal.result and narration.deal_ending(deal, deal.result, players) | {"winner": deal.result.winner},
    }


def describe_events(events: Sequence[Event]) -> list[Json]:
    """What moved, for animation. A card drawn from the stock is never named."""
    return [
        {
            "seat": event.seat,
            "kind": event.move.kind,
            "cards": names(event.card if event.move.kind == "take" else event.move.cards),
            "refilled": event.refilled,
        }
        for event in events
    ]


def _phase(view: View) -> str:
    if view.over:
        return "over"
    if view.turn != PERSON:
        return "wait"
    return "play" if view.has_drawn else "draw"


def _title(record: Record, number: int, view: View) -> str:
    agreed = record.match.agreed_deals
    if record.kind != "match":
        return {"daily": "Daily deal"}.get(record.kind, record.kind.capitalize())
    if agreed and view.standing and view.standing.deals_left:
        return f"Deal {agreed - view.standing.deals_left + 1} of {agreed}"
    return f"Deal {number + 1} · to {record.match.target}"


def _seen(view: View) -> dict[str, str | int]:
    """Where each card that the person has seen is now: a place, or the seat that holds it."""
    places: dict[str | int, int] = {
        **dict(enumerate(view.known)),
        "stock": sum(view.stock_order),
        "shuffled": view.reshuffled & view.unseen,
        "pile": sum(view.pile),
        "table": sum(view.melds),
        PERSON: view.hand,
    }
    return {NAME[card]: place for place, cards in places.items() for card in each(cards)}
