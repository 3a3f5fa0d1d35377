"""The delay from saving a file until the preview serves it: python -m benchmarks.preview"""

import socket
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil

from .generators import OURS, Generator, list_installed_peers
from .measure import print_table_header, print_table_row, write_files
from .sample import create_distinct_site

EDIT_COUNT = 7
TIMEOUT_SECONDS = 120
PAGE_COUNT = 1000
_LISTING = (
    "{% for entry in list_pages('/') %}\n- [{{ entry.title }}]({{ entry.url }})\n{% endfor %}"
)


def wait_for_text(port: int, path: str, text: str, poll_seconds: float) -> float:
    start_time = perf_counter()
    while perf_counter() < start_time + TIMEOUT_SECONDS:
        connection = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT_SECONDS)
        with suppress(OSError, HTTPException), closing(connection):
            connection.request("GET", path)
            if text.encode() in connection.getresponse().read():
                return perf_counter() - start_time
        sleep(poll_seconds)
    raise SystemExit(f"port {port} never served '{text}' at {path}")


@contextmanager
def start_server(generator: Generator, directory: Path) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [*generator.serve_command[:-1], f"{generator.serve_command[-1]}{port}"]
    null = subprocess.DEVNULL
    with psutil.Popen(command, cwd=directory, stdout=null, stderr=null) as server:
        try:
            wait_for_text(port, "/page-500.html", "The result", poll_seconds=0.5)
            yield port
        finally:
            for process in [*server.children(recursive=True), server]:
                process.kill()


def measure_edits(label: str, port: int, source: Path, marker: str, served_path: str) -> None:
    """Each edit inserts new text after `marker` in `source`."""
    delays = []
    for index in range(EDIT_COUNT):
        sleep(1 + index / EDIT_COUNT)  # so that edits do not fall in step with a polling watcher
        text = f"{marker} edit{len(source.read_text())}"
        source.write_text(source.read_text().replace(marker, text, 1))
        delays.append(wait_for_text(port, served_path, text, poll_seconds=0.005))
    print_table_row(label, f"{1000 * median(delays):.0f} ms")


def compare_generators(root: Path) -> None:
    site = create_distinct_site(PAGE_COUNT)
    generators = [OURS, *(peer for peer in list_installed_peers() if peer.serve_command)]
    print_table_header(f"One edit, {PAGE_COUNT:,} pages", "Until served")
    for generator in generators:
        directory = generator.write_project(root / generator.name, site)
        with start_server(generator, directory) as port:
            page = directory / "content" / "page-500.md"
            measure_edits(generator.name, port, page, "The result", "/page-500.html")

    # Every page is listed and includes one shared file, and every hundredth includes another.
    files = {
        name: source
        + "\n\n{% include '_all.md' %}"
        + "{% include '_few.md' %}" * (index % 100 == 0)
        for index, (name, source) in enumerate(site.our_files.items())
    }
    files |= {"index.md": _LISTING, "_all.md": "Everywhere", "_few.md": " Sometimes"}
    content = write_files(root / "shared" / "content", files)
    with start_server(OURS, content.parent) as port:
        for label, name, marker, served_path in [
            ("a listed page that has an import", "page-500.md", "The result", "/page-500.html"),
            ("its title, in a listing of all pages", "page-500.md", "Game 500", "/"),
            ("a file that 10 pages import", "_few.md", "Sometimes", "/page-500.html"),
            ("a file that every page imports", "_all.md", "Everywhere", "/page-500.html"),
        ]:
            measure_edits(f"{OURS.name}: {label}", port, content / name, marker, served_path)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary_directory:
        compare_generators(Path(temporary_directory))
