"""The themes and the stings, as the TV's own code plays them in Chromium."""

from collections import Counter
from functools import cache

import numpy as np
import pytest
from scipy import signal

from tests.music.studio import RATE, THEMES, Studio, between, loudness

pytestmark = pytest.mark.served

# As semitones above C. A minor key leads home through its raised seventh.
WHITE_KEYS = {0, 2, 4, 5, 7, 9, 11}
SCALES = {"C major": WHITE_KEYS, "D dorian": WHITE_KEYS, "A minor": WHITE_KEYS | {8}}


@pytest.fixture(scope="module")
def studio(browser):
    studio = Studio(browser)
    studio.whole = cache(studio.whole)
    return studio


def sharpest_edge(samples):
    """A click has energy far above what any instrument but a cymbal reaches."""
    treble = signal.sosfiltfilt(signal.butter(4, 18_000, "high", fs=RATE, output="sos"), samples)
    return np.abs(treble[200:-200]).max()


def test_no_note_is_outside_its_key(studio):
    for name, score in studio.scores.items():
        notes = {note["pitch"] % 12 for note in score["notes"] if note["pitch"] != 0}
        assert notes <= SCALES[score["key"]], name


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_has_a_band_sections_and_a_tune_that_returns(studio, theme):
    score = studio.scores[theme]
    tunes = Counter(section["tune"] for section, *_ in score["form"] if "tune" in section)
    assert studio.seconds(theme) >= 90
    assert {note["part"] for note in score["notes"]} == {"tune", "chords", "bass", "drums", "pulse"}
    assert (len(tunes) >= 2, max(tunes.values()) >= 2) == (True, True)
    assert len({str(part) for part in score["form"]}) > len(score["form"]) / 2


def test_the_themes_are_equally_loud_stay_so_and_loop_without_a_gap_or_a_click(studio):
    levels = []
    for theme in THEMES:
        samples, loop = studio.whole(theme), studio.seconds(theme)
        levels.append(loudness(samples))
        stretches = [loudness(between(samples, at, at + 8)) for at in range(0, int(loop) - 2, 2)]
        assert max(stretches) - min(stretches) < 6, theme
        assert loudness(between(samples, loop - 1, loop + 1)) > min(stretches) - 3, theme
        seam, within = between(samples, loop - 0.5, loop + 0.5), between(samples, 1, loop - 1)
        # The seam may hold the sharpest drum too, which no two renderings round alike.
        no_click = 1.01 * sharpest_edge(within)
        assert sharpest_edge(seam) < no_click, theme
        clicked = seam + 0.3 * (np.arange(len(seam)) > len(seam) // 2)
        assert sharpest_edge(clicked) > no_click, "This would hear no click."
        assert np.abs(samples).max() < 0.9, theme
    assert max(levels) - min(levels) < 2


def test_nothing_clips_with_every_sting_at_once_over_the_tightest_music(studio):
    stings = [(2, name) for name in studio.scores if name not in THEMES]
    assert 0.4 < np.abs(studio.record(7, (0, "dawak", "tight"), *stings)).max() < 1


def test_every_sting_is_heard_and_is_over_in_about_four_seconds(studio):
    for name in studio.scores.keys() - THEMES:
        samples = studio.record(6, (0.25, name))
        assert np.abs(samples).max() > 0.05, name
        assert np.abs(between(samples, 5, 6)).max() < 0.005, name


def test_the_music_drops_out_and_comes_back(studio):
    samples = studio.record(9, (0, "dawak", "full"), (3, "dawak", "silent"), (6, "dawak", "full"))
    peaks = [np.abs(between(samples, at, at + 1.5)).max() for at in (1, 4.2, 6.5)]
    assert [peak > 0.1 for peak in peaks] == [True, False, True]
    assert peaks[1] < 0.002
