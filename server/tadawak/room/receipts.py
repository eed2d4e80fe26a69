"""Applies each action once: a repeated number gets the reply that it got the first time."""

from tadawak.games.refusal import Refusal
from tadawak.room.state import Member, Refused

_REFUSALS_KEPT = 64


def is_next(member: Member, seq: int) -> bool:
    return seq == member.last_seq + 1


def record(member: Member, seq: int, refusal: Refusal | None) -> None:
    member.last_seq = seq
    if refusal:
        member.refused.append(Refused(seq, refusal.code, refusal.params))
        if len(member.refused) > _REFUSALS_KEPT:
            member.forgotten_seq = member.refused.pop(0).seq


def reply_out_of_turn(member: Member, seq: int) -> Refusal | None:
    """The reply to a number that is not the next one. None stands for an ack."""
    if seq > member.last_seq:
        return Refusal("seq_gap", expected=member.last_seq + 1)
    if seq <= member.forgotten_seq:
        return Refusal("seq_forgotten")
    refused = next((refused for refused in member.refused if refused.seq == seq), None)
    return Refusal(refused.code, **refused.params) if refused else None
