"""Facts computed from positions and games: perfect play, ceilings, stability and standings."""

from .ceiling_search import SearchProgress, search_ceiling_game
from .ceilings import compute_best_ceiling, compute_ceiling, compute_reach
from .solution import Solution, SolverSession
from .stability import find_frontier_discs, find_stable_discs
from .standings import Standing, rank_players

__all__ = [
    "SearchProgress",
    "Solution",
    "SolverSession",
    "Standing",
    "compute_best_ceiling",
    "compute_ceiling",
    "compute_reach",
    "find_frontier_discs",
    "find_stable_discs",
    "rank_players",
    "search_ceiling_game",
]
