"""Faults that players have met in other card games, and the table's own conveniences."""

import re

import pytest
from playwright.sync_api import expect

from basic_rummy.cards import names, pretty
from basic_rummy.record import Record
from player import (
    PHONE,
    Drags,
    button,
    card,
    cards_in,
    centre,
    from_menu,
    hand,
    next_frame,
    phase,
    revision,
    set_speed,
    sheet,
)
from scenes import open_record, saved_moves, saved_records
from staging import stacked

HAND = "4H 5H 6H 9C 9D 2S 3S KD QC 7S"


@pytest.fixture
def table(page):
    return open_record(page, stacked(HAND, "", upcard="JS", stock="AC"))


@pytest.fixture
def two_melds(page):
    return open_record(page, stacked("8C 8D 8S 5H 6H 7H 8H 4H JD 2C", "", moves="draw;meld 8C 8D 8S;meld 5H 6H 7H"))


def act(page, locator):
    locator.click()
    phase(page)


def select(page, cards):
    for name in cards.split():
        card(page, name).click()


def test_undo_puts_a_meld_back_in_the_players_own_order(table):
    Drags(table).drag(card(table, "5H"), card(table, hand(table)[-1]))
    act(table, table.locator(".stock"))
    before = hand(table)
    assert before[-2:] == ["5H", "AC"]
    select(table, "4H 5H 6H")
    act(table, button(table, "Meld"))
    assert cards_in(table, ".melds") == ["4H", "5H", "6H"]
    act(table, button(table, "Undo"))
    assert hand(table) == before
    expect(button(table, "Undo")).to_be_disabled()


def test_the_players_own_order_survives_a_draw_and_a_reload(table):
    Drags(table).drag(card(table, "KD"), card(table, hand(table)[0]))
    select(table, "KD")
    button(table, "Move the card right").click()
    act(table, table.locator(".stock"))
    before = hand(table)
    assert before[1] == "KD"
    table.reload()
    assert (phase(table), hand(table)) == ("play", before)
    from_menu(table, "Rules")
    sheet(table, "rules").press("Escape")
    assert (phase(table), hand(table)) == ("play", before)


def test_the_hand_sorts_three_ways_and_marks_its_melds(table):
    assert hand(table)[:3] == cards_in(table, ".card.ready") == ["4H", "5H", "6H"]
    button(table, "Order: By melds").click()
    next_frame(table)
    assert " ".join(hand(table)) == "2S 3S 7S 4H 5H 6H 9C QC 9D KD"
    button(table, "Order: By suit").click()
    next_frame(table)
    assert " ".join(hand(table)) == "2S 3S 4H 5H 6H 7S 9C 9D QC KD"
    expect(table.locator(".person")).to_contain_text("65 in hand")


def test_selection_and_focus_outlast_a_redraw_and_the_draw_is_still_asked_for(table):
    select(table, "KD")
    expect(table.locator(".prompt")).to_contain_text("Draw from the stock")
    table.keyboard.press("d")
    table.keyboard.press("s")
    assert phase(table) == "play"
    expect(card(table, "KD")).to_be_focused()
    expect(card(table, "KD")).to_have_attribute("aria-pressed", "true")
    assert cards_in(table, ".card.new") == ["AC"]


def test_two_fingers_on_both_piles_draw_one_card(open_page):
    page = open_record(open_page(**PHONE), stacked(HAND, ""))
    select(page, "KD")
    points = [dict(zip("xy", centre(page.locator(pile)), strict=True)) for pile in (".stock", ".pile")]
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".hand .card")).to_have_count(11)
    assert saved_moves(page) == [["draw"]]


def test_two_clicks_in_one_moment_draw_one_card(table):
    select(table, "KD")
    table.evaluate("for (const pile of document.querySelectorAll('.heap')) pile.click()")
    expect(table.locator(".hand .card")).to_have_count(11)
    assert (phase(table), saved_moves(table)) == ("play", [["draw"]])


def test_a_refusal_gives_its_reason_and_changes_nothing(table):
    act(table, table.locator(".pile"))
    before = revision(table)
    select(table, "JS")
    act(table, button(table, "Discard"))
    expect(table.locator(".prompt")).to_contain_text(re.compile("You just took the J♠.?, so you can't discard it"))
    assert revision(table) == before


def test_the_player_picks_the_meld_for_a_card_that_fits_two(two_melds):
    select(two_melds, "8H")
    expect(two_melds.locator(".meld.lit")).to_have_count(2)
    act(two_melds, two_melds.get_by_role("button", name="Lay off on Group"))
    assert saved_moves(two_melds)[0][-1] == "layoff 8H on 8C"


