"""Files in the dialects that real programs write, and the public tournament files."""

import csv

import pytest

from engine.analysis import SolverSession
from engine.errors import InputError, flatten_errors
from engine.formats import load_games, load_positions
from tests.support.projects import SAMPLES

GAMES = SAMPLES / "games"
ROWS = list(csv.DictReader((GAMES / "expected.tsv").read_text().splitlines(), delimiter="\t"))
# For each game: its length, then Black's and White's discs.
SUMMARIES = {
    "position-above-moves.txt": [(6, 7, 5)],
    "position-then-moves.txt": [(10, 35, 29)],
    "own-start-dropped.txt": [(9, 13, 0), (1, 6, 7), (9, 13, 0)],
    "short-opening-dropped.txt": [(2, 3, 3), (6, 5, 5)],
    "one-opening-a-line.txt": [(8, 6, 6), (8, 7, 5), (8, 5, 7)],
    "opening-then-name.txt": [(2, 3, 3), (2, 3, 3), (5, 6, 3)],
    "cjk-label.txt": [(10, 5, 9)],
    "two-dates.pgn": [(10, 6, 8)],
    "slashed-fen.pgn": [(14, 26, 38)],
    "brace-in-comment.pgn": [(2, 3, 3)],
    "tag-across-lines.pgn": [(1, 4, 1)],
    "game.sgf": [(60, 10, 54)],
}
TAGS = {
    "two-dates.pgn": {"Date": "2026.??.??"},
    "tag-across-lines.pgn": {"Black": 'A "B" \\', "White": "B"},
    "unquoted-tags.pgn": {"Black": "Ann", "White": "Bob"},
    "rating-max.pgn": {"BlackElo": "950"},
    "game.sgf": {"Black": "Player A"},
    "backslash.ggf": {"Black": "a\\", "White": "b"},
    "opening-then-name.txt": {"Label": "Morning Opening"},
}
ERRORS = {
    "false-pass.txt": (1, "move 2: White cannot pass; legal moves for White: f4, d6, f6"),
    "occupied.txt": (1, "move 3: f5 is occupied"),
    "flips-nothing.txt": (1, "move 3: h8 flips nothing; legal moves for Black: c3, c4, c5, c6, c7"),
    "off-the-board.txt": (1, "move 3: i9 is not on an 8 x 8 board"),
    "typo-in-the-middle.txt": (1, "move 21: 'g' is a letter with no row"),
    "after-the-end.txt": (1, "move 10: the game ended at move 9"),
    "wrong-first-move.txt": (1, "move 1: e3 flips nothing; legal moves for Black: d3, c4, f5, e6"),
    "ten-by-ten.txt": (1, "set the size to 10"),
    "windows-1252.pgn": (None, "save it as UTF-8"),
    "empty.txt": (None, "holds no game"),
    "ggf-then-transcript.txt": (3, "this line is not GGF"),
    "other-notations.txt": (3, "game 2, move 1: 'f' is a letter with no row"),
    # The second label starts a game of its own, in which c4 is illegal.
    "labelled-games-merge.txt": (2, "game 2, move 2: c4 flips nothing"),
    "semicolons.pgn": (2, "follows a ;"),
    "octagon.ggf": (1, "octagonal board"),
    "problems.obf": (1, "not games; read it with load_positions()"),
}


def list_errors(path):
    with pytest.raises((InputError, ExceptionGroup)) as raised:
        load_games(path)
    return flatten_errors(raised.value)


@pytest.mark.parametrize("name", sorted({row["file"] for row in ROWS if row["game"]}))
def test_valid_file_gives_the_listed_results(name):
    rows = [row for row in ROWS if row["file"] == name]
    games = load_games(GAMES / name, 10 if name == "ten-by-ten.txt" else 8)
    for row, game in zip(rows, games, strict=True):
        final = game.final_position
        actual = [game.size, len(game.moves), game.pass_count, final.black_count, final.white_count]
        assert actual == [int(row[key]) for key in ("size", "moves", "passes", "black", "white")]
        assert (final.turn or "over") == row["turn"]


@pytest.mark.parametrize("name", SUMMARIES)
def test_file_gives_every_game_from_its_own_start(name):
    assert SUMMARIES[name] == [
        (game.length, game.final_position.black_count, game.final_position.white_count)
        for game in load_games(GAMES / name)
    ]


@pytest.mark.parametrize("name", TAGS)
def test_file_gives_its_tags(name):
    assert load_games(GAMES / name)[0].tags.items() >= TAGS[name].items()


def test_game_may_open_with_a_pass():
    (game,) = load_games(GAMES / "opening-pass.ggf")
    assert [(move.colour, move.square) for move in game.moves] == [("White", "e3")]
    assert game.pass_count == 1


@pytest.mark.parametrize("name", ERRORS)
def test_invalid_file_names_the_line_and_the_cause(name):
    error, (line, message) = list_errors(GAMES / name)[0], ERRORS[name]
    assert (error.location.path, error.location.line) == (GAMES / name, line)
    assert message in error.message


def test_each_line_in_another_notation_is_an_error():
    errors = list_errors(GAMES / "other-notations.txt")
    assert [error.location.line for error in errors] == [3, 5, 7, 9]


def test_every_illegal_game_is_reported_with_its_move_marked():
    errors = list_errors(GAMES / "two-illegal-games.pgn")
    assert [(error.message[:18], error.location.line, error.location.span) for error in errors] == [
        ("game 1, move 3: a1", 2, (9, 11)),
        ("game 3, move 3: h8", 8, (9, 11)),
    ]


def test_obf_positions_solve_to_their_stated_margins():
    positions, session = load_positions(GAMES / "problems.obf"), SolverSession()
    assert [session.solve_position(position).margin for position in positions] == [2, 42]


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("WTH_1977.pgn", (12, 9, 1, 14, 315)),
        ("WTH_1977.wtb", (12, 9, 1, 14, 315)),
        ("WTH_2018.pgn", (2429, 1554, 173, 18, 76718)),
        ("WTH_2021.pgn", (320, 209, 13, 16, 10210)),
    ],
)
def test_public_files_replay_to_their_scores(corpus, name, summary):
    games = load_games(corpus / name)
    scores = [str(game.final_position.score) for game in games]
    assert scores == [game.tags["Result"] for game in games]
    assert summary == (
        len(games),
        sum(game.pass_count > 0 for game in games),
        sum(game.length < 60 for game in games),
        max(len(game.biggest_flip.flips) for game in games),
        sum(game.final_position.black_count for game in games),
    )
