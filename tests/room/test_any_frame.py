"""Whatever is sent, nothing comes out but an ack or a clear refusal."""

import json
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from tadawak.games.catalogue import GAMES
from tadawak.games.race import Link
from tadawak.games.refusal import Refusal
from tadawak.protocol.frames import error_frame, parse
from tadawak.room import actions
from tests.browser.scenes import FEW, SCENES

scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(),
    st.text(max_size=8),
    st.sampled_from(["p1", "p2", "p3", "host", "tadaaam", "dawak", "paw-small", "young", 4]),
)
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=5,
)


def shapes():
    """The fields of every action that there is, by kind."""
    for model in get_args(actions.ForAnyone | actions.ForCaptain):
        yield get_args(model.model_fields["kind"].annotation), list(model.model_fields)
    for game in GAMES.values():
        whole = game.actions.json_schema()
        for schema in (whole, *whole.get("$defs", {}).values()):
            if kind := schema.get("properties", {}).get("kind"):
                yield kind.get("enum", [kind.get("const")]), list(schema["properties"])


any_action = st.one_of(
    st.fixed_dictionaries(dict.fromkeys(fields, values) | {"kind": st.sampled_from(kinds)})
    for kinds, fields in shapes()
)
timed = st.fixed_dictionaries({"at": st.integers()}, optional={"kind": values})
frames = st.fixed_dictionaries(
    {"type": st.sampled_from(["hello", "act", "pong"]) | values},
    optional=dict.fromkeys(
        ["role", "name", "token", "seq", "phase_id", "action", "id", "at"], values
    ),
)


@settings(max_examples=300)
@given(st.binary() | st.text() | values.map(json.dumps) | frames.map(json.dumps))
def test_any_frame_is_read_or_refused(frame):
    try:
        parsed = parse(frame)
    except Refusal as refusal:
        assert "could not be read" in error_frame(None, refusal)["message"]  # noqa: PT017
    else:
        assert parsed.type == json.loads(frame)["type"]


@settings(max_examples=120)
@given(
    st.sampled_from(sorted(SCENES)), st.lists(any_action | timed | values, min_size=5, max_size=15)
)
def test_any_action_in_any_phase_is_applied_or_refused(scene, sent):
    table, _ = SCENES[scene](FEW)
    for number, action in enumerate(sent):
        device = table.room.devices[number % len(table.room.devices)]
        text = json.dumps({"type": "act", "seq": device.last_seq + 1, "action": action})
        room = table.room
        try:
            frame = parse(text)
            if frame.touched_at is not None:
                table.engine.may_be_a_race(frame.action)
            change = table.engine.act(device.id, frame.seq, frame.action, None, Link(clock=0))
            refusal = change.refusal
        except Refusal as unreadable:
            refusal = unreadable
        assert refusal is None or error_frame(1, refusal)["code"] != "fault"
        assert table.room is room, "A refusal reloads nothing"
