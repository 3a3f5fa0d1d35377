"""Writes reference games in each file format, in a dialect that `rng` chooses."""

import struct
from string import ascii_lowercase

from tests.support.reference_board import OPPONENTS, ReferenceBoard, parse_square

INITIALS = {"X": "B", "O": "W"}


def iterate_turns(game):
    """Yield each turn's side and move; a pass has the move None."""
    board, last_side = ReferenceBoard(game.size), "O"
    for move in game.moves:
        if board.turn == last_side:
            yield OPPONENTS[last_side], None
        yield (last_side := board.turn), move
        board.play_move(move)


def write_text(games, rng):
    paragraphs = []
    for game in games:
        written_pass = rng.choice(["", "--", "pass", "PA"])
        separator = rng.choice(["", " ", ", ", "\n"])
        moves = [
            move or f" {written_pass} " for _, move in iterate_turns(game) if move or written_pass
        ]
        paragraphs.append(rng.choice([str.lower, str.upper])(separator.join(moves)))
    return "\n\n".join(paragraphs).encode()


def write_pgn(games, rng):
    def iterate_movetext(game):
        for index, move in enumerate(game.moves):
            yield f"{index // 2 + 1}. " * (index % 2 == 0) + move.upper()
            yield rng.choice([" ", " ", "\n", " {or b2} ", " (1. a1 (b2)) ", " $2 "])

    records = (f'[Black "A"]\n\n{"".join(iterate_movetext(game))} *\n' for game in games)
    return "\n".join(records).encode()


def write_ggf(games, rng):
    def iterate_properties(game):
        for side, move in iterate_turns(game):
            yield f"{INITIALS[side]}[{move or 'PA'}{rng.choice(['', '/1.5/0.2'])}]"

    records = (f"(;GM[Othello]PB[A]TY[8]{''.join(iterate_properties(game))};)" for game in games)
    return "\n".join(records).encode()


def write_sgf(games, rng):
    def iterate_nodes(game):
        uses_letters = rng.random() < 0.5
        for side, move in iterate_turns(game):
            if move and uses_letters:
                move = move[0] + ascii_lowercase[parse_square(move)[0]]
            comment = rng.choice(["", "", "\n", "C[or (b2\\]]"])
            yield f";{INITIALS[side]}[{move or rng.choice(['', 'PA', 'tt'])}]{comment}"

    return "\n".join(f"(;FF[4]GM[2]PB[A]{''.join(iterate_nodes(game))})" for game in games).encode()


def write_wthor(games, rng=None):
    data = struct.pack("<4xI2xHB3x", len(games), 2001, 8)
    for game in games:
        codes = bytes(10 * row + column + 11 for row, column in map(parse_square, game.moves))
        data += struct.pack("<HHHBB60s", 0, 1, 0, 32, 32, codes)
    return data


WRITERS = {
    "txt": write_text,
    "pgn": write_pgn,
    "ggf": write_ggf,
    "sgf": write_sgf,
    "wtb": write_wthor,
}
