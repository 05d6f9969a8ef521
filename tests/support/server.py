"""A real `ponyland serve`, on loopback, with a data folder of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from tests.support.api import RemoteApi

PASSWORD = "hay and apples"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, seconds=60, what="the condition"):
    """The limit only keeps a broken test from hanging; it measures nothing."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return found


def kill_family(process):
    """End a process that we started, and its children, as a power cut would."""
    with suppress(psutil.NoSuchProcess):
        if process.poll() is None:
            for each in [*psutil.Process(process.pid).children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
    process.wait()


class Server:
    def __init__(self, folder, *arguments, **environment):
        self.folder = Path(folder)
        self.arguments = arguments
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {**os.environ, "PONYLAND_DATA": str(self.folder / "data"), **environment}
        self.environment.pop("DJANGO_SETTINGS_MODULE", None)
        self.log = self.folder / "server.log"
        self.process = None
        self._host = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()

    def run(self, *arguments, stdin=""):
        """Run a `ponyland` command on this server's data."""
        command = [sys.executable, "-m", "ponyland", *map(str, arguments)]
        options = {"env": self.environment, "input": stdin, "text": True, "timeout": 180}
        return subprocess.run(command, capture_output=True, check=False, **options)

    def spawn(self, *arguments):
        self.folder.mkdir(parents=True, exist_ok=True)
        with self.log.open("a") as log:
            command = [sys.executable, "-m", "ponyland", *map(str, arguments)]
            return subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)

    def start(self):
        self.process = self.spawn("serve", "--port", self.port, *self.arguments)
        wait_for(self._is_ready, 120, "the server")
        return self

    def _is_ready(self):
        assert self.process.poll() is None, self.output()
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", trust_env=False).status_code == 200
        return False

    def stop(self):
        """As Ctrl-C does."""
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(30)

    def kill(self):
        if self.process:
            kill_family(self.process)

    def output(self):
        return self.log.read_text()

    def account(self, name):
        """A Stablemaster with PASSWORD."""
        made = self.run("adduser", name, stdin=PASSWORD)
        assert made.returncode == 0, made.stderr
        return RemoteApi(self.url, self.run("token", name).stdout.strip())

    @property
    def host(self):
        """The API as "Host", whose account is made when first needed."""
        self._host = self._host or self.account("Host")
        return self._host
