from dataclasses import FrozenInstanceError
from random import Random

import pytest

from engine.errors import InputError
from engine.formats import parse_position
from engine.rules import (
    Colour,
    IllegalMoveError,
    get_board,
    get_regions,
    get_start_position,
    iterate_bits,
)
from tests.support import answers
from tests.support.reference_board import (
    ReferenceBoard,
    format_square,
    parse_square,
)


def count_leaves(board, player, opponent, depth):
    moves = board.generate_legal_moves(player, opponent)
    if not moves:
        return (
            count_leaves(board, opponent, player, depth - 1)
            if depth > 1 and board.generate_legal_moves(opponent, player)
            else 1
        )
    if depth == 1:
        return moves.bit_count()
    flips = ((move, board.compute_flips(player, opponent, move)) for move in iterate_bits(moves))
    return sum(
        count_leaves(board, opponent ^ bits, player | bits | move, depth - 1)
        for move, bits in flips
    )


@pytest.mark.parametrize("size", answers.PERFT)
def test_perft_matches_published_counts(size):
    counts = answers.PERFT[size]
    depths = range(1, len(counts) + 1)
    assert [
        count_leaves(get_board(size), *get_start_position(size).get_bitboards(), depth)
        for depth in depths
    ] == counts


def test_the_smallest_board_has_60060_games():
    assert count_leaves(get_board(4), *get_start_position(4).get_bitboards(), 30) == 60060


def test_start_position_is_standard_and_immutable():
    position = get_start_position()
    assert (position.list_discs(Colour.WHITE), position.list_discs(Colour.BLACK)) == (
        ("d4", "e5"),
        ("e4", "d5"),
    )
    assert (position.turn, position.legal_moves) == ("Black", ("d3", "c4", "f5", "e6"))
    with pytest.raises(FrozenInstanceError):
        position.black_bits = 0


def test_record_position_has_the_known_flips():
    position = parse_position(answers.BEFORE_RECORD)
    flips = {square: len(position.list_flips(square)) for square in position.legal_moves}
    assert flips == {"a1": 18, "h2": 1, "h3": 1, "g4": 1, "d6": 4, "e7": 2, "f8": 4}
    lines = {
        (line.flips[0], line.flips[-1], line.closing_square) for line in position.list_lines("A1")
    }
    assert lines == {("b1", "g1", "h1"), ("a2", "a7", "a8"), ("b2", "g7", "h8")}
    assert (position.play_move("a1").black_count, position.play_move("a1").white_count) == (27, 20)


@pytest.mark.parametrize("size", range(4, 27, 2))
def test_play_agrees_with_the_reference_board(size):
    rng, reference, position = Random(size), ReferenceBoard(size), get_start_position(size)
    while reference.turn:
        if size <= 8 or rng.random() < 0.03:
            assert list(position.legal_moves) == reference.list_moves()
        reference.play_random_move(rng)
        position = position.play_move(reference.moves[-1])
        assert str(position)[:-2] == reference.board
        assert position.turn == {"X": "Black", "O": "White", None: None}[reference.turn]
    assert sum(position.score) == size**2


@pytest.mark.parametrize("size", [4, 6, 8, 10, 26])
def test_no_line_wraps_round_an_edge(size):
    # Scattered discs put runs against every edge, with a possible closing disc in the next row.
    rng = Random(size)
    for _ in range(2000 // size**2 + 1):
        reference = ReferenceBoard(size)
        reference.cells = {cell: rng.choice("XOOO--") for cell in reference.cells}
        position = parse_position(reference.board + "X")
        assert list(position.list_moves(Colour.BLACK)) == reference.list_moves("X")
        assert list(position.list_moves(Colour.WHITE)) == reference.list_moves("O")
        player = str(position)[-1]
        for square in map(format_square, reference.cells):
            assert list(position.list_flips(square)) == reference.list_flips(square, player)
            in_lines = [flip for line in position.list_lines(square) for flip in line.flips]
            assert sorted(in_lines, key=parse_square) == reference.list_flips(square, player)


@pytest.mark.parametrize(
    ("square", "obstacle"), [("d4", "occupied"), ("a1", "alone"), ("c3", "gap"), ("d3", None)]
)
def test_obstacle_explains_an_illegal_square(square, obstacle):
    assert get_start_position().find_obstacle(square) == obstacle


def test_an_illegal_move_lists_the_legal_ones():
    with pytest.raises(
        IllegalMoveError, match="h8 flips nothing; legal moves for Black: d3, c4, f5, e6"
    ):
        get_start_position().play_move("h8")


@pytest.mark.parametrize("size", [2, 7, 28, "8", 8.0, None])
def test_other_sizes_are_rejected(size):
    with pytest.raises(InputError, match="even number from 4 to 26"):
        get_start_position(size)


def test_regions_list_their_squares():
    regions = get_regions()
    assert regions.x_squares == ("b2", "g2", "b7", "g7")
    assert regions.c_squares == ("b1", "g1", "a2", "h2", "a7", "h7", "b8", "g8")
    assert (len(regions.edges), regions.corners) == (28, ("a1", "h1", "a8", "h8"))
