"""A game's comments, glyphs and variations, as data for a replay's template and script."""

from ..rules import Game, Move

type Fields = dict[str, object]


def serialize_line(game: Game) -> Fields:
    """Return the `LineData` of templates/scripts/state/variation_tree.ts.

    Replays every variation, and so raises an `InputError` for an illegal one.
    """
    notes = {move.number: note for move in game.moves if (note := _serialize_note(move))}
    moves = " ".join(move.square for move in game.moves)
    return {"moves": moves, "comment": game.comment, "notes": notes}


def has_commentary(game: Game) -> bool:
    """Test for a comment or a variation; a glyph alone is shown in the list of moves."""
    return bool(game.comment) or any(move.comment or move.variations for move in game.moves)


def _serialize_note(move: Move) -> Fields:
    fields = {
        "glyph": move.glyph,
        "comment": move.comment,
        "variations": [serialize_line(line) for line in move.variations if line.length],
    }
    return {name: value for name, value in fields.items() if value}
