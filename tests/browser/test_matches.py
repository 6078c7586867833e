"""Whole deals and matches, played by each kind of input."""

import pytest
from playwright.sync_api import expect

from basic_rummy import Rules, bots
from basic_rummy.record import Record
from basic_rummy.session.starts import seat_players
from player import (
    PHONE,
    Drags,
    FingerDrags,
    Keys,
    Taps,
    button,
    choose,
    from_menu,
    hand,
    phase,
    play_deal,
    play_match,
    set_speed,
    sheet,
    start_match,
)
from scenes import open_record, saved_moves, saved_records
from staging import stacked


def only_match(page):
    [text] = saved_records(page).values()
    return Record.loads(text).match


def shown_totals(page):
    return tuple(map(int, sheet(page, "result").locator("tbody td:last-child b").all_inner_texts()))


def test_play_starts_a_match_to_100_that_can_be_finished_and_played_again(page):
    set_speed(page)
    button(page, "Play").click()
    deals = play_match(page)
    match = only_match(page)
    assert (match.over, match.target, len(match.seats), len(match.deals)) == (True, 100, 2, deals)
    assert shown_totals(page) == match.scores
    expect(page.get_by_role("heading", name=f"{match.seats[match.winners[0]].name} won the match")).to_be_visible()
    button(page, "Rematch").click()
    expect(page.get_by_role("heading", name="Deal 1 · to 100")).to_be_visible()
    assert len(saved_records(page)) == 2


def test_a_six_player_match_under_a_preset(page):
    set_speed(page)
    start_match(page, players=6, deals=2, preset="Casual")
    play_match(page)
    match = only_match(page)
    assert (match.over, match.agreed_deals, match.rules) == (True, 2, Rules.preset("casual"))
    assert shown_totals(page) == match.scores
    assert page.locator(".hands [data-card]").count() == sum(map(int.bit_count, match.deal.hands))


@pytest.mark.parametrize(("hands", "device"), [(Taps, PHONE), (Drags, {}), (FingerDrags, PHONE)])
def test_a_deal_by_touch_and_by_drag(open_page, hands, device):
    page = open_page(**device)
    set_speed(page, "Fast")
    open_record(page, stacked("4H 5H 6H 9C 9D 2S 3S KD QC 7S", "", stock="7D 8C 9S 10C 4S"))
    play_deal(page, hands(page))
    assert {"meld 4H 5H 6H", "draw"} <= set(saved_moves(page)[0])
    assert only_match(page).deal.result


def test_a_match_by_keyboard_alone(open_page):
    page = open_page(reduced_motion="reduce")
    set_speed(page)
    keys = Keys(page)
    keys.press(button(page, "Set up"))
    keys.press(sheet(page, "setup").get_by_role("radio", name="To a score"))  # Enter submits the form.
    play_match(page, keys)
    assert only_match(page).over


def test_set_up_remembers_its_choices_and_seats_each_level(page):
    button(page, "Set up").click()
    choose(page, "Players", "3")
    choose(page, "Otter", "Expert")
    page.get_by_text("House rules").click()
    choose(page, "Aces", "Round the corner")
    page.get_by_label("Your name").fill("<b>Zoë</b>")
    button(page, "Deal").click()
    phase(page)
    match = only_match(page)
    assert [seat.level for seat in match.seats] == [None, "casual", "expert"]
    assert (match.rules, len(hand(page))) == (Rules(aces="round"), 7)
    expect(page.locator(".person b")).to_have_text("<b>Zoë</b>")
    page.reload()
    from_menu(page, "Rules")
    expect(sheet(page, "rules")).to_contain_text("A run may go round the corner")
    button(page, "Close").click()
    from_menu(page, "New match")
    expect(page.get_by_label("Your name")).to_have_value("<b>Zoë</b>")
    expect(page.get_by_role("group", name="Otter").get_by_label("Expert")).to_be_checked()


def test_every_level_makes_the_same_moves_in_pyodide_as_in_cpython(page):
    record = stacked(*[""] * 5)
    record.match.seats = tuple(seat_players("You", bots.LEVELS))
    set_speed(page)
    play_deal(open_record(page, record))
    match = only_match(page)
    by_bots = [(index, event) for index, event in enumerate(match.deal.history) if event.seat]
    assert {event.seat for _, event in by_bots} == {1, 2, 3, 4}
    for index, event in by_bots:
        bot = bots.create(match.seats[event.seat].level, match.bot_seed(event.seat))
        assert bot.choose(match.deal.after(index).view(event.seat)) == event.move
