from random import Random

import pytest

from engine.errors import InputError, flatten_errors
from engine.formats import load_games
from tests.support.reference_board import play_random_game


@pytest.fixture(scope="session")
def random_games():
    rng = Random(1)
    lengths = [rng.choice([60, 60, rng.randint(1, 59)]) for _ in range(24)]
    return [play_random_game(rng, length=length) for length in lengths]


@pytest.fixture
def load_file(tmp_path):
    def load_file(name, data, size=8):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return load_games(tmp_path / name, size)

    return load_file


@pytest.fixture
def get_errors(load_file):
    """Return each error of an invalid file as "line: message"."""

    def get_errors(name, data):
        with pytest.raises((InputError, ExceptionGroup)) as raised:
            load_file(name, data)
        return [f"{error.location.line}: {error}" for error in flatten_errors(raised.value)]

    return get_errors
