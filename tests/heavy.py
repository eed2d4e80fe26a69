"""Rooms and files that are as heavy as the limits allow."""

from dataclasses import replace
from random import Random

from tadawak.games.ink import HEIGHT, WIDTH, Stroke
from tadawak.games.tadaaam.drawing import MAX_POINTS, MAX_STROKES
from tadawak.packs.findings import MAX_BYTES, MAX_ROWS
from tadawak.room.effects import AddPicture
from tests.games.tadaaam.table import TadaaamTable
from tests.table import refused


def full_half(strokes=MAX_STROKES):
    rng = Random(1)

    def points():
        return [[rng.randint(0, WIDTH), rng.randint(0, HEIGHT)] for _ in range(each)]

    each = MAX_POINTS // MAX_STROKES
    drawn = ({"colour": 0, "width": 0, "points": points(), "joined": False} for _ in range(strokes))
    return tuple(map(Stroke.of, drawn))


def podium(players, turns, watchers=0, strokes=MAX_STROKES):
    """After a game in which every half was drawn on with so many strokes."""
    table = TadaaamTable(*(f"Guest {n}" for n in range(players)))
    table.begin(turns=turns).play_until("over").skip_ending()
    half = full_half(strokes)
    table.so_far = table.so_far._replace(
        effects=tuple(
            effect._replace(picture=replace(effect.picture, right=half, left=half))
            if isinstance(effect, AddPicture)
            else effect
            for effect in table.so_far.effects
        )
    )
    return _watched(table, watchers)


def after_late_guesses(watchers, rounds):
    """Each refusal leaves a receipt in the room."""
    table = _watched(TadaaamTable("al", "bo", "cy").begin(untimed=True), watchers)
    for number in list(range(watchers)) * rounds:
        with refused("stale_phase"):
            table.act(f"Fan {number}", "guess", text="cat", phase_id=0)
    return table


def pack(rows=MAX_ROWS):
    """With the most rows, it is just under the most bytes."""
    rng, words = Random(1), (MAX_BYTES // MAX_ROWS - 40) // 8
    lines = (
        f"Who {n} {' '.join(f'{rng.getrandbits(28):07x}' for _ in range(words))}?;Number {n}"
        for n in range(rows)
    )
    return "\n".join(lines).encode()


def _watched(table, watchers):
    for number in range(watchers):
        table.join(f"Fan {number}", "audience")
    return table
