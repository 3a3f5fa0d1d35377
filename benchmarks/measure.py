"""Measuring a command's whole process tree, and printing results as Markdown tables."""

import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from time import sleep
from typing import NamedTuple

import psutil

ROOT = Path(__file__).parent.parent
BUILD_COMMAND = [sys.executable, str(ROOT / "build.py")]
_MEMORY_SAMPLE_SECONDS = 0.005
# As a subreaper (Linux's prctl option 36), the launcher also waits for orphaned descendants, such
# as the workers of a fork server, so their processor time is counted.
_LAUNCHER = """
import ctypes, os, resource, sys, time
ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)
start_time = time.perf_counter()
status = os.spawnvp(os.P_WAIT, sys.argv[1], sys.argv[1:])
wall_seconds = time.perf_counter() - start_time
try:
    while True:
        os.wait()
except ChildProcessError:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(f"\\n{wall_seconds} {usage.ru_utime + usage.ru_stime}")
sys.exit(status)
"""


class Timing(NamedTuple):
    wall_seconds: float
    cpu_seconds: float

    def format_cells(self, megabytes: float) -> list[str]:
        return [f"{self.wall_seconds:.2f} s", f"{self.cpu_seconds:.2f} s", f"{megabytes:.0f} MB"]


def measure_time(command: Sequence[str], directory: Path) -> Timing:
    launcher = [sys.executable, "-S", "-c", _LAUNCHER]
    result = subprocess.run([*launcher, *command], cwd=directory, capture_output=True, text=True)
    if result.returncode:
        raise SystemExit(f"{command} exited with {result.returncode}:\n{result.stderr[-2000:]}")
    return Timing(*map(float, result.stdout.splitlines()[-1].split()))


def measure_memory(command: Sequence[str], directory: Path) -> float:
    """Return the peak, in megabytes, of the summed proportional set sizes of the process tree.

    Sampling slows the command, so this is a separate run from `measure_time`.
    """
    peak_bytes, null = 0, subprocess.DEVNULL
    with psutil.Popen(command, cwd=directory, stdout=null, stderr=null) as root:
        while root.poll() is None:
            with suppress(psutil.Error):
                processes = [root, *root.children(recursive=True)]
                total_bytes = sum(process.memory_full_info().pss for process in processes)
                peak_bytes = max(peak_bytes, total_bytes)
            sleep(_MEMORY_SAMPLE_SECONDS)
    return peak_bytes / 2**20


def measure_in_turns(jobs: Mapping[str, Callable[[], Timing]], run_count: int) -> dict[str, Timing]:
    """Return each job's median run. Taking turns spreads the machine's slow spells over all."""
    rounds = [{name: job() for name, job in jobs.items()} for _ in range(run_count)]
    return {name: sorted(timings[name] for timings in rounds)[run_count // 2] for name in jobs}


def write_files(directory: Path, files: Mapping[str, str | bytes]) -> Path:
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return directory


def print_table_header(*headings: str) -> None:
    print()
    print_table_row(*headings)
    print("|---" + "|--:" * (len(headings) - 1) + "|")


def print_table_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
