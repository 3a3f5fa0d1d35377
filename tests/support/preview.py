"""`serve`, running in a process of its own."""

import os
import re
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from time import monotonic, sleep

from tests.support.projects import ROOT

TIMEOUT_SECONDS = 60


def wait_until(condition):
    deadline = monotonic() + TIMEOUT_SECONDS
    while not condition():
        assert monotonic() < deadline, "timed out"
        sleep(0.02)


class Preview:
    def __init__(self, process):
        self.process = process
        matches = (re.search(r"0\.1:(\d+)/", line) for line in iter(process.stdout.readline, ""))
        self.port = int(next(filter(None, matches))[1])

    def request_path(self, path, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read()

    def wait_for_text(self, path, text, expected_status=200):
        def has_text():
            status, body = self.request_path(path)
            return status == expected_status and text.encode() in body

        wait_until(has_text)


@contextmanager
def start_preview(project, **environment):
    with subprocess.Popen(
        [sys.executable, ROOT / "build.py", "serve", project.root, "--port", "0"],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        # A test run in the background would pass on its ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            yield Preview(process)
        finally:
            process.kill()
