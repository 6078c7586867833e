"""Matches arranged for a test: stacked decks, and deals that bots have played."""

from basic_rummy import Rules, bots
from basic_rummy.cards import NAME
from basic_rummy.match import Match
from basic_rummy.record import Record
from basic_rummy.rules import HAND_SIZE
from basic_rummy.session.starts import seat_players

# Everyone must get these cards on these dates, in every release and on every Python.
DAILY_DECKS = {
    "2027-01-01": (
        "JH 4C 6C 2H 5D KS 8D KH JD 3H 6S 9D 2S 7D 7S 5H 7H 9C QC 8S 8H 5S 5C KC 4D 7C 10D "
        "10H AC 8C KD 6H 9S QS 2D QD 2C 3S 6D AH QH AS 9H 3D 4H 10C 10S 3C JS AD 4S JC"
    ),
    "2032-02-29": (
        "10D QD 4C 5S 10H 3D 6S 5H QH 4S 5D AS 5C 7S KH QS 6D 6C KC 7D 2S QC 8H 3H 9D 10S "
        "8C 9H KD 2D KS 2C JH 6H 4H 8S 2H 7C JD 9C 3C 9S AC 10C AH JC AD 8D 7H 3S 4D JS"
    ),
}


def stacked(*hands, upcard=None, stock="", moves="", rules=None, name="You", **goal):
    """A record in which seat 0 plays first. Short hands are filled up, and `moves` are separated by semicolons."""
    players = len(hands)
    used = " ".join([*hands, upcard or "", stock]).split()
    # This stride keeps the filling from making melds of its own.
    spare = [name for name in (list(NAME.values())[index * 15 % 52] for index in range(52)) if name not in used]
    filled = [hand.split() + [spare.pop() for _ in range(HAND_SIZE[players] - len(hand.split()))] for hand in hands]
    deck = [name for round_ in zip(*filled, strict=True) for name in round_]
    deck += [upcard or spare.pop(), *stock.split(), *spare]
    seats = seat_players(name, ["casual"] * (players - 1))
    match = Match(rules or Rules(), seats, seed="staged", first_dealer=players - 1, **goal)
    deal = match.next_deal(deck)
    for move in filter(None, moves.split(";")):
        deal.play(move)
    return Record(match, id="staged", started="2026-01-31T18:30")


def played(players=2, seed=1, level="casual", person="beginner", rules=None, stop=lambda match: False, **goal):
    """A record that bots have played from every seat, to its end or until `stop`."""
    match = Match(rules or Rules(), seat_players("You", [level] * (players - 1)), seed=seed, **goal)
    movers = [bots.create(seat.level or person, seed) for seat in match.seats]
    match.next_deal()
    while not match.over and not stop(match):
        deal = match.deal if match.deal.result is None else match.next_deal()
        deal.play(movers[deal.turn].choose(deal.view(deal.turn)))
    return Record(match, id=f"played-{players}-{seed}", started="2026-01-31T18:30")
