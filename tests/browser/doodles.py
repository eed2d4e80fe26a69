"""Halves to show in screenshots: a fish whose artists did not agree on its size."""

from itertools import pairwise
from math import cos, radians, sin


def arc(x, y, across, down, start, end):
    angles = (radians(start + (end - start) * step / 40) for step in range(41))
    return [[round(x + across * cos(a)), round(y + down * sin(a))] for a in angles]


def line(*corners):
    legs = pairwise(corners)
    steps = ((a, b, n / 12) for a, b in legs for n in range(13))
    return [[round(a[0] + (b[0] - a[0]) * n), round(a[1] + (b[1] - a[1]) * n)] for a, b, n in steps]


# Each stroke is a colour, a width and its points.
FISH = {
    "right": [
        (4, 1, arc(0, 780, 780, 470, -90, 90)),
        (0, 1, arc(400, 640, 105, 105, 0, 360)),
        (0, 2, [[430, 650]]),
        (1, 1, arc(610, 860, 170, 110, 30, 170)),
        (4, 1, line((20, 310), (90, 90), (330, 350))),
        (4, 0, arc(880, 480, 45, 45, 0, 360)),
        (4, 0, arc(830, 280, 70, 70, 0, 360)),
    ],
    "left": [
        (3, 1, arc(1000, 800, 560, 230, 90, 270)),
        (3, 1, line((440, 800), (130, 520), (220, 800), (130, 1080), (440, 800))),
        (2, 2, line((860, 640), (820, 800), (860, 960))),
        (2, 2, line((680, 690), (650, 800), (680, 910))),
        (0, 1, line((760, 1010), (740, 1280), (850, 1290))),
        (0, 1, line((920, 1030), (910, 1280), (995, 1290))),
    ],
}
