"""A position as plain text, for the terminal."""

from itertools import batched
from string import ascii_lowercase

from ..rules import Colour, Position
from ..wording import format_list

_SYMBOLS = {Colour.BLACK: "X", Colour.WHITE: "O", None: "."}


def render_text_board(position: Position) -> str:
    """Return the board with its legal moves starred, the counts, and what each move flips."""
    legal_moves = position.legal_moves
    symbols = (
        "*" if square in legal_moves else _SYMBOLS[position.get_colour_at(square)]
        for square in position.board.squares
    )
    lines = [
        "   " + " ".join(ascii_lowercase[: position.size]),
        *(
            f"{number:2} {' '.join(row)}"
            for number, row in enumerate(batched(symbols, position.size, strict=True), 1)
        ),
        "",
        f"{Colour.BLACK} (X) {position.black_count}, {Colour.WHITE} (O) {position.white_count}, "
        f"empty {position.empty_count}",
    ]
    if position.is_over:
        result = f"{position.winner} wins" if position.winner else "A draw"
        lines.append(f"The game is over. {result}; the score is {position.score}.")
    else:
        lines.append(f"{position.turn} to move (*):")
    for square in legal_moves:
        flips = position.list_flips(square)
        lines.append(f"{square:>4} flips {len(flips)}: {format_list(flips)}")
    return "\n".join(lines)
