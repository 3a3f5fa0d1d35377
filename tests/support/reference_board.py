"""A slow reference implementation of the rules that shares no code with the engine."""

import re
from copy import deepcopy
from string import ascii_lowercase

OPPONENTS = {"X": "O", "O": "X"}
DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def format_square(cell):
    return f"{ascii_lowercase[cell[1]]}{cell[0] + 1}"


def parse_square(square):
    """Return the row and the column, from 0."""
    return int(square[1:]) - 1, ascii_lowercase.index(square[0].lower())


def split_squares(transcript):
    return re.findall(r"[a-z][0-9]+", transcript)


def get_square_index(square, size=8):
    row, column = parse_square(square)
    return row * size + column


class ReferenceBoard:
    def __init__(self, size=8, moves=()):
        self.size = size
        self.cells = {(row, column): "-" for row in range(size) for column in range(size)}
        low, high = size // 2 - 1, size // 2
        self.cells |= {(low, low): "O", (high, high): "O", (low, high): "X", (high, low): "X"}
        self.turn, self.moves, self.pass_count = "X", [], 0
        for move in moves:
            self.play_move(move)

    def list_flips(self, square, player=None):
        player, (row, column) = player or self.turn, parse_square(square)
        if self.cells[row, column] != "-":
            return []
        flips = []
        for down, across in DIRECTIONS:
            run, cell = [], (row + down, column + across)
            while self.cells.get(cell) == OPPONENTS[player]:
                run.append(cell)
                cell = (cell[0] + down, cell[1] + across)
            if self.cells.get(cell) == player:
                flips += run
        return [format_square(cell) for cell in sorted(flips)]

    def list_moves(self, player=None):
        squares = map(format_square, self.cells)
        return [square for square in squares if self.list_flips(square, player)]

    def play_move(self, square):
        flips = self.list_flips(square)
        assert flips, f"{square} is illegal"
        for changed_square in [square, *flips]:
            self.cells[parse_square(changed_square)] = self.turn
        self.moves.append(square)
        if self.can_move(OPPONENTS[self.turn]):
            self.turn = OPPONENTS[self.turn]
        elif self.can_move(self.turn):
            self.pass_count += 1
        else:
            self.turn = None

    def can_move(self, player):
        return any(self.list_flips(format_square(cell), player) for cell in self.cells)

    def play_random_move(self, rng):
        empty_squares = [format_square(cell) for cell, disc in self.cells.items() if disc == "-"]
        rng.shuffle(empty_squares)
        self.play_move(next(square for square in empty_squares if self.list_flips(square)))

    @property
    def board(self):
        return "".join(self.cells.values())

    @property
    def counts(self):
        return self.board.count("X"), self.board.count("O")


def play_random_game(rng, size=8, length=1000):
    game = ReferenceBoard(size)
    while game.turn and len(game.moves) < length:
        game.play_random_move(rng)
    return game


def compute_margin(game, side):
    """Return the final margin of `side` under perfect play, by minimax with no pruning."""
    if not game.turn:
        black, white = game.counts
        lead = black - white if side == "X" else white - black
        return lead + game.board.count("-") * ((lead > 0) - (lead < 0))
    return (max if game.turn == side else min)(compute_margins(game, side).values())


def compute_margins(game, side):
    margins = {}
    for square in game.list_moves():
        child = deepcopy(game)
        child.play_move(square)
        margins[square] = compute_margin(child, side)
    return margins