def test_the_keyboard_picks_a_meld_too(two_melds):
    card(two_melds, "8H").focus()
    for key in ("l", "Tab", "Enter"):
        two_melds.keyboard.press(key)
    expect(card(two_melds, "8H")).to_have_count(0)
    assert saved_moves(two_melds)[0][-1] == "layoff 8H on 5H"
    expect(two_melds.locator("body:focus")).to_have_count(0)


def test_several_cards_are_dragged_onto_a_meld_together(two_melds):
    select(two_melds, "8H 4H")
    Drags(two_melds).drag(card(two_melds, "4H"), two_melds.locator(".meld").last)
    phase(two_melds)
    assert cards_in(two_melds, ".meld:last-child") == ["4H", "5H", "6H", "7H", "8H"]


def test_discarding_a_card_that_could_be_laid_off_asks_first_unless_switched_off(two_melds):
    select(two_melds, "4H")
    button(two_melds, "Discard").click()
    button(two_melds, "Keep it").click()
    assert "4H" in hand(two_melds)
    from_menu(two_melds, "Settings")
    two_melds.get_by_label("Ask before discarding").uncheck()
    button(two_melds, "Close").click()
    select(two_melds, "4H")
    act(two_melds, button(two_melds, "Discard"))
    assert "discard 4H" in saved_moves(two_melds)[0]


def test_five_bots_turns_stay_visible_are_announced_once_and_reveal_no_card(page):
    open_record(page, stacked("4H 5H 9C 2S KD QC", *[""] * 5, moves="draw"))
    set_speed(page, "Fast")
    select(page, "KD")
    act(page, button(page, "Discard"))
    deal = Record.loads(saved_records(page)["staged"]).match.deal
    throws = [event for event in deal.history if event.seat and event.move.kind == "discard"]
    assert len(throws) == 5
    for event in throws:
        expect(page.locator(f'[data-seat="{event.seat}"]')).to_contain_text(f"threw {pretty(event.move.cards)}")
    next_frame(page)
    spoken = page.locator("#announcements p").all_inner_texts()[-6:]
    assert [line.split()[0] for line in spoken] == ["You", "Heron", "Otter", "Finch", "Lynx", "Wren"]
    button(page, "Log").click()
    expect(page.locator(".log li")).to_have_count(6)

    markup = " ".join([page.inner_html("#app"), page.inner_html("dialog"), *spoken])
    suits = {"C": "♣| of clubs", "D": "♦| of diamonds", "H": "♥| of hearts", "S": "♠| of spades"}
    ranks = {"A": "A|ace", "J": "J|jack", "Q": "Q|queen", "K": "K|king"}

    def mentioned(name):
        return re.search(rf"\b({ranks.get(name[:-1], name[:-1])})({name[-1]}\b|{suits[name[-1]]})", markup)

    assert all(map(mentioned, hand(page)))
    assert not list(filter(mentioned, names(deal.view(0).unseen)))


def test_keys_read_out_the_table_and_are_listed(two_melds):
    for key, words in {
        "1": "jack of diamonds",
        "2": "Run: 5 of hearts",
        "3": "stock: 30",
        "4": "Heron: score 0",
    }.items():
        two_melds.keyboard.press(key)
        expect(two_melds.locator("#announcements p").last).to_contain_text(words)
    two_melds.keyboard.press("?")
    expect(sheet(two_melds, "keys")).to_contain_text("Read out the scores")


def test_the_tracker_places_each_card_seen(two_melds):
    button(two_melds, "Cards seen").click()
    for label in ("5 of hearts, on the table", "jack of diamonds, in your hand"):
        expect(two_melds.get_by_role("img", name=label)).to_be_visible()
    expect(two_melds.locator('.tracker [data-place="unseen"]')).to_have_count(40)


def test_a_new_match_does_not_lose_the_running_one(table):
    act(table, table.locator(".stock"))
    before = hand(table)
    from_menu(table, "New match")
    act(table, button(table, "Deal"))
    from_menu(table, "Matches")
    table.locator(".matches button").last.click()
    expect(table.locator('.table[data-revision^="staged/"]')).to_be_visible()
    assert hand(table) == before


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_a_drawn_card_flies_unless_motion_is_reduced_and_can_be_tapped_at_once(open_page, motion, flies):
    spy = "const { animate } = Element.prototype; window.flown = [];"
    spy += (
        "Element.prototype.animate = function (...a) { flown.push(this.dataset.card); return animate.apply(this, a) }"
    )
    page = open_record(open_page(reduced_motion=motion, init_script=spy), stacked(HAND, "", stock="AC"))
    set_speed(page, "Slow")
    act(page, page.locator(".stock"))
    page.mouse.click(*centre(card(page, "AC")))
    expect(card(page, "AC")).to_have_attribute("aria-pressed", "true")
    assert ("AC" in page.evaluate("flown")) == flies
