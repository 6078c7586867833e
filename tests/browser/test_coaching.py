"""Hints, review, replay, the daily deal, links and the lesson: offline, by touch on a phone and by keyboard."""

import json
import re

import pytest
from playwright.sync_api import expect

from accessibility import assert_accessible
from basic_rummy import coach
from basic_rummy.cards import names
from basic_rummy.record import Record
from basic_rummy.session.links import pack
from harness import wait_for_snapshot
from player import (
    PHONE,
    Keys,
    Taps,
    button,
    card,
    cards_in,
    hand,
    next_frame,
    phase,
    play_deal,
    play_step,
    set_speed,
    sheet,
)
from scenes import open_record, saved_moves, saved_records
from staging import DAILY_DECKS, played, stacked


@pytest.fixture(params=["phone", "keyboard"])
def player(request, open_page, own_site):
    phone = request.param == "phone"
    page = open_page(own_site.url, service_workers="allow", reduced_motion="reduce", **(PHONE if phone else {}))
    wait_for_snapshot(page)
    own_site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    set_speed(page)
    return (Taps if phone else Keys)(page)


@pytest.fixture(scope="module")
def faulty():
    """A finished deal in which the coach has something to fault."""
    records = (played(seed=seed, deals=1) for seed in range(50))
    return next(r for r in records if len(r.match.deals) == 1 and coach.review(r.match.deal, 0).costliest)


def press(player, name):
    player.press(button(player.page, name).first)


def test_a_hint_points_first_and_then_gives_the_move_with_its_reason(player):
    record = stacked("7C 7D 7H 2S 3S KD 9H 5C JC 10S", "", moves="draw")
    expected = coach.hint(record.match.deal.view(0))
    page = open_record(player.page, record)
    press(player, "Hint")
    expect(page.locator(".prompt")).to_contain_text("Tap Hint again")
    assert sorted(cards_in(page, ".card.pointed")) == sorted(names(expected.cards))
    press(player, "Hint")
    next_frame(page)
    assert page.locator(".prompt p").text_content().replace("\ufe0e", "") == f"{expected.advice} {expected.reason}"
    assert_accessible(page)
    assert Record.loads(saved_records(page)["staged"]).assisted


def test_a_review_hides_an_answer_until_the_decision_is_tried_again(player, faulty):
    page, expected = open_record(player.page, faulty), coach.review(faulty.match.deal, 0)
    sheet(page, "scores")
    press(player, "Review")
    expect(sheet(page, "review").locator("dd").first).to_have_text(f"{round(expected.accuracy)}%")
    worst = page.locator(".decisions li").first
    expect(worst).not_to_contain_text("Coach:")
    assert_accessible(page)
    press(player, "Try again")
    page.wait_for_selector('.table[data-mode="retry"]')
    assert sorted(hand(page)) == sorted(names(faulty.match.deal.after(expected.costliest[0].index).hands[0]))
    while play_step(page, player):
        pass
    expect(page.locator(".prompt")).to_contain_text("Coach:")
    assert_accessible(page)
    press(player, "Back to review")
    expect(worst).to_contain_text("Coach:")
    [stored] = map(Record.loads, saved_records(page).values())
    assert (stored.accuracy, stored.match.deal.history) == ({0: round(expected.accuracy)}, faulty.match.deal.history)


def test_a_review_can_be_cancelled(page, faulty):
    open_record(page, faulty)
    sheet(page, "scores")
    page.evaluate("""() => {
        for (const name of ["Review", "Cancel"]) {
            document.body.dispatchEvent(new PointerEvent("pointerdown"));
            [...document.querySelectorAll("dialog button")].find((one) => one.textContent.trim() === name).click();
        }
    }""")
    button(page, "Results").click()
    press(Keys(page), "Share")
    sheet(page, "share")
    expect(page.locator('[data-sheet="review"]')).to_have_count(0)


def test_a_replay_steps_opens_hands_and_plays_on(player, faulty):
    page, deal = open_record(player.page, faulty), faulty.match.deal
    sheet(page, "scores")
    press(player, "Replay")
    page.wait_for_selector('.table[data-mode="replay"]')
    assert cards_in(page, ".rivals") == []
    press(player, "All hands")
    page.get_by_role("slider").fill("6")
    press(player, "Step forward")
    expect(page.get_by_role("slider")).to_have_value("7")
    expect(page.locator(".hand .card, .rivals .slot")).to_have_count(sum(map(int.bit_count, deal.after(7).hands)))
    assert sorted(cards_in(page, ".rivals")) == sorted(names(deal.after(7).hands[1]))
    assert_accessible(page)
    press(player, "Play on")
    expect(page.get_by_role("heading", name="Practice")).to_be_visible()
    assert saved_moves(page)[0][:7] == [str(event.move) for event in deal.history[:7]]
    assert cards_in(page, ".rivals") == []


def test_the_daily_deal_is_the_pinned_one_and_is_compared_with_the_expert(player):
    page = player.page
    page.clock.set_fixed_time("2032-02-29T12:00:00")
    press(player, "Daily deal")
    result = play_deal(page, player)
    while result.get_by_role("button", name="Next deal").count():
        press(player, "Next deal")
        play_deal(page, player)
    expect(result).to_contain_text(re.compile(r"and the expert .* Daily streak: 1\."))
    assert_accessible(page)
    saved = saved_records(page)
    assert json.loads(saved["daily-2032-02-29"])["deals"][0]["deck"] == DAILY_DECKS["2032-02-29"]
    press(player, "Home")
    press(player, "Daily deal")
    sheet(page, "result")
    assert saved_records(page) == saved


def test_links_open_beside_a_running_match(player, faulty):
    page = open_record(player.page, faulty)
    sheet(page, "scores")
    press(player, "Share")
    challenge, replay = (field.input_value() for field in sheet(page, "share").get_by_role("textbox").all())
    assert_accessible(page)
    press(player, "Close")
    press(player, "Menu")
    press(player, "Home")
    press(player, "Play")
    play_step(page, player)
    running = saved_records(page)

    page.goto(replay)
    expect(page.locator(".person")).to_contain_text("Your friend")
    page.goto(challenge[:-20])
    expect(sheet(page, "message")).to_contain_text("cut off or has been changed")
    assert_accessible(page)
    page.goto(challenge)
    expect(page.get_by_role("heading", name="Challenge")).to_be_visible()
    phase(page)
    assert sorted(hand(page)) == sorted(names(faulty.match.deal.after(0).hands[0]))
    assert saved_records(page).items() > running.items()


def test_a_link_opens_on_a_first_visit(open_page, site, faulty):
    page = open_page(f"{site.url}#replay={pack(faulty.match, 0)}")
    button(page, "Leave the replay").click()
    expect(button(page, "Play")).to_be_visible()
    assert saved_records(page) == {}


def test_the_lesson_is_won_by_doing_what_it_points_at(player):
    page = player.page
    press(player, "Lesson")
    while phase(page) != "over":
        pointed = cards_in(page, ".card.pointed")
        for name in pointed:
            card(page, name).tap() if isinstance(player, Taps) else card(page, name).press("Space")
        if len(pointed) == 3:
            assert_accessible(page)
        player.press(page.locator(".actions .primary" if pointed else ".heap.pointed"))
    expect(sheet(page, "result")).to_contain_text("You won the deal")
    assert_accessible(page)
