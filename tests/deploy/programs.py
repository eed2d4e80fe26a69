"""PostgreSQL, HAProxy, nginx and Caddy on loopback. Run as a module, it installs them."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from tests.processes import free_port, install, is_listening, running, until

_DEPLOY = Path(__file__).parents[2] / "deploy"
_PACKAGES = {"initdb": "postgresql", "haproxy": "haproxy", "nginx": "nginx-light", "caddy": "caddy"}


def find(program):
    folders = [*map(str, Path("/usr/lib/postgresql").glob("*/bin")), "/usr/sbin", "/usr/bin"]
    return shutil.which(program, path=os.pathsep.join(folders))


def shipped(name, folder, changes):
    """A copy of a file in deploy/, with other names, ports and paths."""
    text = (_DEPLOY / name).read_text()
    for old, new in changes.items():
        assert old in text, f"{old} is not in {name}"
        text = text.replace(old, str(new))
    (copy := folder / Path(name).name).write_text(text)
    return copy


class Postgres:
    """It refuses to run as root, so it has a folder outside root's."""

    def __init__(self, folder):
        self._folder, self._port, self._numbers = folder, free_port(), count()
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--auth=trust", "--username=tadawak", "--encoding=UTF8", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k ''"
        self._run("pg_ctl", "start", "--wait", "--log", "log", "--options", options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def new_database(self):
        server, name = f"postgresql://tadawak@127.0.0.1:{self._port}", f"test{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [find(program), "--pgdata", "data", *arguments]
        subprocess.run(
            command, check=True, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL
        )


@contextmanager
def postgres():
    with tempfile.TemporaryDirectory(prefix="tadawak-postgres-") as folder:
        server = Postgres(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop("immediate")


@contextmanager
def haproxy(folder, node_ports):
    """Yields its port, and that of its statistics."""
    port, statistics = free_port(), free_port()
    nodes = {f"node{n}:8000": f"127.0.0.1:{node}" for n, node in enumerate(node_ports, 1)}
    changes = nodes | {
        "bind :8000": f"bind 127.0.0.1:{port}",
        "parse-resolv-conf": f"nameserver none 127.0.0.1:{free_port()}",
        "maxconn 20000": "maxconn 400",
    }
    extra = folder / "statistics.cfg"
    extra.write_text(f"frontend statistics\n  bind 127.0.0.1:{statistics}\n  stats uri /\n")
    config = shipped("cluster/haproxy.cfg", folder, changes)
    with _serving([find("haproxy"), "-f", config, "-f", extra], folder, port, statistics):
        yield port, statistics


@contextmanager
def nginx(folder, own_name, sub_path):
    """Each of the two sites is given as its outside port and its server's."""
    certificate = ["-out", "fullchain.pem", "-keyout", "privkey.pem", "-subj", "/CN=party.test"]
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *certificate]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    changes = {
        "127.0.0.1:8000": f"127.0.0.1:{own_name[1]}",
        "127.0.0.1:8001": f"127.0.0.1:{sub_path[1]}",
        "listen 443": f"listen 127.0.0.1:{own_name[0]}",
        "listen 8443": f"listen 127.0.0.1:{sub_path[0]}",
        "/etc/ssl/tadawak": folder,
    }
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (main := folder / "main.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {scratch} include {shipped('nginx.conf', folder, changes)}; }}"
    )
    with _serving([find("nginx"), "-e", "stderr", "-c", main], folder, own_name[0], sub_path[0]):
        yield


@contextmanager
def caddy(folder, own_name, sub_path):
    changes = {
        "127.0.0.1:8000": f"127.0.0.1:{own_name[1]}",
        "127.0.0.1:8001": f"127.0.0.1:{sub_path[1]}",
        "party.example.org": f"party.test:{own_name[0]}",
        "www.example.org:8443": f"party.test:{sub_path[0]}",
    }
    # It signs its own certificates, and asks nobody for anything.
    options = ("local_certs", "skip_install_trust", "auto_https disable_redirects", "admin off")
    (main := folder / "main.caddy").write_text(
        "{\n" + "\n".join((*options, "default_bind 127.0.0.1")) + "\n}\n"
        f"import {shipped('Caddyfile', folder, changes)}\n"
    )
    command = [find("caddy"), "run", "--config", main, "--adapter", "caddyfile"]
    with _serving(command, folder, own_name[0], sub_path[0]) as log:
        until(lambda: "certificate obtained successfully" in log.read_text(), "a certificate")
        yield


@contextmanager
def _serving(command, folder, *ports):
    path = folder / "output.log"
    with (
        path.open("w") as log,
        running(command, log, signal.SIGKILL, env={"HOME": str(folder)}) as process,
    ):
        until(lambda: process.poll() or all(map(is_listening, ports)), command[0])
        assert process.poll() is None, path.read_text()
        yield path


if __name__ == "__main__" and (missing := [_PACKAGES[p] for p in _PACKAGES if not find(p)]):
    install(missing)
