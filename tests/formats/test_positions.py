import pytest

from engine.errors import InputError, flatten_errors
from engine.formats import load_positions, parse_game, parse_position, read_games_argument
from engine.rules import get_start_position
from tests.support.answers import BEFORE_RECORD

SMALL = "-----OX--XO----- X"


@pytest.mark.parametrize("marks", ["XO-", "*O-", "BW.", "xo.", "bw-"])
def test_position_accepts_each_set_of_marks(marks):
    text = BEFORE_RECORD.translate(str.maketrans("XO-", marks))
    in_rows = "\n".join(" ".join(text[start : start + 8]) for start in range(0, 72, 8))
    assert str(parse_position(text)) == str(parse_position(in_rows)) == BEFORE_RECORD


@pytest.mark.parametrize(
    "text",
    [
        "BO[4 ---- -O*- -*O- ---- *]",
        "4 ---- -O*- -*O- ---- *",
        "----/-OX-/-XO-/---- Black to move",
        "1 - - - -\n2 - O X -\n3 - X O -\n4 - - - -\nX",
        "4/1pP1/1Pp1/4 b - - 0 1",
        f"{SMALL}; B1:-10;",
    ],
)
def test_position_accepts_each_layout(text):
    assert str(parse_position(text)) == SMALL


def test_ggs_board():
    position = parse_position(
        "[8 --**--*- ---***-- --*OO**- ---*OO*- ---***O- -----O-O ----OO-- -----O-- *]"
    )
    assert (position.black_count, position.white_count, position.turn) == (14, 10, "Black")


@pytest.fixture
def load_text(tmp_path):
    def load_text(text):
        (tmp_path / "a.txt").write_text(text)
        return list(map(str, load_positions(tmp_path / "a.txt")))

    return load_text


def test_position_file_may_have_titles_comments_grids_and_fen(load_text):
    grid = "----\n-OX-\n-XO-\n----\nBlack to move"
    text = f"Endings\n% {SMALL}\n{BEFORE_RECORD}; A1:+56;\n\n{grid}\n4/1pP1/1Pp1/4 b\nTwo: {SMALL}"
    assert load_text(text) == [BEFORE_RECORD, SMALL, SMALL, SMALL]


def test_position_file_reports_every_invalid_line(load_text):
    lines = [BEFORE_RECORD[2:], BEFORE_RECORD, BEFORE_RECORD.replace("X-", "Q-", 1)]
    with pytest.raises(ExceptionGroup) as raised:
        load_text("\n".join(lines))
    first, second = flatten_errors(raised.value)
    assert (first.location.line, second.location.line) == (1, 3)
    assert first.message.startswith("63 characters")
    assert second.message.startswith("'Q' does not belong")


def test_file_of_games_holds_no_position(load_text):
    with pytest.raises(InputError, match="holds no position"):
        load_text("f5 d6 c3")


def test_game_starts_from_the_given_position():
    start = parse_position(BEFORE_RECORD)
    assert len(parse_game("a1", start=start).moves[0].flips) == 18
    assert parse_game(f"{BEFORE_RECORD} a1").start == start
    with pytest.raises(InputError, match="size is 6, but start is on an 8 x 8 board"):
        parse_game("a1", 6, start)
    with pytest.raises(InputError, match="start position of its own"):
        parse_game(f"{BEFORE_RECORD} a1", start=get_start_position())


def test_show_argument_may_be_a_position():
    (game,) = read_games_argument(BEFORE_RECORD)
    assert (str(game.start), game.length) == (BEFORE_RECORD, 0)
