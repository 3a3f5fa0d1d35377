"""`board()`, as a page calls it."""

import pytest

from tests.support import answers
from tests.support.projects import get_square_at, list_drawn_squares
from tests.support.reference_board import ReferenceBoard, compute_margins, split_squares

PREAMBLE = f'{{% set played = game("{answers.DRAW}") %}}\n'
MINUS = "\N{MINUS SIGN}"
EDGE_PATTERN = "-OOX" + "-" * 60


@pytest.fixture
def render_board(project):
    return lambda arguments: project.render_article(f"{PREAMBLE}{{{{ board({arguments}) }}}}").svg


def read_labels(svg, selector):
    texts = svg.select(f"{selector} text")
    return {get_square_at(text["x"], text["y"]): text.string for text in texts}


@pytest.mark.parametrize(
    "sequence", ['"f5 d6 c5"', '"F5D6C5"', '["f5", "D6", "c5"]', "played.moves[:3]"]
)
def test_a_sequence_is_numbered_and_flips_nothing(render_board, sequence):
    svg = render_board(f"start(), sequence={sequence}")
    assert read_labels(svg, ".on-black") == {"f5": "1", "c5": "3"}
    assert read_labels(svg, ".on-white") == {"d6": "2"}
    assert list_drawn_squares(svg, "white") == ["d4", "d6", "e5"]
    assert svg["aria-label"].endswith("no disc flipped: 1 Black f5, 2 White d6 and 3 Black c5.")


def test_a_slice_keeps_its_numbers_and_text_counts_from_one(render_board):
    svg = render_board("played.after(3), sequence=played.moves[3:5]")
    assert read_labels(svg, ".numbers") == {"f4": "4", "e3": "5"}
    svg = render_board('played.after(3), sequence="f4 e3"')
    assert read_labels(svg, ".numbers") == {"f4": "1", "e3": "2"}


def test_a_sequence_follows_a_pass(render_board):
    svg = render_board(f'start(), sequence="{answers.EARLIEST_PASS}e3"')
    assert read_labels(svg, ".on-white").items() >= {("c1", "8"), ("e3", "9")}


def test_values_match_the_reference_solver(render_board):
    reference = ReferenceBoard(8, split_squares(answers.DRAW)[:54])
    margins = compute_margins(reference, reference.turn)
    svg = render_board("played.after(54), values=true, legal=true")
    labels = read_labels(svg, ".values")
    assert {square: int(label.replace(MINUS, "-")) for square, label in labels.items()} == margins
    assert all(label == "0" or label[0] in ("+", MINUS) for label in labels.values())
    best_squares = {square for square in margins if margins[square] == max(margins.values())}
    assert read_labels(svg, ".values.best").keys() == best_squares
    assert all(f"{square} ({label})" in svg["aria-label"] for square, label in labels.items())
    assert not svg.select(".legal")


def test_an_arrow_ends_on_its_second_square(render_board):
    svg = render_board('start(), arrows=["B2-g7"]')
    numbers = svg.select_one(".arrows")["d"].strip("Mz").split()
    assert get_square_at(*numbers[:2]) == "b2"
    assert numbers[6:8] == ["65.0", "65.0"]
    assert svg["aria-label"].endswith("Arrows: from b2 to g7.")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (
            'start(), crop="d4:a1"',
            "Part of a Reversi board, from a1 to d4. Black has 0 in this part: none. "
            "White has 1 in this part: d4.",
        ),
        (
            'start(), crop="a1:d4", legal=true',
            "Part of a Reversi board, from a1 to d4. Black to move. "
            "Black has 0 in this part: none. White has 1 in this part: d4. "
            "Legal moves in this part: d3 and c4.",
        ),
        (
            f'position("XXX{"-" * 61} X")',
            "Reversi board, 8 by 8. Black has 3: a1, b1 and c1. White has 0: none.",
        ),
        (
            f'position("{EDGE_PATTERN} X"), legal=true',
            "Reversi board, 8 by 8. Black to move. Black has 1: d1. White has 2: b1 and c1. "
            "Legal moves: a1.",
        ),
        (
            'start(), crop="a1:h8"',
            "Reversi board, 8 by 8. Black to move. Black has 2: e4 and d5. White has 2: d4 and e5.",
        ),
        ("""start(), alt='A "cross" <b>'""", 'A "cross" <b>'),
    ],
)
def test_the_description_says_only_what_is_drawn(render_board, arguments, expected):
    assert render_board(arguments)["aria-label"] == expected


def test_a_long_label_shrinks_to_fit_its_square(render_board):
    svg = render_board('start(), marks={"a1": "X", "b1": "+18", "c1": "corner"}')
    short, medium, long = svg.select(".labels text")
    assert "font-size" not in short.attrs
    assert 3 < float(medium["font-size"]) < 4
    assert long["textlength"] == "8"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ('start(), sequence="f5 a1"', "sequence: move 2: a1 flips nothing; legal moves for White"),
        ('start(), sequence="f5 f5"', "sequence: move 2: f5 is occupied"),
        ("start(), sequence=played.moves[4:6]", "which is the game's .after(4)"),
        ('game("f5 f4 e3 f6").final, sequence=played.moves[4:5]', "move 5 (e3) cannot be played"),
        ("start(), sequence=played.moves[::2]", "move 3 follows move 1"),
        ("start(4), sequence=played.moves", "sequence: f5 is not on a 4 x 4 board"),
        ('start(), sequence="f5", legal=true', "sequence cannot be combined with legal"),
        ('start(), sequence="f5", marks={"f5": "A"}', "would cover the number on f5"),
        ('start(), sequence="f5", last="f5"', "last: f5 is in the sequence"),
        ('start(), crop="a1:i2"', "crop: i2 is not on an 8 x 8 board; valid squares: a1 to h8"),
        ('start(), crop="top"', 'crop: invalid value "top"; use two squares, as in "a1:d2"'),
        ('start(), crop="a1:d2", marks="h8"', "marks: h8 is outside the crop a1:d2"),
        ('start(), crop="a1:d2", sequence="f5"', "sequence: f5 is outside the crop a1:d2"),
        ('start(), crop="a1:d2", arrows=["a1-a8"]', "arrows: a8 is outside the crop a1:d2"),
        ('start(), arrows=["b2"]', 'arrows: invalid value "b2"'),
        ('start(), arrows=["b2-b2"]', "ends where it starts"),
        ('start(), marks="z9"', "marks: z9 is not on an 8 x 8 board"),
        ('start(), move="a1"', "a1 flips nothing; legal moves for Black: d3, c4, f5, e6"),
        ("start(), values=true", "60 empty squares"),
        ("played.final, values=true", "values: the game is over"),
    ],
)
def test_an_invalid_argument_is_reported_with_its_line(project, arguments, expected):
    errors = project.get_page_errors(f"{PREAMBLE}{{{{ board({arguments}) }}}}")
    assert "index.md:2" in errors
    assert expected in errors
