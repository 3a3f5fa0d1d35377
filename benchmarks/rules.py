"""The rules engine beside creversi-python, and the endgame solver: python -m benchmarks.rules"""

import os
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from operator import attrgetter
from pathlib import Path
from random import Random
from time import process_time
from timeit import timeit
from typing import Any

lazy import creversi

from engine.analysis import SolverSession
from engine.formats import load_games, parse_game
from engine.rules import Board, Position, get_start_position

from .measure import print_table_header, print_table_row
from .sample import create_random_game

PERFT_DEPTH, PERFT_LEAF_COUNT = 8, 390_216
YEAR_FILE, YEAR_SUMMARY = "WTH_2018.pgn", (2429, 1554, 76718, 18)
ROUND_COUNT = 7
ENDING_COUNT = 10

type Jobs = dict[str, Callable[[], object]]


def count_leaves_on_bitboards(board: Board, player: int, opponent: int, depth: int) -> int:
    moves = board.generate_legal_moves(player, opponent)
    if depth == 1:
        return moves.bit_count() or 1
    leaf_count = 0
    while moves:  # no pass occurs within eight plies of the start
        move = moves & -moves
        moves ^= move
        flips = board.compute_flips(player, opponent, move)
        next_player, next_opponent = opponent ^ flips, player | flips | move
        leaf_count += count_leaves_on_bitboards(board, next_player, next_opponent, depth - 1)
    return leaf_count


def count_leaves_on_positions(position: Position, depth: int) -> int:
    if depth == 1:
        return len(position.legal_moves)
    children = map(position.play_move, position.legal_moves)
    return sum(count_leaves_on_positions(child, depth - 1) for child in children)


def count_leaves_on_creversi(board: Any, depth: int) -> int:
    if depth == 1:
        return int(board.puttable_num())
    leaf_count = 0
    for move in board.legal_moves:
        child = board.copy()
        child.move(move)
        leaf_count += count_leaves_on_creversi(child, depth - 1)
    return leaf_count


def replay_on_creversi(transcript: str) -> int:
    board = creversi.Board()
    for offset in range(0, len(transcript), 2):
        move = creversi.move_from_str(transcript[offset : offset + 2])
        if not board.is_legal(move):
            board.move_pass()
            assert board.is_legal(move)
        board.move(move)
    return int(board.piece_sum())


def replay_unchecked(games: list[list[int]]) -> None:
    """The baseline: moves that are already bits, with no validation and nothing stored."""
    start = get_start_position()
    board, bitboards = start.board, start.get_bitboards()
    for moves in games:
        player, opponent = bitboards
        for move in moves:
            if not (flips := board.compute_flips(player, opponent, move)):
                player, opponent = opponent, player
                flips = board.compute_flips(player, opponent, move)
            player, opponent = opponent ^ flips, player | flips | move


def summarise_year(path: Path) -> None:
    games = load_games(path)
    summary = (
        len(games),
        sum(game.pass_count > 0 for game in games),
        sum(game.final_position.black_count for game in games),
        max(len(game.biggest_flip.flips) for game in games),
    )
    assert summary == YEAR_SUMMARY


def compare_jobs(title: str, jobs: Jobs, unit: str, scale: float) -> None:
    """Run `jobs` in turns, and print the least CPU time of each."""
    rounds = [
        {name: timeit(job, number=1, timer=process_time) for name, job in jobs.items()}
        for _ in range(ROUND_COUNT)
    ]
    best_times = {name: min(times[name] for times in rounds) for name in jobs}
    baseline = next(iter(best_times.values()))
    print_table_header(title, "CPU", "Against the first")
    for name, seconds in best_times.items():
        print_table_row(name, f"{seconds * scale:.0f} {unit}", f"{seconds / baseline:.2f}×")


def measure_rules() -> None:
    rng, start = Random(1), get_start_position()
    transcripts = [str(create_random_game(rng)) for _ in range(500)]
    perft_jobs: Jobs = {
        "Ours, on `Board`": partial(
            count_leaves_on_bitboards, start.board, *start.get_bitboards(), PERFT_DEPTH
        ),
        "Ours, on `Position`": partial(count_leaves_on_positions, start, PERFT_DEPTH),
    }
    replay_jobs: Jobs = {"Ours": lambda: [parse_game(text).final_position for text in transcripts]}
    if find_spec("creversi"):
        name = "creversi-python"
        perft_jobs[name] = partial(count_leaves_on_creversi, creversi.Board(), PERFT_DEPTH)
        replay_jobs[name] = lambda: list(map(replay_on_creversi, transcripts))
    else:
        print("Skipping creversi-python, which is not installed.")
    assert {job() for job in perft_jobs.values()} == {PERFT_LEAF_COUNT}
    compare_jobs(f"Perft {PERFT_DEPTH}", perft_jobs, "ms", 1000)
    compare_jobs("Replaying one game from text", replay_jobs, "µs", 1e6 / len(transcripts))


def measure_year() -> None:
    path = Path(os.environ.get("REVERSI_CORPUS", ""), YEAR_FILE)
    if not path.exists():
        print(f"Skipping the year of games: set REVERSI_CORPUS to the directory of {YEAR_FILE}.")
        return
    parse_square = get_start_position().board.parse_square
    move_bits = [[parse_square(move.square) for move in game.moves] for game in load_games(path)]
    jobs: Jobs = {
        "An unchecked bitboard loop": partial(replay_unchecked, move_bits),
        "Read, validated and summarised": partial(summarise_year, path),
    }
    compare_jobs("A year of WTHOR, 2,429 games", jobs, "ms", 1000)


def create_endings(empty_count: int) -> list[Position]:
    rng = Random(empty_count)
    endings: list[Position] = []
    while len(endings) < ENDING_COUNT:
        if (game := create_random_game(rng)).length > 60 - empty_count:
            endings.append(game.get_position_after(60 - empty_count))
    return endings


def measure_solver() -> None:
    questions = {
        "Margin and best moves": attrgetter("margin", "best_squares"),
        "Every move's margin": attrgetter("margins"),
    }
    title = f"Solving {ENDING_COUNT} random endings"
    print_table_header(title, "Empty squares", "Mean CPU", "Mean nodes", "Most nodes")
    for name, get_answer in questions.items():
        for empty_count in (12, 14, 16):
            endings, node_counts, start_time = create_endings(empty_count), [], process_time()
            for position in endings:
                session = SolverSession()
                get_answer(session.solve_position(position))
                node_counts.append(session.node_count)
            print_table_row(
                name,
                str(empty_count),
                f"{(process_time() - start_time) / ENDING_COUNT:.2f} s",
                f"{sum(node_counts) // ENDING_COUNT:,}",
                f"{max(node_counts):,}",
            )


def main() -> None:
    measure_rules()
    measure_year()
    measure_solver()


if __name__ == "__main__":
    main()
