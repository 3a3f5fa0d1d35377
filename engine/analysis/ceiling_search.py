"""A beam search for a legal game whose last move flips a board's highest playable ceiling.

Both sides co-operate. The attacker will play the target square; until then the search rewards the
defender's discs along the target's rays, and the attacker's discs at their far ends.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from itertools import count
from random import Random

from ..rules import Colour, Game, get_regions, get_start_position, iterate_bits
from .ceilings import compute_best_ceiling, compute_ceiling

type _MoveHistory = tuple[int, _MoveHistory] | None  # a linked list, last move first


@dataclass(frozen=True, slots=True)
class SearchProgress:
    """The state of one attempt after another ply; `game` is set once it has succeeded."""

    attempt: int
    placed_count: int
    required_count: int
    game: Game | None = None


def search_ceiling_game(size: int, seed: int) -> Iterator[SearchProgress]:
    """Yield the progress of attempts with ever wider beams, until the caller stops iterating."""
    ceiling, random = compute_best_ceiling(size), Random(seed)
    targets = [
        square for square in get_regions(size).playable if compute_ceiling(square, size) == ceiling
    ]
    for attempt in count(1):
        attacker = Colour.BLACK if attempt % 2 else Colour.WHITE
        yield from _run_attempt(attempt, size, random.choice(targets), attacker, random)


def _run_attempt(
    attempt: int, size: int, square: str, attacker: Colour, random: Random
) -> Iterator[SearchProgress]:
    start = get_start_position(size)
    board, target = start.board, start.board.parse_square(square)
    rays = [ray for ray in board.trace_rays(target) if len(ray) > 1]
    ray_ends = sum(ray[-1] for ray in rays)
    ray_interiors = sum(sum(ray[:-1]) for ray in rays)
    required_count, beam_width = (ray_interiors | ray_ends).bit_count(), 2 + 2 * attempt

    def evaluate_candidate(attackers: int, defenders: int) -> float:
        return (
            2 * (defenders & ray_interiors).bit_count()
            + (attackers & ray_interiors).bit_count()
            + 4 * (attackers & ray_ends).bit_count()
            - 8 * (defenders & ray_ends).bit_count()
            + random.random()
        )

    beam: list[tuple[tuple[int, int], _MoveHistory]] = [(start.get_bitboards(), None)]
    is_attacker_turn = attacker is Colour.BLACK
    while beam:
        candidates: dict[tuple[int, int], _MoveHistory] = {}
        placed_count = 0
        for (player, opponent), history in beam:
            attackers, defenders = (player, opponent) if is_attacker_turn else (opponent, player)
            placed = defenders & ray_interiors | attackers & ray_ends
            placed_count = max(placed_count, placed.bit_count())
            if is_attacker_turn and placed_count == required_count:
                moves = map(board.get_square, _list_moves((target, history)))
                game = Game.from_position(start).play_moves(moves)
                yield SearchProgress(attempt, placed_count, required_count, game)
                return
            for move in iterate_bits(board.generate_legal_moves(player, opponent) & ~target):
                flips = board.compute_flips(player, opponent, move)
                candidates[opponent ^ flips, player | flips | move] = (move, history)
        yield SearchProgress(attempt, placed_count, required_count)
        is_attacker_turn = not is_attacker_turn
        step = 1 if is_attacker_turn else -1  # puts the attacker's discs first
        beam = nlargest(
            beam_width, candidates.items(), key=lambda item: evaluate_candidate(*item[0][::step])
        )


def _list_moves(history: _MoveHistory) -> list[int]:
    moves = []
    while history:
        move, history = history
        moves.append(move)
    return moves[::-1]
