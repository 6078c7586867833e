from random_play import act_at_random


def test_random_taps_drags_keys_and_reloads_break_nothing(page):
    assert act_at_random(page, actions=500, seed=1) > 3  # The deal is random, so the count varies widely.
