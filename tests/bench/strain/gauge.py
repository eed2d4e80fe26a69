"""What a server and its workers take."""

import resource
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

import psutil

from tests.bench.load.run import memory_at_rest, serving

CAP = 768 * 2**20  # Of each process. Past it the server runs out of memory, and the run fails.


@contextmanager
def capped_server():
    with serving() as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (CAP, CAP))
        memory_at_rest(psutil.Process(server.process.pid))
        yield server
        assert server.errors == "", server.errors


class Gauge:
    """While it is open: the seconds of CPU, and the most memory beyond what there was."""

    def __init__(self, pid):
        self._process, self._done = psutil.Process(pid), Event()

    def __enter__(self):
        self._before, self._cpu_before, self.memory = self._memory(), self._cpu(), 0
        self._watcher = Thread(target=self._watch, daemon=True)
        self._watcher.start()
        return self

    def __exit__(self, *_):
        self.cpu = self._cpu() - self._cpu_before
        self._done.set()
        self._watcher.join()

    def _watch(self):
        while not self._done.is_set():
            time.sleep(0.02)
            self.memory = max(self.memory, self._memory() - self._before)

    def _cpu(self):
        return sum(self._process.cpu_times()[:4])

    def _memory(self):
        pid = self._process.pid
        total = self._process.memory_info().rss
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            with suppress(psutil.Error):
                worker = psutil.Process(int(child))
                # For a moment a new process is still a view of its parent.
                if "tadawak.packs.jobs" in worker.cmdline():
                    total += worker.memory_full_info().uss  # Less the libraries that they share.
        return total
