"""A throwaway Postgres server, from the binaries that Debian's `postgresql` package installs."""

import asyncio
import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import asyncpg

HOW_TO_GET_IT = "Postgres is not installed: `sudo apt-get install postgresql` (or `brew install postgresql`)"


def binaries():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def execute(url, sql):
    """In a thread of its own, so that it can be called whether or not an event loop is running."""

    async def run():
        connection = await asyncpg.connect(url)
        try:
            await connection.execute(sql)
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()


class Postgres:
    def __init__(self, *, durable=False):
        self.folder = Path(tempfile.mkdtemp(prefix="understudy-postgres-"))
        self._durable = durable
        self._port = free_port()
        self._numbers = itertools.count(1)
        self._server = None
        self.run_as = {"cwd": self.folder}
        if os.geteuid() == 0:  # Postgres refuses to run as root
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.run_as |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def __enter__(self):
        options = ["-D", "data", "-U", "tests", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([binaries() / "initdb", *options], check=True, capture_output=True, **self.run_as)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def url(self, name="postgres"):
        return f"postgres://tests@127.0.0.1:{self._port}/{name}"

    def new_database(self, like="template1"):
        name = f"test_{next(self._numbers)}"
        execute(self.url(), f"CREATE DATABASE {name} TEMPLATE {like}")
        return self.url(name)

    def drop_database(self, url):
        execute(self.url(), f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self._port), "-k", ""]
        log = self.folder / "log"
        with log.open("a") as output:
            command = [binaries() / "postgres", *options, *([] if self._durable else ["-F"])]
            self._server = subprocess.Popen(command, stdout=output, stderr=output, **self.run_as)
        while self._server.poll() is None:
            try:
                return execute(self.url(), "SELECT 1")
            except (OSError, asyncpg.CannotConnectNowError):
                time.sleep(0.05)
        raise RuntimeError(f"Postgres did not start:\n{log.read_text()}")

    def stop(self):
        """Abruptly, as a crash would: the next start recovers from the write-ahead log."""
        self._server.send_signal(signal.SIGQUIT)
        self._server.wait()
