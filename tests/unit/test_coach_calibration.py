import pytest

from basic_rummy import Move
from basic_rummy.melds import meld_book
from calibration.command import main
from calibration.games import Game, Mistake
from calibration.rollouts import likely_deal, true_cost

from .positions import arranged, play

GO_OUT = (Move.parse("meld 7H 8H 9H"), Move.parse("discard KS"))
BREAK_UP = (Move.parse("discard 8H"),)


@pytest.fixture
def view():
    """The rival has just had a turn, and seat 0 can go out."""
    deal = arranged("7H 8H KS", "2C 5D 9C JD QS 3H 4S AC AD AH", stock="2D 10C 9H", drawn=False)
    return play(deal, "draw; discard 2D; draw; meld AC AD AH; discard 10C; draw").view(0)


def test_rollouts_can_confirm_a_mistake_and_refute_one(view):
    def cost(played, best):
        return true_cost(Mistake(Game("casual", 0, 0), view, played, best, 0), pairs=10).value

    assert cost(BREAK_UP, GO_OUT) == -cost(GO_OUT, BREAK_UP) > 0
    assert cost(BREAK_UP, BREAK_UP) == 0


def test_a_rival_who_lays_everything_is_not_dealt_something_to_lay(view):
    book = meld_book("low")
    hands = {likely_deal(view, str(seed)).hands[1] for seed in range(50)}
    assert len(hands) == 50
    assert not any(book.within(hand) or book.layable(view.melds) & hand for hand in hands)


def test_too_small_a_run_does_not_pass(capsys):
    assert main(["--deals=4", "--mistakes=2", "--pairs=2"]) == 1
    assert "MISSED: at least 300 mistakes checked" in capsys.readouterr().out
