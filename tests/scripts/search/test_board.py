"""Both move generators and the count of stable discs, against the reference board."""

import random

import pytest

from tests.support.reference_board import OPPONENTS, ReferenceBoard, get_square_index
from tests.support.scripts import call_script
from tests.support.search import BOARD_SIZES, create_position, list_game_positions

MODULES = ["search/board/create_bitboard.ts", "search/board/stability.ts"]
TRY_EVERY_SQUARE = """(positions) => positions.map(({ board: discs, turn }) => {
  const board = createBitboard(discs, turn);
  const { size } = board;
  const hasDisc = (side, square) =>
    board.rows[side + Math.floor(square / size)] >> square % size & 1;
  const emptySquares = new Int32Array(board.emptyCount);
  board.writeEmptySquares(emptySquares);
  const moves = [];
  for (const move of emptySquares) {
    const flipCount = board.countFlips(move);
    if (!board.makeMove(move)) continue;
    const changedSquares = [...discs].flatMap((disc, square) => {
      const isUnchanged = hasDisc(board.opponent, square) === +(disc === turn)
        && hasDisc(board.player, square) === +(disc !== turn && disc !== "-");
      return isUnchanged ? [] : square;
    });
    moves.push([board.toSquare(move), flipCount, changedSquares, board.discDifference]);
    board.undoMove();
  }
  return { legalSquares: board.listLegalMoves().map((move) => board.toSquare(move)), moves };
})"""
COUNT_STABLE_DISCS = """(positions) => positions.map(({ board: discs, turn }) => {
  const board = createBitboard(discs, turn);
  return countStableDiscs(board, board.player);
})"""


def describe_moves(game, turn):
    legal_squares, moves = [], []
    difference = game.board.count(OPPONENTS[turn]) - game.board.count(turn)
    for square in game.list_moves(turn):
        flips = [get_square_index(flip, game.size) for flip in game.list_flips(square, turn)]
        index = get_square_index(square, game.size)
        legal_squares.append(index)
        moves.append([index, len(flips), sorted([index, *flips]), difference - 2 * len(flips) - 1])
    return {"legalSquares": legal_squares, "moves": moves}


@pytest.mark.parametrize("size", BOARD_SIZES)
def test_moves_and_flips_match_the_reference_board(size):
    rng, positions, expected = random.Random(size), [], []
    # Scattered discs reach every edge, and the uneven mixes make runs across the whole board.
    mixes = [(1, 1, 1), (1, 12, 1), (12, 1, 1), (1, 40, 3), (5, 5, 1)]
    for weights in mixes * (30 if size <= 8 else 1):
        game = ReferenceBoard(size)
        game.cells = {cell: rng.choices("XO-", weights)[0] for cell in game.cells}
        for turn in OPPONENTS:
            positions.append({"board": game.board, "turn": turn})
            expected.append(describe_moves(game, turn))
    assert call_script(MODULES, TRY_EVERY_SQUARE, positions) == expected


def test_stable_discs_grow_from_corners_and_full_lines():
    expected_counts = {
        "XXX--- XX---- X----- ------ ------ ------": 6,
        "----XX ----XX ------ ------ ------ -X----": 3,  # e2 lies on an open diagonal
        "OXXOXO ------ ------ ------ ------ ------": 3,
        "-XXXX- ------ ------ ------ ------ ------": 0,
        "O-O-O- -OOO-- OOXOOO -OOO-- O-O-O- --O--O": 1,
        "O-O-O- -OOO-- OOXOOO -OOO-- O-O-O- --O---": 0,
    }
    positions = list(map(create_position, expected_counts))
    assert call_script(MODULES, COUNT_STABLE_DISCS, positions) == list(expected_counts.values())


@pytest.mark.parametrize("size", [4, 6, 8, 10])
def test_stable_count_never_exceeds_the_discs_that_stay_unflipped(size):
    positions, unflipped_counts = [], []
    for seed in range(10):
        game = list_game_positions(size, seed)
        histories = list(zip(*(position["board"] for position in game), strict=True))
        for index, position in enumerate(game):
            positions.append(position)
            unflipped_counts.append(
                sum(set(history[index:]) == {position["turn"]} for history in histories)
            )
    stable_counts = call_script(MODULES, COUNT_STABLE_DISCS, positions)
    assert max(stable_counts) > size
    for stable_count, unflipped_count in zip(stable_counts, unflipped_counts, strict=True):
        assert stable_count <= unflipped_count
