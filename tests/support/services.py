"""Throwaway PostgreSQL and Redis servers, on loopback, each in a folder of its own.

`python -m tests.support.services COMMAND...` runs a command with TEST_DATABASE_URL set to one.
"""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
import redis

from tests.support.processes import free_port, kill_family, wait_for
from tests.support.programs import program


class Service:
    """Can be stopped and started again, on the same port."""

    def __init__(self):
        # Not under pytest's folder, which the postgres user may not enter.
        self.folder = Path(tempfile.mkdtemp(prefix="ponyland-service-"))
        self.log = self.folder / "log"
        self.port = free_port()
        self.process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *exception):
        if self.process:
            with suppress(subprocess.TimeoutExpired):
                self.stop()
            kill_family(self.process)
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        if self.process is None or self.process.poll() is not None:
            with self.log.open("a") as log:
                self.process = self.launch(cwd=self.folder, stdout=log, stderr=log)
        wait_for(self._is_ready, what=type(self).__name__)
        return self

    def _is_ready(self):
        assert self.process.poll() is None, self.log.read_text()
        return self.answers()

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(30)

    def launch(self, **options):
        raise NotImplementedError

    def answers(self):
        raise NotImplementedError


class Postgres(Service):
    """`durable=False` skips syncing to disk, which only a power cut would notice."""

    def __init__(self, *, durable=False):
        super().__init__()
        self.durable = durable
        self.url = f"postgresql://ponyland@127.0.0.1:{self.port}/postgres"

    def launch(self, **options):
        initdb, postgres = (program(name, package="postgresql") for name in ("initdb", "postgres"))
        if os.geteuid() == 0:
            shutil.chown(self.folder, "postgres")
            options |= {"user": "postgres", "group": "postgres", "extra_groups": []}
        if not (self.folder / "data").exists():
            locale = "C.UTF-8" if sys.platform == "linux" else "en_US.UTF-8"
            choices = ["--username=ponyland", "--auth=trust", "--no-sync", f"--locale={locale}"]
            made = subprocess.run([initdb, *choices, "data"], check=False, **options)
            assert made.returncode == 0, self.log.read_text()
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": self.durable,
        }
        flags = [f"--{name}={value}" for name, value in settings.items()]
        return subprocess.Popen([postgres, "-D", "data", *flags], **options)

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False

    def new_database(self):
        return new_database(self.url)


class Redis(Service):
    """It keeps nothing, so a restart loses every queued message."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def launch(self, **options):
        server = program("redis-server", "valkey-server", package="redis-server")
        flags = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return subprocess.Popen([server, *flags], **options)

    def answers(self):
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url, retry=None) as client:
            return client.ping()
        return False


def new_database(beside):
    """The address of a new, empty database on the same server as another."""
    name = f"ponyland_{secrets.token_hex(6)}"
    with psycopg.connect(beside, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{beside.rpartition('/')[0]}/{name}"


if __name__ == "__main__":
    with Postgres() as throwaway:
        environment = {**os.environ, "TEST_DATABASE_URL": throwaway.new_database()}
        sys.exit(subprocess.call(sys.argv[1:], env=environment))
