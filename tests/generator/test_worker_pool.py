"""Rendering in worker processes."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.preview import wait_until
from tests.support.projects import ROOT

# Each worker reports itself, so that a test can tell that the pool ran.
BUILD = """
import os, sys, threading
from engine.generator import worker_pool
from engine.cli import main
mode = os.environ["MODE"]
os.process_cpu_count = lambda: 1 if mode == "serial" else 2
worker_pool.MIN_PARALLEL_SECONDS = 0
if mode == "spawn":
    threading.Thread(target=threading.Event().wait, daemon=True).start()
render_in_workers = worker_pool._render_in_workers
def report_pool(*arguments):
    print("pool", flush=True)
    return render_in_workers(*arguments)
worker_pool._render_in_workers = report_pool
sys.exit(main())
"""
SLOW_PAGE = "{% for _ in range(99999) %}{{ stable(start(26), 'Black') | length }}{% endfor %}"


@contextmanager
def start_build(project, mode, *options, **environment):
    with subprocess.Popen(
        [sys.executable, "-c", BUILD, project.root, *options],
        cwd=ROOT,
        env=os.environ | environment | {"MODE": mode},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would pass on its ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for_workers(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    if not children.exists():
        pytest.skip("this system does not list a process's children")
    wait_until(lambda: len(children.read_text().split()) == 2)
    return list(map(int, children.read_text().split()))


def test_the_same_input_gives_the_same_bytes_in_any_process(project, tmp_path):
    pages = {
        f"é/{number}.md": f"{{{{ board(start(), caption={number}) }}}}" for number in range(20)
    }
    pages["é/index.md"] = "{{ list_pages('é') | map(attribute='title') }}"
    project.copy_content(ROOT / "content").write_files(pages)
    runs = [("serial", "C", "UTC"), ("fork", "C.UTF-8", "Asia/Tokyo"), ("spawn", "C", "UTC")]
    outputs = []
    for seed, (mode, locale, zone) in enumerate(runs):
        environment = {"PYTHONHASHSEED": str(seed), "LC_ALL": locale, "TZ": zone}
        with start_build(project, mode, "--out", tmp_path / mode, **environment) as process:
            stdout, stderr = process.communicate()
        assert (process.returncode, stderr) == (0, "")
        assert stdout.startswith("pool\n") == (mode != "serial")
        outputs.append(project.read_files(tmp_path / mode))
    assert outputs[0] == outputs[1] == outputs[2]


def test_errors_return_from_workers(project):
    project.write_files({f"a/{number}.md": "Text." for number in range(9)})
    project.write_files({"a/9.md": "{{ games('a.txt') }}", "a.txt": "f5 h8"})
    with start_build(project, "fork") as process:
        stdout, stderr = process.communicate()
    assert (process.returncode, stdout) == (1, "pool\n")
    assert "a.txt:1: game 1, move 2" in stderr
    assert "a/9.md:1: that file is used here" in stderr


@pytest.fixture
def slow_build(project):
    project.write_files({"a/1.md": "", "a/2.md": "", "a/3.md": SLOW_PAGE, "a/4.md": SLOW_PAGE})
    with start_build(project, "fork") as process:
        yield process


def test_ctrl_c_stops_busy_workers(slow_build):
    workers = wait_for_workers(slow_build)
    os.killpg(slow_build.pid, signal.SIGINT)
    assert (slow_build.communicate()[1], slow_build.returncode) == ("", 130)
    wait_until(lambda: not any(Path(f"/proc/{worker}/cwd").exists() for worker in workers))


def test_a_killed_worker_is_an_error(slow_build):
    os.kill(wait_for_workers(slow_build)[0], signal.SIGKILL)
    stderr = slow_build.communicate()[1]
    assert stderr.startswith("error: a worker process was killed")
    assert "Traceback" not in stderr
