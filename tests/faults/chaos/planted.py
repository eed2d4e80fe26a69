"""The `tadawak` command with one fault planted in it, to show that the chaos run notices."""

import logging
import sys

from tadawak.cli import main
from tadawak.games.dawak import rulings
from tadawak.games.refusal import Refusal
from tadawak.games.tadaaam import drawing, guessing
from tadawak.protocol.frames import Close
from tadawak.room import commands, devices
from tadawak.runtime.client.outbox import Outbox
from tadawak.runtime.room.task import RoomTask
from tadawak.store import saving


def change(owner, name, wrong):
    """`wrong` gets the real function, and then its arguments."""
    real = getattr(owner, name)
    setattr(owner, name, lambda *arguments: wrong(real, *arguments))


def instead(owner, name, wrong):
    change(owner, name, lambda _, *arguments: wrong(*arguments))


def on_return(wrong):
    def attach(real, room, client, hello):
        is_back = hello.token and hello.role == "player"
        return wrong(client) if is_back else real(room, client, hello)

    change(RoomTask, "attach", attach)


def without_new_token(real, room, client, hello):
    real(room, client, hello.model_copy(update={"new_token": None}))


def without_phase(real, context, device, action, _, link):
    real(context, device, action, None, link)


def noisily(real, *arguments):
    logging.getLogger("tadawak").error("Something is amiss")
    real(*arguments)


def without_receipts(real, outbox, welcome, *rest):
    real(outbox, welcome | {"last_seq": 0}, *rest)


def but_one_phase(real, outbox, shared, *rest):
    return b'"phase":"left"' not in shared.public.changing and real(outbox, shared, *rest)


# Each with the words in which the run must complain of it.
FAULTS = {
    "a finder gets three points": (
        "sees the scores",
        lambda: setattr(guessing, "FINDER_POINTS", 3),
    ),
    "an undone ruling still counts": (
        "sees the scores",
        lambda: instead(rulings, "take_back", lambda state: state.rulings.pop()),
    ),
    "an undone stroke stays": (
        "sees other ink",
        lambda: instead(drawing, "_without_last", lambda ink: ink),
    ),
    "ink is never stored": (
        "sees other ink|blank_half|nothing_to_undo",
        lambda: instead(saving, "_save_ink", lambda *_: None),
    ),
    "an ack comes with no commit": (
        "but last_seq is|unknown_token",
        lambda: instead(saving, "save", lambda *_: None),
    ),
    "a welcome forgets the receipts": (
        "but last_seq is",
        lambda: change(Outbox, "welcome", without_receipts),
    ),
    "a repeat gets another reply": (
        "and then",
        lambda: instead(devices, "reply_out_of_turn", lambda *_: Refusal("seq_forgotten")),
    ),
    "a late action counts": ("got ack for", lambda: change(commands, "act", without_phase)),
    "a repeated hello is a new guest": (
        "second seat",
        lambda: change(RoomTask, "attach", without_new_token),
    ),
    "whoever comes back is thrown out": (
        "lost its seat",
        lambda: on_return(lambda client: client.close(Close.KICKED)),
    ),
    "a token is forgotten": (
        "the error unknown_token",
        lambda: on_return(lambda client: client.turn_away(Refusal("unknown_token"))),
    ),
    "a phase is never shown": (
        "the screens show|got stale_phase",  # They disagree, or all play on in the old phase.
        lambda: change(Outbox, "show", but_one_phase),
    ),
    "the server logs an error": ("Something is amiss", lambda: change(RoomTask, "attach", noisily)),
}

if __name__ == "__main__":
    FAULTS[sys.argv.pop(1)][1]()
    main()
