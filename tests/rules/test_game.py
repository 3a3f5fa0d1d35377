from random import Random

import pytest

from engine.errors import InputError
from engine.formats import parse_game, parse_position
from engine.rules import Game, IllegalMoveError, MalformedMoveError
from tests.support import answers
from tests.support.reference_board import ReferenceBoard, play_random_game


@pytest.mark.parametrize(
    ("moves", "discs", "score"),
    [
        (answers.SHORTEST, (13, 0), "64-0"),
        (answers.BOTH_STUCK, (14, 1), "63-1"),
        (answers.DRAW, (31, 31), "32-32"),
        (answers.FIFTEEN_PASSES, (58, 0), "64-0"),
    ],
)
def test_game_that_ends_early_gives_empty_squares_to_the_winner(moves, discs, score):
    final = parse_game(moves).final_position
    assert (final.is_over, final.turn) == (True, None)
    assert ((final.black_count, final.white_count), str(final.score)) == (discs, score)


def test_passes_are_inferred_and_counted():
    game = parse_game(answers.EARLIEST_PASS)
    assert (game.final_position.black_count, game.final_position.white_count, game.pass_count) == (
        8,
        4,
        1,
    )
    assert (game.final_position.turn, game.final_position.legal_moves) == ("White", ("e3", "f6"))
    after = game.final_position.play_move("e3")
    assert (after.black_count, after.white_count, after.turn) == (6, 7, "Black")
    assert parse_game(answers.FIFTEEN_PASSES).pass_count == 15


def test_a_move_may_touch_its_own_disc():
    assert parse_game("f5f6e6").moves[-1].flips == ("e5",)


def test_biggest_flip_of_the_record_game():
    game = parse_game(answers.RECORD)
    move = game.biggest_flip
    assert (move.number, move.colour, move.square, len(move.flips)) == (43, "Black", "a1", 18)
    assert str(game.get_position_after(42)) == answers.BEFORE_RECORD
    assert str(game) == answers.RECORD.replace(" ", "")


def test_the_earliest_flip_wins_a_tie():
    assert parse_game("f5 d6").biggest_flip.number == 1


@pytest.mark.parametrize("seed", range(25))
def test_every_move_agrees_with_the_reference_board(seed):
    size = [4, 6, 8, 8, 10][seed % 5]
    played = play_random_game(Random(seed), size)
    game, reference = parse_game(" ".join(played.moves), size), ReferenceBoard(size)
    for move in game.moves:
        assert move.colour == {"X": "Black", "O": "White"}[reference.turn]
        assert list(move.flips) == reference.list_flips(move.square)
        reference.play_move(move.square)
        assert (
            str(game.get_position_after(move.number))
            == f"{reference.board} {reference.turn or 'X'}"
        )
    assert game.pass_count == played.pass_count


def test_illegal_and_malformed_moves_differ():
    with pytest.raises(
        IllegalMoveError, match="move 3: h8 flips nothing; legal moves for Black: c3, c4"
    ):
        parse_game("f5 d6 h8")
    with pytest.raises(MalformedMoveError, match="move 3: i9 is not on an 8 x 8 board"):
        parse_game("f5 d6 i9")


@pytest.mark.parametrize("number", [-1, 3])
def test_position_number_must_be_within_the_game(number):
    with pytest.raises(InputError, match="the game has 2 moves"):
        parse_game("f5 d6").get_position_after(number)


def test_an_unfinished_game_has_no_score():
    with pytest.raises(InputError, match="unfinished"):
        _ = parse_game("f5").final_position.score


@pytest.mark.parametrize("size", [4, 8, 26])
def test_replay_rejects_exactly_the_moves_that_the_reference_rejects(size):
    # Scattered discs put runs against every edge, where a carry could leak into the next lane.
    rng = Random(size)
    for _ in range(2000 // size**2 + 1):
        reference = ReferenceBoard(size)
        reference.cells = {cell: rng.choice("XOOO--") for cell in reference.cells}
        start = Game.from_position(parse_position(reference.board + "X"))
        for square in start.start.board.squares:
            if expected := reference.list_flips(square, str(start.start)[-1]):
                assert list(start.play_moves([square]).moves[0].flips) == expected
            else:
                with pytest.raises(IllegalMoveError):
                    start.play_moves([square])
