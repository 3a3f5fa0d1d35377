"""Seeded property tests of every reader."""

from contextlib import suppress
from random import Random

import pytest

from engine.errors import InputError, collect_errors
from engine.formats import parse_position
from tests.support.game_writers import WRITERS
from tests.support.reference_board import ReferenceBoard, split_squares

PROSE = [
    "Club night, round 2",
    "Sent from a Reversi app",
    "Date: 12 March 2024, 19:05",
    "2024-03-12",
    "tom42 vs anna7",
    "Ann (B) 40:24 (W) Bo",
    "Parallel play is rare",
    "Passing was forced twice",
    "Ann took a1 early and never looked back",
    "# f5 d6 c3",
    "--------------------",
    "決勝戦",
]
LABELS = ["", "", "Game {}: ", "Game {}\n", "#{} ", "Ann v Bob = ", "棋譜：", "Moves: "]  # noqa: RUF001
NAMES = ["", "", "   Parallel Study", " Otter", "\tno-cat", " White resigns", " 40-24"]


def is_continuation(transcript, moves):
    if len(transcript) > 16:  # after eight moves, the opening squares are all but always taken
        return False
    with suppress(AssertionError):
        return bool(ReferenceBoard(8, split_squares(transcript) + moves))
    return False


@pytest.mark.parametrize("suffix", WRITERS)
def test_written_games_read_back(suffix, random_games, load_file):
    rng = Random(suffix)
    for _ in range(30):
        expected = rng.sample(random_games, rng.randint(1, 4))
        games = load_file(f"games.{suffix}", WRITERS[suffix](expected, rng))
        assert [(str(game), str(game.final_position)[:-2]) for game in games] == [
            ("".join(game.moves), game.board) for game in expected
        ]


@pytest.mark.parametrize("suffix", WRITERS)
def test_corrupted_file_gives_legal_games_or_input_errors(suffix, random_games, load_file):
    rng, rejected_count = Random(suffix), 0
    originals = [WRITERS[suffix](rng.sample(random_games, 2), rng) for _ in range(10)]
    for original in originals * 30:
        data, errors = bytearray(original), []
        for _ in range(rng.randint(1, 4)):
            offset = rng.randrange(len(data) + 1)
            noise = rng.choice([rng.randbytes(2), bytes(rng.choices(b'[]{}();"\\\n a1*-', k=2))])
            data[offset : offset + rng.choice([0, 1, 9])] = noise[: rng.randint(0, 2)]
        with collect_errors(errors):
            game = load_file(f"games.{suffix}", bytes(data))[0]
            reference = ReferenceBoard(8, [move.square for move in game.moves])
            assert str(game.final_position)[:-2] == reference.board
        rejected_count += bool(errors)
    assert rejected_count > 100


@pytest.mark.parametrize("separator", ["", " ", "\n"])
def test_mistyped_move_never_gives_a_shorter_game(separator, random_games, load_file):
    rng = Random(separator)
    for game in [game for game in random_games if len(game.moves) == 60] * 10:
        moves, index = game.moves[:], rng.choice([0, 59, rng.randrange(60), rng.randrange(60)])
        letter, digit = moves[index]
        moves[index] = rng.choice([letter, digit, digit + letter, letter * 2 + digit, letter + "o"])
        with collect_errors([]):
            assert [game.length for game in load_file("a.txt", separator.join(moves))] == [60], (
                moves
            )


def test_games_among_labels_and_prose_read_exactly_or_fail(random_games, load_file):
    rng, rejected_count = Random(2), 0
    for _ in range(300):
        expected, lines, errors = [], [], []
        for number, game in enumerate(rng.sample(random_games, rng.randint(1, 4)), 1):
            moves = game.moves[: rng.choice([2, 3, 8, 60, 60])]
            if expected and is_continuation(expected[-1], moves):
                lines.append("")  # the manual says that such a line continues the game
            expected.append("".join(moves))
            lines += rng.sample([*PROSE, "", "", ""], rng.randint(0, 2))
            written = rng.choice([str.lower, str.upper])(rng.choice(["", " ", ", "]).join(moves))
            lines.append(rng.choice(LABELS).format(number) + written + rng.choice(NAMES))
        text = "\n".join(lines)
        with collect_errors(errors):
            assert list(map(str, load_file("games.txt", text))) == expected, text
        rejected_count += bool(errors)
    assert rejected_count < 45


def test_opening_list_has_one_game_on_each_line(random_games, load_file):
    openings = ["".join(game.moves[:8]) for game in random_games if len(game.moves) > 8]
    assert list(map(str, load_file("openings.txt", "\n".join(openings * 5)))) == openings * 5


def test_random_text_gives_a_position_or_an_input_error():
    rng, parsed_count = Random(1), 0
    for _ in range(500):
        text = "".join(rng.choices("XO-" * 20 + " ?;b", k=rng.choice([0, 16, 17, 17, 18, 37])))
        with suppress(InputError):
            position = parse_position(text)
            assert position.size in (4, 6)
            assert position.white_count == text.partition(";")[0].strip()[:-1].count("O")
            parsed_count += 1
    assert 0 < parsed_count < 500
