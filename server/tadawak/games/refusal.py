"""How a rule says no."""


class Refusal(Exception):
    """An input that changes nothing. Its words are the catalogue's `error.<code>`."""

    def __init__(self, code: str, **params: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.params = params


def require(condition: object, code: str, **params: str | int) -> None:
    if not condition:
        raise Refusal(code, **params)
