"""PGN, GGF, SGF and WTHOR."""

import re

import pytest

from tests.support.game_writers import write_wthor


@pytest.mark.parametrize("name", ["a.pgn", "a.txt"])
@pytest.mark.parametrize("space", "\t\u00a0\u202f\u3000")
def test_pgn_accepts_any_kind_of_space(load_file, name, space):
    text = ' [Black "A"]\n [ White "B" ]\n1. f5 d6 {a classic} 2. c3 *'
    (game,) = load_file(name, text.replace(" ", space))
    assert (str(game), game.tags) == ("f5d6c3", {"Black": "A", "White": "B"})


def test_pgn_accepts_curly_quotes_and_any_case_in_tags(load_file):
    (game,) = load_file("a.pgn", '[black “A”]\n[WHITE "“B”"]\nf5')
    assert game.tags == {"Black": "A", "White": "“B”"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Club final\nf5 d6 c3\n\nd3 c5", ["f5d6c3", "d3c5"]),
        ("f5 {a\nb} d6 * d3 *", ["f5d6", "d3"]),
        ('[Black "A"]\n\n[Black "B"]\nf5 ; then d6', ["", "f5"]),
        ('Club games, 2024\n\n[Black "A"]\nf5 1/2-1/2\n[Black "B"] d3', ["f5", "d3"]),
        ('[Black "A"]\nf5 ; d6 c3 is usual\nf6', ["f5f6"]),
        ('[Black "A"]\nf5 ; d6 c3 is usual\n*', ["f5"]),
    ],
)
def test_pgn_file_gives_every_game(load_file, text, expected):
    assert list(map(str, load_file("a.pgn", text))) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.pgn", '[Black "A"] 1. f5 d6\n[Black "B"]\n1. f5 d6\n2. c3 h8', "4: game 2, move 4: h8"),
        ("a.pgn", '[Black "A"]\nf5 d6 {oops\n\n[Black "C"]\nf5 f6', "2: .* no closing }"),
        ("a.pgn", '[Black "A"]\nf5 d6 {good) c3 d3 {bad} c4', "2: .* no closing }"),
        ("a.pgn", '[Black "A"]\nf5 d6 (f6\n\n[Black "C"]\nf5 f6', r"2: .* no closing \)"),
        ("a.pgn", '[Black "A"]\n[Black "B"]\nf5 d6', "2: .* two Black tags"),
        ("a.pgn", '[Black "A"]\n[White "B]\nf5 d6', "2: .* a tag is written"),
        ("a.pgn", '[Black "A"]\nf5; d6; c3', "2: .* follows a ;"),
        ("a.pgn", '[Black "A"]\nf5 d6; c3 d3 and Bob gave up', "2: .* follows a ;"),
        ("a.pgn", '[FEN "X-O"]\nf5', "1: game 1, FEN tag: 3 characters"),
        ("a.ggf", "(;GM[Othello]B[f5];)\n(;GM[Othello]\nB[f5]W[d6]\nB[h8];)", "4: game 2, move 3"),
        ("a.ggf", "(;GM[Othello]B[f5]W[d6]", "1: .* cut short"),
        ("a.ggf", "(;GM[Othello]B[f5]\nB[d6];)", "2: game 1, move 2: it is White's turn"),
        ("a.ggf", "(;GM[Othello]B[f5]W[zz];)", "1: game 1, move 2: 'zz' is not a move"),
        ("a.ggf", "(;GM[Othello]TY[8a]B[f5];)", "1: game 1, anti-Reversi"),
        ("a.ggf", "(;GM[Othello]B[f5];)\nGM[Othello]B[f5];)", r"2: game 2, its opening '\(;'"),
        ("a.sgf", "(;GM[2];B[fe]\n;W[hh])", "2: game 1, move 2: h8 flips nothing"),
        ("a.sgf", "(;GM[1]SZ[19];B[dd])", r"1: game 1, GM\[1\] is not Reversi"),
        ("a.sgf", "(;GM[2];B[fe];W[df]", "1: .* cut short"),
        ("a.sgf", "(;GM[2];B[fe]\n;AB[aa];W[df])", "2: .* in mid-game"),
        ("a.sgf", "(;GM[2]SZ[8:10];B[fe])", "1: .* square board"),
        ("a.xml", "<game/>", r"None: .*\.txt.*\.pgn.*\.ggf.*\.sgf.*\.wtb"),
    ],
)
def test_error_names_the_game_the_move_and_the_line(get_errors, name, text, expected):
    (error,) = get_errors(name, text)
    assert re.match(expected, error), error


@pytest.mark.parametrize(
    ("name", "records"),
    [
        ("a.pgn", ['[Black "A"] f5 {oops', '[Black "A"] f5', '[Black "A"] h8']),
        ("a.ggf", ["(;GM[Othello]B[f5", "(;GM[Othello]B[f5];)", "(;GM[Othello]B[h8];)"]),
        ("a.sgf", ["(;GM[2];B[f5]?)", "(;GM[2];B[f5])", "(;GM[2];B[h8])"]),
    ],
)
def test_reading_continues_after_a_damaged_record(get_errors, name, records):
    errors = get_errors(name, "\n".join(records))
    assert [error[:9] for error in errors] == ["1: game 1", "3: game 3"]


def test_sgf_setup_adds_to_the_standard_start(load_file):
    (game,) = load_file("a.sgf", "(;GM[2]SZ[4]AB[aa:ba]AW[d4]PL[W])")
    assert str(game.start) == "XX---OX--XO----O O"


def test_tags_have_their_pgn_names(load_file):
    expected = {"Black": "A", "White": "B"}
    assert load_file("a.ggf", "(;GM[Othello]PB[A]PW[B]B[f5];)")[0].tags == expected
    assert load_file("a.sgf", "(;GM[2]PB[A]PW[B];B[fe])")[0].tags == expected


def test_wthor_names_come_from_the_file_beside_it(load_file, tmp_path, random_games):
    data = write_wthor(random_games[:1])
    assert load_file("a.wtb", data)[0].tags["Black"] == "Player 1"
    names = b"".join(name.encode("latin-1").ljust(20, b"\0") for name in ("Zéro", "Unité"))
    (tmp_path / "WTHOR.JOU").write_bytes(bytes(16) + names)
    tags = load_file("a.wtb", data)[0].tags
    assert (tags["Black"], tags["White"], tags["Date"]) == ("Unité", "Zéro", "2001")


def test_truncated_wthor_file_is_rejected(get_errors, random_games):
    assert (
        "declares 2 games but holds 1" in get_errors("a.wtb", write_wthor(random_games[:2])[:-9])[0]
    )


def test_file_size_limit_is_10_megabytes(load_file, get_errors):
    assert load_file("a.txt", b"f5".ljust(10 * 2**20))[0].length == 1
    assert "limit of 10 MB" in get_errors("a.txt", b"f5".ljust(10 * 2**20 + 1))[0]
