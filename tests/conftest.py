import os
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.projects import ROOT, SampleProject  # noqa: E402


@pytest.fixture
def project(tmp_path):
    return SampleProject(tmp_path / "club")


@pytest.fixture(scope="session")
def our_site(tmp_path_factory):
    project = SampleProject(tmp_path_factory.mktemp("ours")).copy_content(ROOT / "content")
    return project.build_site("--base-url", "https://example.org/reversi")


@pytest.fixture(scope="session")
def corpus():
    if not os.environ.get("REVERSI_CORPUS"):
        pytest.skip("set REVERSI_CORPUS to a directory of the public WTHOR and FFO files")
    return Path(os.environ["REVERSI_CORPUS"])
