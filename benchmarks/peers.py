"""Cold builds beside four other generators: python -m benchmarks.peers

The peers get the same prose with our SVG precomputed. We replay each game, draw its diagrams, use
our full layout and check every link.
"""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from .generators import OURS, Generator, list_installed_peers
from .measure import (
    BUILD_COMMAND,
    ROOT,
    Timing,
    measure_in_turns,
    measure_memory,
    measure_time,
    print_table_header,
    print_table_row,
)
from .sample import SampleSite, create_distinct_site, create_generated_site

RUN_COUNT = 5
SMALL_PAGE_COUNT = 20


@dataclass(frozen=True)
class ColdBuild:
    command: Sequence[str]
    directory: Path
    page_count: int | None = None  # how many sample pages it must produce

    def measure_time(self) -> Timing:
        shutil.rmtree(self.directory / "site", ignore_errors=True)
        timing = measure_time(self.command, self.directory)
        pages = self.directory.glob("site/page-*.html")
        built_count = sum(b"<svg" in path.read_bytes() for path in pages)
        assert self.page_count in (None, built_count), f"{self.command} built {built_count} pages"
        return timing

    def measure_memory(self) -> float:
        shutil.rmtree(self.directory / "site")
        return measure_memory(self.command, self.directory)


def print_comparison(title: str, builds: Mapping[str, ColdBuild]) -> None:
    timings = measure_in_turns({name: builds[name].measure_time for name in builds}, RUN_COUNT)
    baseline = next(iter(timings.values()))
    print_table_header(title, "Wall", "CPU", "Memory", "Wall, against the first")
    for name, timing in timings.items():
        ratio = f"{timing.wall_seconds / baseline.wall_seconds:.2f}×"
        print_table_row(name, *timing.format_cells(builds[name].measure_memory()), ratio)


def compare_generators(root: Path) -> None:
    generators = [OURS, *list_installed_peers()]

    def prepare_build(generator: Generator, site: SampleSite) -> ColdBuild:
        directory = generator.write_project(Path(mkdtemp(dir=root)), site)
        return ColdBuild(generator.build_command, directory, len(site.precomputed_files))

    def prepare_builds(site: SampleSite) -> dict[str, ColdBuild]:
        return {generator.name: prepare_build(generator, site) for generator in generators}

    large_build = {"reversi-pages, 10,000 pages": prepare_build(OURS, create_distinct_site(10_000))}
    our_site = {"Our own site": ColdBuild([*BUILD_COMMAND, str(ROOT), "--out", "site"], root)}
    print_comparison(
        "1,000 distinct pages", prepare_builds(create_distinct_site(1000)) | large_build
    )
    print_comparison("1,000 pages from `for_each`", prepare_builds(create_generated_site(1000)))
    small_builds = prepare_builds(create_distinct_site(SMALL_PAGE_COUNT))
    print_comparison(f"{SMALL_PAGE_COUNT} distinct pages", small_builds | our_site)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary_directory:
        compare_generators(Path(temporary_directory))
