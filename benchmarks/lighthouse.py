"""Lighthouse's four mobile scores for each page: python -m benchmarks.lighthouse"""

import gzip
import json
import os
import shutil
import subprocess
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from .measure import BUILD_COMMAND, ROOT, print_table_header, print_table_row

CATEGORIES = ["performance", "accessibility", "best-practices", "seo"]
RUN_COUNT = 3  # the performance score moves with the load on the machine


class StaticHost(BaseHTTPRequestHandler):
    """Compresses, as any real host does."""

    files: dict[str, bytes]

    def do_GET(self) -> None:
        body = self.files.get(self.path + "index.html" * self.path.endswith("/"))
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Type", guess_type(self.path)[0] or "text/html")
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(gzip.compress(body or b""))

    def log_message(self, format: str, *args: object) -> None:
        pass


def run_lighthouse(url: str, chromium: str) -> Any:
    flags = "--headless --disable-background-networking" + " --no-sandbox" * (os.geteuid() == 0)
    command = ["lighthouse", url, "--quiet", "--output=json"]
    command += [f"--chrome-flags={flags}", "--no-enable-error-reporting"]
    return json.loads(subprocess.check_output(command, env=os.environ | {"CHROME_PATH": chromium}))


def audit_site(site: Path, chromium: str) -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), StaticHost)
    url = f"http://127.0.0.1:{server.server_port}"
    subprocess.run([*BUILD_COMMAND, str(ROOT), "--out", str(site), "--base-url", url], check=True)
    files = (path for path in site.rglob("*") if path.is_file())
    StaticHost.files = {f"/{path.relative_to(site)}": path.read_bytes() for path in files}
    Thread(target=server.serve_forever, daemon=True).start()
    print_table_header("Page", *CATEGORIES, "worst layout shift", "transferred")
    for page in sorted(
        path.relative_to(site).as_posix() for path in site.rglob("*.html") if path.stem != "404"
    ):
        canonical = f"{url}/{page.removesuffix('index.html')}"
        runs = [run_lighthouse(canonical, chromium) for _ in range(RUN_COUNT)]
        scores = (
            ", ".join(f"{100 * run['categories'][name]['score']:.0f}" for run in runs)
            for name in CATEGORIES
        )
        shift, weight = (
            max(run["audits"][name]["numericValue"] for run in runs)
            for name in ("cumulative-layout-shift", "total-byte-weight")
        )
        print_table_row(page, *scores, f"{shift:.3f}", f"{weight / 1000:.1f} kB")


if __name__ == "__main__":
    if shutil.which("lighthouse") and (browser := shutil.which("chromium")):
        with TemporaryDirectory() as temporary_directory:
            audit_site(Path(temporary_directory), browser)
    else:
        print("Skipping Lighthouse: it needs lighthouse and chromium on PATH.")
