import pytest

from basic_rummy import Deal, IllegalMove, InvalidSettings, MalformedMove, Move, Rules, bots
from basic_rummy.cards import NAME, names, parse_card, parse_cards

from .positions import arranged, play

DECK = list(NAME.values())
SIX_GROUPS = [" ".join(rank + suit for suit in "CDHS") for rank in "234567"]


def refusal(deal, move):
    before = [deal.view(seat) for seat in range(deal.players)]
    with pytest.raises(IllegalMove) as refused:
        deal.play(move)
    assert [deal.view(seat) for seat in range(deal.players)] == before
    return str(refused.value)


def pass_turns(deal, turns):
    for _ in range(turns):
        deal.play("draw")
        deal.play(Move("discard", deal.drawn))


@pytest.mark.parametrize(("players", "size"), [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_cards_go_out_one_at_a_time_from_the_dealers_left(players, size):
    deal = Deal(Rules(), players, deck=DECK, dealer=1)
    dealt = players * size
    for place in range(players):
        assert names(deal.view((2 + place) % players).hand) == DECK[place:dealt:players]
    assert (deal.turn, names(deal.view(0).upcard)) == (2 % players, [DECK[dealt]])
    assert names(play(deal, "draw").view(deal.turn).drawn) == [DECK[dealt + 1]]


def test_without_a_seed_each_shuffle_is_new():
    assert Deal(Rules(), seed=1).deck == Deal(Rules(), seed=1).deck != Deal(Rules()).deck != Deal(Rules()).deck


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": 1}, "number of players must be a whole number from 2 to 6, not 1"),
        ({"players": 7}, "from 2 to 6, not 7"),
        ({"players": "2"}, "from 2 to 6, not '2'"),
        ({"dealer": 2}, "dealer's seat must be a whole number from 0 to 1"),
        ({"deck": DECK, "seed": 1}, "a deck or a seed, not both"),
        ({"rules": "basic"}, "must be a Rules object"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(settings, message):
    with pytest.raises(InvalidSettings, match=message):
        Deal(**{"rules": Rules(), **settings})


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_view_from_an_empty_seat(seat):
    with pytest.raises(InvalidSettings, match="seat"):
        Deal(Rules()).view(seat)


def test_malformed_and_illegal_moves_are_different_errors():
    with pytest.raises(MalformedMove):
        Deal(Rules()).play("shuffle")
    assert refusal(Deal(Rules()), "discard KS") == "Draw from the stock or take the top discard first."


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("draw", "You have already drawn this turn."),
        ("take", "You have already drawn this turn."),
        ("discard 2S", "You don't hold the 2♠."),
        ("meld 9C 10C JC", "You don't hold the J♣."),
        ("meld 9C 10C", "A meld needs at least three cards."),
        ("meld 9C 10C KC", "9♣ 10♣ K♣ is not a run: it has a gap."),
        ("meld QD KD AD", "Aces are low, so an ace can't follow a king."),
        ("layoff 9C on 5H", "The 9♣ doesn't fit the run 5♥ 6♥ 7♥."),
        ("layoff 9C on 8D", "The 9♣ doesn't fit the group 8♣ 8♦ 8♠."),
        ("layoff 9C on 2S", "No meld on the table has the 2♠."),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(move, reason):
    assert refusal(arranged("9C 10C KC QD KD AD", melds=["5H 6H 7H", "8C 8D 8S"]), move) == reason


@pytest.mark.parametrize("aces", ["low", "high-or-low", "round"])
def test_two_kings_and_an_ace_are_no_meld(aces):
    assert "a run is all one suit" in refusal(arranged("KC KD AD 2S", aces=aces), "meld KC KD AD")


def test_a_run_grows_twice_in_one_turn():
    deal = play(arranged("4S 3S KH 9D", melds=["5S 6S 7S"]), "layoff 4S on 5S; layoff 3S on 7S")
    assert deal.melds == (parse_cards("3S 4S 5S 6S 7S"),)


@pytest.mark.parametrize(("onto", "table"), [("8D", ["8C 8D 8H 8S", "5H 6H 7H"]), ("6H", ["8C 8D 8S", "5H 6H 7H 8H"])])
def test_a_card_that_fits_two_melds_goes_where_its_player_says(onto, table):
    deal = play(arranged("8H KS", melds=["8C 8D 8S", "5H 6H 7H"]), f"layoff 8H on {onto}")
    assert deal.melds == tuple(map(parse_cards, table))


def test_runs_that_meet_are_not_joined():
    deal = play(arranged("5H KS", melds=["2H 3H 4H", "6H 7H 8H"]), "layoff 5H on 2H")
    assert deal.melds == (parse_cards("2H 3H 4H 5H"), parse_cards("6H 7H 8H"))


def test_a_bot_lays_both_cards_on_the_run_and_goes_out():
    deal = play(arranged("10S 9S", melds=["JS QS KS", "10C 10D 10H"], stock="2D", drawn=False), "draw")
    bot = bots.create("casual")
    while deal.result is None and deal.turn == 0:
        deal.play(bot.choose(deal.view(0)))
    assert deal.result.winner == 0


def test_the_taken_card_must_be_kept_for_this_turn_only():
    deal = play(arranged("2C 9D KS", pile="7H", drawn=False), "take")
    assert refusal(deal, "discard 7H") == "You just took the 7♥, so you can't discard it this turn."
    pass_turns(play(deal, "discard KS"), 1)
    assert names(play(deal, "draw; discard 7H").pile[-1]) == ["7H"]


def test_the_taken_card_may_be_discarded_when_it_is_the_last():
    deal = play(arranged("7C 7D 7H", pile="KS", drawn=False), "take; meld 7C 7D 7H; discard KS")
    assert deal.result.winner == 0
    assert refusal(deal, "draw") == "The deal is over."


def test_house_rule_throwing_the_taken_card_back():
    deal = play(arranged("2C 9D", pile="7H", drawn=False, throw_back=True), "take; discard 7H")
    assert (deal.turn, deal.known[0]) == (1, 0)


@pytest.mark.parametrize(("hand", "move"), [("4H 5H 6H", "meld 4H 5H 6H"), ("8S", "layoff 8S on 5S")])
def test_house_rule_going_out_without_a_discard(hand, move):
    assert "Keep one card to discard" in refusal(arranged(hand, melds=["5S 6S 7S"]), move)
    assert play(arranged(hand, melds=["5S 6S 7S"], discard_to_go_out=False), move).result.winner == 0


def test_house_rule_one_meld_a_turn():
    hand = "4H 5H 6H 7H 9C 9D 9S KS 2D"
    assert len(play(arranged(hand), "meld 4H 5H 6H; meld 9C 9D 9S").melds) == 2
    deal = play(arranged(hand, one_meld_a_turn=True), "meld 4H 5H 6H; layoff 7H on 4H")
    assert refusal(deal, "meld 9C 9D 9S") == "You may lay only one meld a turn."
    pass_turns(play(deal, "discard KS"), 1)
    assert len(play(deal, "draw; meld 9C 9D 9S").melds) == 2


def test_house_rule_melding_before_laying_off():
    deal = arranged("8S 9C 9D 9H KS", melds=["5S 6S 7S"], meld_before_layoff=True)
    assert refusal(deal, "layoff 8S on 5S") == "Lay a meld of your own before you lay off."
    assert names(play(deal, "meld 9C 9D 9H; layoff 8S on 5S").hand) == ["KS"]


def test_house_rule_aces():
    hand = "AH 2H 9C"
    assert "Aces are low" in refusal(arranged(hand, melds=["JH QH KH"]), "layoff AH on KH")
    high = play(arranged(hand, melds=["JH QH KH"], aces="high-or-low"), "layoff AH on KH")
    assert "round the corner" in refusal(high, "layoff 2H on KH")
    around = play(arranged(hand, melds=["JH QH KH"], aces="round"), "layoff AH on KH; layoff 2H on KH")
    assert names(around.melds[0]) == ["JH", "QH", "KH", "AH", "2H"]


@pytest.mark.parametrize("empty_stock", ["turn", "shuffle", "end"])
def test_the_top_discard_can_be_taken_when_the_stock_is_empty(empty_stock):
    deal = play(arranged("2C 9D", pile="7H", drawn=False, only_listed_stock=True, empty_stock=empty_stock), "take")
    assert (deal.result, deal.stock, names(deal.drawn)) == (None, [], ["7H"])


def test_drawing_from_an_empty_stock_turns_the_pile_over_for_all_to_see():
    deal = arranged("2C 9D", drawn=False, only_listed_stock=True)
    pile = deal.view(1).pile
    view = play(deal, "draw").view(1)
    assert (deal.drawn, view.known[0], view.stock_order, view.pile) == (pile[0], pile[0], pile[1:], ())


def test_house_rule_shuffling_the_pile():
    deal = arranged("2C 9D", drawn=False, only_listed_stock=True, empty_stock="shuffle")
    pile = list(deal.pile)
    view = play(deal, "draw").view(1)
    assert sorted([*deal.stock, deal.drawn]) == sorted(pile)
    assert [*deal.stock, deal.drawn] not in (pile, pile[::-1])
    assert (view.stock_order, view.known[0], view.reshuffled) == ((), 0, sum(pile))


def test_house_rule_ending_the_deal_on_a_draw_from_the_empty_stock():
    deal = arranged("2C 9D", "KS QH", stock="3H", drawn=False, only_listed_stock=True, empty_stock="end")
    assert play(deal, "draw; discard 9D").result is None
    assert play(deal, "draw").result == (0, 15, (15, 0), "lowest")


def last_cards_over_six_groups(*hands, **house_rules):
    """Seat 0 completes the sixth group, and discards."""
    deal = arranged(f"7S KD {hands[0]}", *hands[1:], melds=[*SIX_GROUPS[:5], "7C 7D 7H"], **house_rules)
    return play(deal, "layoff 7S on 7C; discard KD").result


def test_four_single_cards_over_six_full_groups_is_a_stalemate_at_once():
    assert last_cards_over_six_groups("9C", "10D", "JH", "QS") == (None, 0, (0, 0, 0, 0), "blocked")


def test_what_counts_as_blocked_follows_the_house_rules():
    assert last_cards_over_six_groups("9C", "10D JH").ending == "blocked"
    assert last_cards_over_six_groups("9C", "10D JH QS") is None
    assert last_cards_over_six_groups("9C", "10D JH", discard_to_go_out=False) is None
    assert last_cards_over_six_groups("9C", "10D", discard_to_go_out=False).ending == "blocked"
    assert last_cards_over_six_groups("9C", "10D", empty_stock="end") is None


def test_a_deal_is_not_blocked_while_a_card_fits_a_meld():
    assert play(arranged("8H 2C KD", "QS", melds=["5H 6H 7H"]), "layoff 8H on 5H; discard KD").result is None


def test_a_deal_is_blocked_when_the_cards_off_the_table_hold_no_meld():
    table = (
        "10C 10H 10S, KC KD KH, JS QS KS, 3D 4D 5D 6D, 4C 4H 4S, 3C 3H 3S, 8D 9D 10D JD, 5C 6C 7C 8C, 7D 7H 7S, "
        "2C 2D 2H 2S, AC AD AH AS, 9C 9H 9S"
    )
    deal = arranged("QC QD QH JC 5H 6H 8H", "JH 5S 6S", melds=table.split(","), pile="8S")
    assert play(deal.copy(), "discard JC").result is None
    assert play(deal, "meld QC QD QH; discard JC").result.ending == "blocked"


@pytest.mark.parametrize("players", [2, 6])
def test_twenty_idle_rounds_are_a_stalemate(players):
    deal = Deal(Rules(), players, seed=1)
    pass_turns(deal, 20 * players - 1)
    assert deal.result is None
    pass_turns(deal, 1)
    assert deal.result == (None, 0, (0,) * players, "idle")


def test_laying_a_card_starts_the_idle_count_again():
    deal = arranged("4H 5H 6H KS 2D", drawn=False)
    pass_turns(deal, 38)
    pass_turns(play(deal, "draw; meld 4H 5H 6H; discard KS"), 39)
    assert deal.result is None
    pass_turns(deal, 1)
    assert deal.result.ending == "idle"


def test_a_view_shows_who_took_and_passed_what_but_not_what_was_drawn():
    deal = play(arranged("2C 9D", "KS QH", pile="7H", stock="3S", drawn=False), "take; discard 9D; draw")
    view = deal.view(0)
    assert [(event.seat, event.card, event.passed) for event in view.history] == [
        (0, parse_card("7H"), 0),
        (0, 0, 0),
        (1, 0, parse_card("9D")),
    ]
    assert (view.known, view.drawn, view.hand_sizes) == ((parse_card("7H"), 0), 0, (2, 3))
    assert view.unseen & parse_cards("KS QH 3S 2C 7H 9D") == parse_cards("KS QH 3S")
    assert view.legal_moves() == []


def test_a_view_holds_nothing_that_can_change_or_lead_to_the_deal():
    deal = play(Deal(Rules(), seed=1), "draw")
    view = deal.view(0)
    fingerprint = hash(view)
    deal.play(deal.legal_moves()[-1])
    assert hash(view) == fingerprint != hash(deal.view(0))


def test_playing_a_copy_leaves_the_original_alone():
    deal = arranged("4H 5H 6H KS 2D", drawn=False)
    before = deal.view(0)
    play(deal.copy(), "take; meld 4H 5H 6H; discard KS; draw")
    assert deal.view(0) == before
