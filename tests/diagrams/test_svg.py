from random import Random
from xml.etree import ElementTree

import pytest
import yaml
from bs4 import BeautifulSoup

from engine.diagrams import (
    BoardView,
    Crop,
    create_numbered_view,
    render_board_svg,
    render_ceiling_svg,
    render_standalone_svg,
)
from engine.formats import parse_game, parse_position
from engine.localization import Localizer
from engine.rules import Square, get_regions, get_start_position
from tests.support import answers
from tests.support.projects import ROOT, get_square_at, list_drawn_squares
from tests.support.reference_board import ReferenceBoard, format_square, play_random_game

CATALOG = yaml.safe_load((ROOT / "templates" / "locales" / "en.yaml").read_bytes())
ENGLISH = Localizer(
    "en",
    {f"{section}.{key}": CATALOG[section][key] for section in CATALOG for key in CATALOG[section]},
)


def render_element(view):
    return BeautifulSoup(render_board_svg(view, ENGLISH), "html.parser").svg


def list_discs(reference, disc):
    return sorted(format_square(cell) for cell, value in reference.cells.items() if value == disc)


def get_bounds(element):
    x, y, width, height = (float(element.get(name, 0)) for name in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


@pytest.mark.parametrize("size", [4, 8, 10, 26])
def test_discs_match_the_reference_board(size):
    reference = play_random_game(Random(size), size, length=size)
    move, *other_moves = reference.list_moves()
    position = parse_position(reference.board + reference.turn)
    svg = render_element(BoardView(position, show_legal_moves=True, move=Square(move)))
    assert list_drawn_squares(svg, "black") == list_discs(reference, "X")
    assert list_drawn_squares(svg, "white") == list_discs(reference, "O")
    assert list_drawn_squares(svg, "move") == [move]
    assert list_drawn_squares(svg, "legal") == sorted(other_moves)
    assert list_drawn_squares(svg, "flips") == sorted(reference.list_flips(move))
    assert len(svg.select(".coordinates text")) == 2 * size


@pytest.mark.parametrize("seed", range(8))
def test_numbered_discs_have_the_colour_that_played_them(seed):
    size = [4, 6, 8, 12][seed % 4]
    squares = play_random_game(Random(seed), size).moves
    reference, expected = ReferenceBoard(size), {"X": {}, "O": {}}
    for number, square in enumerate(squares, 1):
        expected[reference.turn][square] = str(number)
        reference.play_move(square)
    svg = render_element(create_numbered_view(parse_game(" ".join(squares), size)))
    for disc, colour in [("X", "black"), ("O", "white")]:
        numbers = svg.select(f".on-{colour} text")
        assert {get_square_at(text["x"], text["y"]): text.string for text in numbers} == expected[
            disc
        ]
        unflipped = list_discs(ReferenceBoard(size), disc)
        assert list_drawn_squares(svg, colour) == sorted([*unflipped, *expected[disc]])


@pytest.mark.parametrize("seed", range(20))
def test_a_crop_shows_its_own_squares_and_only_real_edges(seed):
    rng = Random(seed)
    reference = play_random_game(rng, length=30)
    (top, bottom), (left, right) = (sorted(rng.choices(range(1, 9), k=2)) for _ in range(2))
    crop = Crop(range(top, bottom + 1), range(left, right + 1))
    svg = render_element(BoardView(parse_position(reference.board + reference.turn), crop=crop))
    visible = {format_square((row - 1, column - 1)) for row in crop.rows for column in crop.columns}
    for disc, colour in [("X", "black"), ("O", "white")]:
        assert list_drawn_squares(svg, colour) == sorted(visible & {*list_discs(reference, disc)})
    coordinates = {text.string for text in svg.select(".coordinates text")}
    assert coordinates == set("".join(visible))
    frame, felt = get_bounds(svg.select_one(".frame")), get_bounds(svg.select_one(".felt"))
    shows_frame = [frame[0] < felt[0], frame[1] < felt[1], frame[2] > felt[2], frame[3] > felt[3]]
    assert shows_frame == [left == 1, top == 1, right == 8, bottom == 8]


def test_the_description_gives_the_position():
    svg = render_element(BoardView(get_start_position(), show_legal_moves=True, move=Square("d3")))
    assert svg["role"] == "img"
    assert svg["aria-label"] == (
        "Reversi board, 8 by 8. Black to move. Black has 2: e4 and d5. White has 2: d4 and e5. "
        "Legal moves: d3, c4, f5 and e6. d3 would flip d4."
    )


def test_a_crowded_diagram_is_under_4_kb_and_has_no_ids_or_inline_styles():
    corners = dict.fromkeys(get_regions().corners, "")
    views = [
        BoardView(parse_position(answers.BEFORE_RECORD), True, Square("a1"), Square("c7"), corners),
        BoardView(parse_position("XO" * 32 + "X"), marks=corners),
    ]
    for svg in [
        *(render_board_svg(view, ENGLISH) for view in views),
        render_ceiling_svg(8, ENGLISH),
    ]:
        assert len(svg.encode()) < 4000
        assert not BeautifulSoup(svg, "html.parser").select("[id], [style]")


def test_higher_ceilings_are_darker():
    shades = BeautifulSoup(render_ceiling_svg(8, ENGLISH), "html.parser").select(".shades path")
    # From lightest to darkest: the squares with 15, 16, 17 and 18.
    assert [shade["d"].count("h10") for shade in shades] == [20, 24, 12, 4]
    assert [float(shade["opacity"]) for shade in shades] == [0.25, 0.5, 0.75, 1]


@pytest.mark.parametrize("crop", [None, Crop(range(1, 3), range(1, 5))])
def test_a_standalone_svg_is_xml_with_plain_screen_colours(crop):
    stylesheet = (ROOT / "templates" / "static" / "board.css").read_text()
    svg = render_board_svg(BoardView(get_start_position(), crop=crop), ENGLISH)
    root = ElementTree.fromstring(render_standalone_svg(svg, stylesheet))
    style = root.find("{*}style").text
    assert root.get("class") == "reversi-figure"
    assert root.find("{*}g[@class='board']/{*}rect[@class='felt']") is not None
    assert style.count(".reversi-figure .board .felt {") == 1
    assert ".felt { fill: #37865c; }" in style
    assert "var(" not in style
    assert "@media" not in style


def test_a_cropped_ceiling_grid_draws_and_describes_its_part():
    markup = render_ceiling_svg(8, ENGLISH, Crop(range(2, 5), range(1, 5)))
    svg = BeautifulSoup(markup, "html.parser").svg
    drawn = {
        get_square_at(text["x"], text["y"]): text.string for text in svg.select(".ceilings text")
    }
    cells = [(row, column) for row in range(1, 4) for column in range(4)]
    assert drawn == {format_square(cell): str(answers.GRID[cell[0]][cell[1]]) for cell in cells}
    assert not svg.select(".best")
    assert svg["aria-label"].startswith(
        "Part of a Reversi board, from a2 to d4. The ceiling of each square, from the left. "
        "Row 2: 16, 15, 15, 15. Row 3: 16, 15, 17, 17. Row 4: 16, 15, 17, 19."
    )
