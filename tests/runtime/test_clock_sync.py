import pytest

from tadawak.runtime.client.clock_sync import ClockSync

OFFSET = 5000


def synced(*trips, sync=None, offset=OFFSET):
    """Each trip is the delay to the phone and the delay back."""
    sync = sync or ClockSync()
    for out, back in trips:
        sync.pong(sync.ping(sent=0), at=out + offset, arrived=out + back)
    return sync


def test_the_offset_comes_from_the_fastest_round_trip():
    assert synced((300, 20), (20, 20), (20, 150)).link(100).clock == 100 + OFFSET


@pytest.mark.parametrize(
    ("trips", "refund"),
    [
        ([(1, 1)], 50),
        ([(80, 80)], 100),
        ([(80, 80), (80, 200)], 250),
        ([(80, 80), (900, 900)], 400),
    ],
)
def test_the_refund_follows_the_links_worst_delay_within_bounds(trips, refund):
    assert synced(*trips).link(0).refund == refund


def test_a_clock_that_stood_still_in_a_sleep_is_measured_anew():
    sync = synced((40, 40), sync=synced((1, 1)), offset=OFFSET - 90_000)
    assert sync.link(0).clock == OFFSET - 90_000


def test_a_pong_that_answers_no_ping_counts_for_nothing():
    sync = ClockSync()
    sync.pong(1, at=0, arrived=0)
    assert sync.link(0).age(claimed=-1000) == 0
