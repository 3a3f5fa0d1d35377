from random import Random

import pytest

from engine.analysis import SolverSession
from engine.errors import InputError
from engine.formats import load_positions, parse_game, parse_position
from engine.rules import get_start_position
from tests.support import answers
from tests.support.reference_board import compute_margins, play_random_game


def solve_position(position):
    return SolverSession().solve_position(position)


def create_ending(seed, empty_count=10):
    game = play_random_game(Random(seed), length=60 - empty_count)
    return parse_position(game.board + game.turn)


def count_nodes(position):
    session = SolverSession()
    assert session.solve_position(position).margins
    return session.node_count


def test_white_wins_the_smallest_board():
    assert solve_position(get_start_position(4)).margin == 3 - 13


@pytest.mark.parametrize("seed", range(12))
def test_solution_matches_plain_minimax(seed):
    size, length = [(4, 5), (6, 26), (10, 91)][seed % 3]
    game = play_random_game(Random(seed), size, length)
    margins, position = compute_margins(game, game.turn), parse_position(game.board + game.turn)
    best_margin = max(margins.values())
    best_squares = tuple(square for square in margins if margins[square] == best_margin)
    # The order of access decides which results are derived from others.
    first, second = solve_position(position), solve_position(position)
    assert list(first.margins.items()) == list(margins.items())
    for solution in (first, second):
        assert (solution.margin, solution.best_squares) == (best_margin, best_squares)


@pytest.mark.parametrize("seed", range(6))
def test_perfect_line_ends_the_game_with_the_margin(seed):
    position = create_ending(seed)
    solution = solve_position(position)
    black, white = parse_game("".join(solution.line), start=position).final_position.score
    assert (black - white) * (1 if position.turn == "Black" else -1) == solution.margin
    assert solution.line[0] == solution.best_squares[0]


@pytest.mark.parametrize("index", range(19))
def test_ffo_position_has_its_published_margins(corpus, index):
    path = corpus / "fforum-1-19.obf"
    entries = [entry.split(":") for entry in path.read_text().splitlines()[index].split(";")[1:-1]]
    margins = {square.strip().lower(): int(margin) for square, margin in entries}
    solution = solve_position(load_positions(path)[index])
    assert solution.margin == max(margins.values())
    assert set(solution.best_squares) == {
        square for square in margins if margins[square] == solution.margin
    }
    if index < 3:
        assert solution.margins == margins


def test_solve_rejects_17_empty_squares():
    with pytest.raises(InputError, match="17 empty squares, and the limit for solving is 16"):
        solve_position(parse_game(answers.RECORD).final_position)


def test_solve_rejects_a_finished_game():
    with pytest.raises(InputError, match="the game is over"):
        solve_position(parse_game(answers.SHORTEST).final_position)


def test_node_limit_for_one_position():
    position = create_ending(1)
    node_count = count_nodes(position)
    assert SolverSession(max_position_node_count=node_count).solve_position(position).margins
    solution = SolverSession(max_position_node_count=node_count * 9 // 10).solve_position(position)
    with pytest.raises(InputError, match="solving this position exceeds the limit"):
        _ = solution.margins


def test_node_limit_for_one_page_counts_each_position_once():
    first, second, third = map(create_ending, (1, 2, 3))
    session = SolverSession(max_node_count=count_nodes(first) + count_nodes(second))
    for position in (first, second, first, second):
        assert session.solve_position(position).margins
    with pytest.raises(InputError, match="search nodes for one page"):
        _ = session.solve_position(third).margin
