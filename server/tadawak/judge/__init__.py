"""Decides whether a typed guess counts as an answer.

A player has one guess, so a typo must not waste it, and another word must never score.
"""

from tadawak.judge.dictionary import prepare
from tadawak.judge.verdict import accepts, gist

__all__ = ["accepts", "gist", "prepare"]
