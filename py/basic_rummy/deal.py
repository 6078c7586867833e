"""One deal: its hidden state, its transitions and its end."""

import copy
import secrets
from collections.abc import Iterable, Sequence

from basic_rummy import scoring
from basic_rummy import turn as turn_rules
from basic_rummy.cards import ALL_CARDS, DECK, Card, Cards, parse_deck, shuffled
from basic_rummy.errors import IllegalMove, InvalidSettings, quote, require_int
from basic_rummy.melds import meld_book
from basic_rummy.moves import Move, layoff
from basic_rummy.rules import HAND_SIZE, IDLE_ROUNDS, Rules
from basic_rummy.scoring import Result
from basic_rummy.view import Event, Standing, View


class Deal:
    """A deal from the shuffle to its result. Give a `deck` or a `seed`; with neither, the shuffle is random.

    >>> deal = Deal(Rules(), players=2, seed=7)
    >>> deal.turn, deal.legal_moves()
    (1, [Move.parse('draw'), Move.parse('take')])
    """

    def __init__(
        self,
        rules: Rules,
        players: int = 2,
        *,
        deck: Iterable[str] | None = None,
        seed: int | str | None = None,
        dealer: int = 0,
        standing: Standing | None = None,
    ) -> None:
        if not isinstance(rules, Rules):
            raise InvalidSettings(f"The rules must be a Rules object, such as Rules(), not {quote(rules)}.")
        if deck is not None and seed is not None:
            raise InvalidSettings("Give a deck or a seed, not both.")
        self.rules = rules
        self.players = require_int("The number of players", players, 2, 6)
        self.dealer = require_int("The dealer's seat", dealer, 0, players - 1)
        self.standing = standing
        if deck is None:
            self.deck = tuple(shuffled(ALL_CARDS, secrets.token_hex(16) if seed is None else seed))
        else:
            self.deck = parse_deck(deck)
        self.restart()

    def restart(self) -> None:
        """Go back to the moment when the cards had just been dealt."""
        players = self.players
        dealt = players * HAND_SIZE[players]
        self.turn = (self.dealer + 1) % players
        self.hands = [sum(self.deck[(seat - self.turn) % players : dealt : players]) for seat in range(players)]
        self.pile = [self.deck[dealt]]
        self.stock = list(self.deck[:dealt:-1])  # the next card last
        self.melds: tuple[Cards, ...] = ()
        self.known = [0] * players
        self.melded = [False] * players
        self.laid_before = [False] * players
        self.stock_is_known = False
        self.reshuffled: Cards = 0
        self.idle_turns = 0
        self.history: list[Event] = []
        self.result: Result | None = None
        self._start_turn()

    @property
    def hand(self) -> Cards:
        """The hand of the player on turn."""
        return self.hands[self.turn]

    @property
    def has_melded(self) -> bool:
        return self.melded[self.turn]

    def legal_moves(self) -> list[Move]:
        return turn_rules.legal_moves(self) if self.result is None else []

    def play(self, move: Move | str) -> None:
        """Make a move for the player on turn, or raise IllegalMove and change nothing."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        reason = turn_rules.refusal(self, move) if self.result is None else "The deal is over."
        if reason:
            raise IllegalMove(reason)
        self.apply(move)

    def apply(self, move: Move) -> None:
        """Make a move that is known to be legal. Search and training skip the check this way."""
        if move.kind == "discard":
            self._discard(move)
        elif move.kind == "draw":
            self._draw(move)
        elif move.kind == "take":
            self.taken = self.pile.pop()
            self._pick_up(self.taken, Event(self.turn, move, self.taken))
        else:
            self._lay(move)

    def view(self, seat: int) -> View:
        require_int("The seat", seat, 0, self.players - 1)
        return View(
            rules=self.rules,
            seat=seat,
            turn=self.turn,
            dealer=self.dealer,
            hand=self.hands[seat],
            hand_sizes=tuple([hand.bit_count() for hand in self.hands]),
            known=tuple(self.known),
            melds=self.melds,
            pile=tuple(self.pile),
            stock_size=len(self.stock),
            stock_order=tuple(reversed(self.stock)) if self.stock_is_known else (),
            reshuffled=self.reshuffled,
            has_drawn=self.has_drawn,
            drawn=self.drawn if seat == self.turn else 0,
            taken=self.taken,
            melds_this_turn=self.melds_this_turn,
            melded=tuple(self.melded),
            laid_before=tuple(self.laid_before),
            idle_turns=self.idle_turns,
            history=tuple(self.history),
            over=self.result is not None,
            standing=self.standing,
        )

    def copy(self) -> "Deal":
        twin = copy.copy(self)
        twin.hands, twin.pile, twin.stock = self.hands[:], self.pile[:], self.stock[:]
        twin.known, twin.melded, twin.laid_before = self.known[:], self.melded[:], self.laid_before[:]
        twin.history = self.history[:]
        return twin

    def after(self, moves: int) -> "Deal":
        """A copy of this deal as it stood after its first `moves` moves."""
        twin = copy.copy(self)
        twin.restart()
        for event in self.history[:moves]:
            twin.apply(event.move)
        return twin

    @classmethod
    def imagined(cls, view: View, hands: Sequence[Cards], stock: Sequence[Card]) -> "Deal":
        """The deal that a view would belong to if these were the hands and the stock (next card first).

        It can be played on but not rewound, since it has no real deck.
        """
        deal = cls.__new__(cls)
        deal.rules, deal.players, deal.dealer, deal.standing = view.rules, view.players, view.dealer, view.standing
        deal.deck = tuple(stock)
        deal.turn, deal.hands, deal.stock = view.turn, list(hands), list(reversed(stock))
        deal.pile, deal.melds, deal.known = list(view.pile), view.melds, list(view.known)
        deal.melded, deal.laid_before = list(view.melded), list(view.laid_before)
        deal.stock_is_known, deal.reshuffled = bool(view.stock_order), view.reshuffled
        deal.idle_turns, deal.history, deal.result = view.idle_turns, list(view.history), None
        deal.has_drawn, deal.drawn, deal.taken = view.has_drawn, view.drawn, view.taken
        deal.melds_this_turn = view.melds_this_turn
        deal.laid_this_turn = view.laid_this_turn
        return deal

    def _start_turn(self) -> None:
        self.has_drawn = False
        self.laid_this_turn = False
        self.drawn = 0
        self.taken = 0
        self.melds_this_turn = 0

    def _draw(self, move: Move) -> None:
        passed, empty = self.pile[-1], not self.stock
        if empty and self.rules.empty_stock == "end":
            self.history.append(Event(self.turn, move, 0, passed))
            self.result = scoring.stock_ran_out(self.rules, self.hands)
            return
        if empty:
            self._refill_stock()
        card = self.stock.pop()
        self._pick_up(card, Event(self.turn, move, card if self.stock_is_known else 0, passed, empty))

    def _refill_stock(self) -> None:
        if self.rules.empty_stock == "turn":
            self.stock, self.stock_is_known = self.pile[::-1], True
        else:
            # Seeded by the hidden deck, so that a record replays exactly and no seat can work the order out.
            self.stock, self.reshuffled = shuffled(self.pile, f"{self.deck} {len(self.history)}"), sum(self.pile)
        self.pile = []

    def _pick_up(self, card: Card, event: Event) -> None:
        self.hands[self.turn] |= card
        self.known[self.turn] |= event.card
        self.has_drawn, self.drawn = True, card
        self.history.append(event)

    def _give_up(self, move: Move) -> None:
        self.hands[self.turn] ^= move.cards
        self.known[self.turn] &= ~move.cards
        self.history.append(Event(self.turn, move))

    def _lay(self, move: Move) -> None:
        if move.kind == "meld":
            self.melds += (move.cards,)
            self.melded[self.turn] = True
            self.melds_this_turn += 1
        else:
            target = turn_rules.meld_holding(self.melds, move.onto)
            self.melds = tuple(meld | move.cards if meld == target else meld for meld in self.melds)
            move = layoff(move.cards, target)
        self._give_up(move)
        self.laid_this_turn = True
        if not self.hand:
            self._go_out()

    def _discard(self, move: Move) -> None:
        self._give_up(move)
        self.pile.append(move.cards)
        if not self.hand:
            self._go_out()
        elif self.laid_this_turn:
            self.laid_before[self.turn], self.idle_turns = True, 0
            # Only laying changes the table or a hand's size, so only now can the deal become blocked.
            if self._is_blocked():
                self.result = scoring.stalemate(self.players, "blocked")
        else:
            self.idle_turns += 1
            if self.idle_turns >= IDLE_ROUNDS * self.players:
                self.result = scoring.stalemate(self.players, "idle")
        self.turn = (self.turn + 1) % self.players
        self._start_turn()

    def _go_out(self) -> None:
        self.result = scoring.went_out(self.rules, self.hands, self.turn, in_one_turn=not self.laid_before[self.turn])

    def _is_blocked(self) -> bool:
        book = meld_book(self.rules.aces)
        # A deal that ends with the stock can still be won by the lowest hand.
        if self.rules.empty_stock == "end" or book.layable(self.melds):
            return False
        smallest_melding_hand = 3 if self.rules.discard_to_go_out else 2
        if all(hand.bit_count() < smallest_melding_hand for hand in self.hands):
            return True
        return not book.within(DECK & ~sum(self.melds))
