"""Readers for the formats in which people keep games and positions."""

from .detection import load_games, load_positions, parse_game, parse_moves, read_games_argument
from .position import parse_position

__all__ = [
    "load_games",
    "load_positions",
    "parse_game",
    "parse_moves",
    "parse_position",
    "read_games_argument",
]
