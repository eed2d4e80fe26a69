"""The limits that a child process sets itself before it reads a stranger's file."""

import sys

_MOST_MEMORY = 2**30


def confine(seconds_of_work: int) -> None:
    """A file is judged by its work, since on a busy machine any file takes long."""
    if sys.platform == "win32":
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CPU, (seconds_of_work, seconds_of_work))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
