import numpy as np
import pytest
from scipy import stats

from driftdeck.lab.analysis.statistics import Moments, games_to_tell, holm

ONES = np.ones((1, 1))


def moments(*parts, is_rate=True):
    found = Moments(parts[0].shape[1], is_rate)
    found.add(*parts)
    return found


def test_a_rate_has_wilsons_interval():
    wins = (np.arange(200) < 37)[:, None]
    found = moments(wins, ONES, ONES, ONES).estimate(0)

    assert (found.count, found.of) == (37, 200)
    assert (found.low, found.high) == pytest.approx(tuple(stats.binomtest(37, 200).proportion_ci(method="wilson")))


def test_seats_that_always_agree_count_as_one():
    wins = (np.arange(200) < 37)[:, None]
    one, four = (moments(wins * seats, ONES * seats, ONES, ONES).estimate(0) for seats in (1, 4))

    assert four.of == 800
    assert (four.low, four.high) == pytest.approx((one.low, one.high))


def test_a_mean_has_students_interval():
    lengths = np.random.default_rng(1).integers(5, 40, (25, 1))
    found = moments(lengths, ONES, ONES, ONES, is_rate=False).estimate(0)

    assert (found.low, found.high) == pytest.approx(tuple(stats.ttest_1samp(lengths[:, 0], 0).confidence_interval()))


def test_paired_wins_get_mcnemars_test():
    before = np.array([1] * 300 + [1] * 10 + [0] * 25 + [0] * 300)[:, None]
    after = np.array([1] * 300 + [0] * 10 + [1] * 25 + [0] * 300)[:, None]
    gap = moments(after, ONES, before, ONES).gap(0)

    assert gap.value == pytest.approx(15 / 635)
    assert gap.p == pytest.approx(stats.chi2.sf(15**2 / 35, 1))


def test_a_thing_that_does_nothing_is_flagged_one_time_in_twenty_though_seats_are_rivals():
    chance, games, things = np.random.default_rng(2), 300, 1500
    had = chance.random((games, things)) < 0.5  # by seat 0, and otherwise by seat 1
    first_won = chance.random((games, things)) < 0.5
    found = moments(had == first_won, ONES, had != first_won, ONES)

    assert 0.035 < np.mean([found.gap(thing).p < 0.05 for thing in range(things)]) < 0.07


def test_too_few_games_are_not_tested():
    assert moments(np.ones((29, 1)), ONES, 0 * ONES, ONES).gap(0) is None


def test_holms_correction():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


def test_the_games_needed_are_those_of_the_textbook():
    # 50% against 52%, unpaired, with power 0.8: about 9,800 a side.
    a, b = (np.repeat([1, 0], [wins, 1000 - wins]) for wins in (500, 520))
    gap = moments(np.random.default_rng(3).permutation(b)[:, None], ONES, a[:, None], ONES).gap(0)

    assert games_to_tell(gap, 1000, 1) == pytest.approx(9800, rel=0.08)
