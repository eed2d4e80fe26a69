import pytest

from tadawak.runtime.client.clock_sync import ClockSync

OFFSET = 5000


def synced(*trips, sync=None, offset=OFFSET):
    """Each trip is the delay to the phone and the delay back."""
    sync = sync or ClockSync()
    for out, back in trips:
        sync.pong(sync.ping(sent=0), at=out + offset, arrived=out + back)
    return sync


def test_the_offset_comes_from_the_fastest_way_there_and_the_fastest_way_back():
    assert synced((300, 20), (30, 60), (20, 150)).link(100).clock == 100 + OFFSET


def test_the_blur_is_half_of_what_the_three_fastest_differ_by():
    assert synced((20, 20), (22, 26), (24, 32), (200, 200)).link(0).blur == 6


def test_a_clock_that_drifts_is_followed():
    sync = ClockSync()
    for sent in range(0, 3_600_000, 2_000):
        sync.pong(sync.ping(sent), at=(sent + 5) * 1.0002, arrived=sent + 10)
    assert sync.link(sent).clock == pytest.approx(sent * 1.0002, abs=8)


@pytest.mark.parametrize(
    ("trips", "refund"),
    [
        ([(1, 1)], 50),
        ([(80, 80)] * 16, 160),
        ([(80, 80)] * 64, 100),
        ([(80, 200)] + [(80, 80)] * 63, 250),
        ([(80, 200)] + [(80, 80)] * 64, 100),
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
