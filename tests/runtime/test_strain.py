import pytest

from tadawak.runtime.strain import Strain


def after(*lags, max_lag=6):
    strain = Strain(max_lag)
    for lag in lags:
        strain.note(lag)
    return strain


LATE = [0.02] * 50


@pytest.mark.parametrize(
    ("lags", "rooms", "is_too_much"),
    [
        pytest.param([0.003] * 500, 400, False, id="busy but on time"),
        pytest.param(LATE, 400, True, id="late for five seconds"),
        pytest.param(LATE, 50, False, id="late for another reason than its few rooms"),
        pytest.param([3600], 400, False, id="one stall"),
        pytest.param(LATE + [0.001] * 100, 400, False, id="on time again"),
    ],
)
def test_a_node_is_full_while_it_keeps_running_late(lags, rooms, is_too_much):
    assert after(*lags).is_too_much(rooms) is is_too_much


def test_a_limit_of_zero_is_none():
    assert not after(*LATE, max_lag=0).is_too_much(400)
