import pytest

from tadawak.runtime.node.admission import LoadMonitor


def after(samples, max_busy=60):
    load = LoadMonitor(max_busy)
    for lag, busy in samples:
        load.note(lag, busy)
    return load


LATE, BUSY, CALM = [(0.02, 0.3)] * 50, [(0.001, 0.8)] * 100, [(0.003, 0.5)] * 100


@pytest.mark.parametrize(
    ("samples", "rooms", "is_too_much"),
    [
        pytest.param(CALM * 5, 400, False, id="half busy and on time"),
        pytest.param(BUSY, 400, True, id="busy, though still on time"),
        pytest.param(LATE, 400, True, id="late on a shared core"),
        pytest.param(BUSY + LATE, 50, False, id="strained by something other than its few rooms"),
        pytest.param([(3600, 1)], 400, False, id="one stall"),
        pytest.param(BUSY + LATE + CALM * 2, 400, False, id="calm again"),
    ],
)
def test_a_node_is_full_while_it_stays_busy_or_late(samples, rooms, is_too_much):
    assert after(samples).is_too_much(rooms) is is_too_much


def test_a_limit_of_zero_is_none():
    assert not after(BUSY + LATE, max_busy=0).is_too_much(400)
