"""Loads the judge's dictionaries off the event loop, each once."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from tadawak import judge

_LOADER = ThreadPoolExecutor(1, "tadawak-dictionaries")


@cache
def load(language: str) -> Future[None]:
    return _LOADER.submit(judge.prepare, language)
