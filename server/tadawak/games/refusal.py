"""How a rule says no."""

from typing import TypeVar

from pydantic import ValidationError

T = TypeVar("T")


class Refusal(Exception):
    """An input that changes nothing. Its words are the catalogue's `error.<code>`."""

    def __init__(self, code: str, **params: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.params = params


def require(condition: object, code: str, **params: str | int) -> None:
    if not condition:
        raise Refusal(code, **params)


def found(value: T | None, code: str) -> T:
    if value is None:
        raise Refusal(code)
    return value


def explain(error: ValidationError) -> str:
    """The first problem, cut short because it may quote the input and is kept for repeats."""
    first = error.errors(include_url=False, include_input=False)[0]
    place = ".".join(map(str, first["loc"]))
    return f"{place}: {first['msg']}".removeprefix(": ")[:120]
