"""The real `jalkapallo studio` in a process of its own, for its tests and its benchmark."""

import contextlib
import http.client
import json
import os
import shutil
import subprocess
import sys
import time
from urllib.parse import urlsplit

PATIENCE = 120  # seconds, on a machine that is doing much else


class Studio:
    def __init__(self, folder, process):
        self.folder, self.process = folder, process
        self.address = process.stdout.readline().strip()
        self.parts = urlsplit(self.address)

    def send(self, path, body=None, **headers):
        """The status and the content. A path that starts with / does not get the key."""
        with contextlib.closing(http.client.HTTPConnection(self.parts.netloc)) as connection:
            connection.request(
                "GET" if body is None else "POST",
                path if path.startswith("/") else self.parts.path + path,
                body if isinstance(body, bytes | None) else json.dumps(body),
                headers,
            )
            response = connection.getresponse()
            return response.status, response.read()

    def ask(self, path, body=None):
        status, content = self.send(path, body)
        assert status == 200, content
        return json.loads(content)

    def refusal(self, path, body=None):
        status, content = self.send(path, body)
        assert status == 409, content
        return json.loads(content)["error"]

    def run(self, kind, **order):
        self.ask(f"run/{kind}", order)
        until(lambda: self.ask(f"run/{kind}")["status"] != "running")
        return self.ask(f"run/{kind}")

    def empty(self):
        for each in self.folder.iterdir():
            shutil.rmtree(each) if each.is_dir() and not each.is_symlink() else each.unlink()


@contextlib.contextmanager
def opened(folder, **environment):
    command = [sys.executable, "-m", "jalkapallo", "studio", folder, "--port", "0", "--no-browser"]
    env = os.environ | environment
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield Studio(folder, process)
        finally:
            process.terminate()


def until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)
