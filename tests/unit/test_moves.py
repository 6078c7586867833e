import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from basic_rummy import MalformedMove, Move


@pytest.mark.parametrize("text", ["draw", "take", "meld 7H 8H 9H", "meld QS KS AS", "layoff 10H on 7H", "discard KS"])
def test_each_move_reads_back(text):
    assert str(Move.parse(text)) == text


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("  DRAW\n", "draw"),
        ("Meld th,9♥, 8h", "meld 8H 9H 10H"),
        ("meld 7s\t7c 7d", "meld 7C 7D 7S"),
        ("lay off 10♥ on 7♥", "layoff 10H on 7H"),
        ("discard k♠\ufe0f", "discard KS"),
    ],
)
def test_moves_as_people_type_them(typed, text):
    assert str(Move.parse(typed)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The moves look like this"),
        ("pass", "'pass' is not a move"),
        ("draw 7H", "like this: draw"),
        ("meld", "like this: meld 7H 8H 9H"),
        ("layoff 10H", "like this: layoff 10H on 7H"),
        ("discard KS QS", "like this: discard KS"),
        ("discard 1S", "'1S' is not a card"),
        ("meld 7H 7H 8H", "the 7♥ twice"),
        ("meld " + "7H " * 100, "at most 200 characters"),
        (None, "A move is text"),
    ],
)
def test_malformed_text_is_refused_with_the_cause(text, message):
    with pytest.raises(MalformedMove, match=message):
        Move.parse(text)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(["meld", "layoff", "discard", "on", "7H", "t♠", "AC", ","]) | st.text(max_size=3)))
def test_any_text_is_a_move_that_reads_back_or_is_malformed(words):
    try:
        move = Move.parse(" ".join(words))
    except MalformedMove:
        return
    assert Move.parse(str(move)) == move
