import re

import pytest

from engine.formats.source import MAX_ERROR_COUNT
from tests.support.answers import SHORTEST

CORNERS = "X--------------------------OX------XO--------------------------X"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("f5 d6\n\n1. Black d3\n2. White c3", ["f5d6", "d3c3"]),
        ("Black: f5\nWhite: d6\n\nf5 f4", ["f5d6", "f5f4"]),
        ("#1 f5 d6\n\n# d3 c3\n#2: f5 f4", ["f5d6", "f5f4"]),
        ("Table A1\nf5 d6", ["f5d6"]),
        ("Game 1: f5 d6 c3\nGame 2: d3 c3", ["f5d6c3", "d3c3"]),
        # In these five, the second line would also be legal as a continuation.
        ("Ann v Bob: f5 f6\nCy v Di: e6 f4", ["f5f6", "e6f4"]),
        ("Round 1\nf5 f6\nRound 2\ne6 f4", ["f5f6", "e6f4"]),
        ("f5f6\ne6f4\nf5d6", ["f5f6", "e6f4", "f5d6"]),
        ("f5 f6 Diagonal\ne6 f4", ["f5f6", "e6f4"]),
        ("f5 f6\ne6 f4", ["f5f6e6f4"]),
        ("Opening: f5 d6 c3\nLater: d3 c4", ["f5d6c3d3c4"]),
        ("f5 d6 c3\nf5 f6 e6", ["f5d6c3", "f5f6e6"]),
        ("1. f5d6c3\n2. f5f6e6\n3. c4", ["f5d6c3", "f5f6e6", "c4"]),
        ("Tiger f5 d6 c3 d3 c4\nDiagonal f5f6", ["f5d6c3d3c4", "f5f6"]),
        ("f5d6c3 +2\nf5f6e6 -1.5", ["f5d6c3", "f5f6e6"]),
        ("C4   First move\nC4e3 = perpendicular", ["c4", "c4e3"]),
        (f"{SHORTEST} a quick win\n{SHORTEST}", [SHORTEST, SHORTEST]),
        ("The corners a1, h1, a8 and h8 matter most\nf5", ["f5"]),
    ],
)
def test_text_file_gives_every_game(load_file, text, expected):
    assert list(map(str, load_file("a.txt", text))) == expected


def test_start_position_applies_to_one_game(load_file):
    games = load_file("a.txt", f"{CORNERS} X\n\nAnn against Bob\nf5 d6\n\nf5 d6")
    assert [game.start.black_count for game in games] == [4, 2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("f5 d6\n\nf5 d6\nc3 h8", ["4: game 2, move 4: h8 flips nothing"]),
        ("f5 d6\n\n5f d6\n\nf5 f4", ["3: game 2, move 1: '5f' is not a move"]),
        ("f5 d6\nf5 f6", ["2: .* put a blank line above it"]),
        ("f5 d6 c3\n\nd3 c4 f4", ["3: .* remove the blank line"]),
        ("f5 d6 c3 oops", ["1: game 1, move 4: 'oops' is not a move"]),
        ("f5\n\nAnn likes to open with f5 d6 these days", ["3: .* both words and the moves"]),
        ("f5\n\nHer usual line is f5 d6 h8 these days", ["3: game 2"]),
        ("f5 d6 {oops\n\nf5 f6 fine}", ["1: .* no closing }", "3: game 2"]),
        (f"{CORNERS}\nf5 d6", ["1: game 1, start: .* whose turn"]),
        (f"{CORNERS[1:]} X f5 d6\nf5 f6 e6", ["1: game 1, start: "]),
        (f"We began from {CORNERS} X\n\nf5 d6", ["1: game 1"]),
        (f"f5 d6\n{CORNERS} X", ["2: game 2, no moves follow this position"]),
        (f"{CORNERS} X\n{CORNERS} O", ["1: .* load_positions"]),
        # An invalid game is reported once, however many lines it has.
        ("f5 h8\nc3 d3\nc4 f4\n\nf5\n\nf5 a1", ["1: game 1, move 2", "7: game 3, move 2"]),
        (
            f"{SHORTEST}a1\n{SHORTEST}\nh8{SHORTEST}\nh8{SHORTEST}",
            ["1: game 1", "3: game 3", "4: "],
        ),
        ("f5d6c3\nf5f6e6h8\nf5f4e3\nh8f4e3", ["2: game 2, move 4", "4: game 4, move 1"]),
    ],
)
def test_line_that_cannot_be_read_is_an_error(get_errors, text, expected):
    errors = get_errors("a.txt", text)
    assert len(errors) == len(expected), errors
    assert all(map(re.match, expected, errors, strict=True)), errors


def test_reading_stops_at_the_error_limit(get_errors):
    assert len(get_errors("a.txt", "f5 h8\n\n" * (MAX_ERROR_COUNT - 1))) == MAX_ERROR_COUNT - 1
    errors = get_errors("a.txt", "f5 h8\n\n" * 2 * MAX_ERROR_COUNT)
    assert len(errors) == MAX_ERROR_COUNT + 1
    assert "stopped after 1,000 invalid games" in errors[-1]
