"""Perfect play from a position, computed on demand and within node limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from ..errors import InputError
from ..rules import Position, Square, Squares
from .solver import NodeLimitError, Solver

MAX_EMPTY_COUNT = 16
MAX_POSITION_NODE_COUNT = 8_000_000
MAX_SESSION_NODE_COUNT = 25_000_000


class SolverSession:
    """The solutions of one page, which share a node limit."""

    def __init__(
        self,
        max_position_node_count: int = MAX_POSITION_NODE_COUNT,
        max_node_count: int = MAX_SESSION_NODE_COUNT,
    ) -> None:
        self.node_count = 0
        self._max_node_count = max_node_count
        self._max_position_node_count = max_position_node_count
        self._node_counts: dict[Position, int] = {}
        self._solutions: dict[Position, Solution] = {}
        # Only the latest solver is kept, since its transposition table is large.
        self._latest: tuple[Position, Solver] | None = None

    def solve_position(self, position: Position) -> Solution:
        if position.is_over:
            raise InputError("the game is over, so there is nothing to solve; use its score")
        if position.empty_count > MAX_EMPTY_COUNT:
            raise InputError(
                f"this position has {position.empty_count} empty squares, and the limit for "
                f"solving is {MAX_EMPTY_COUNT}; choose one later in the game"
            )
        if position not in self._solutions:
            self._solutions[position] = Solution(position, self)
        return self._solutions[position]

    @contextmanager
    def open_solver(self, position: Position) -> Iterator[Solver]:
        """Provide the solver for `position`, and charge the nodes that the block searches."""
        if not self._latest or self._latest[0] != position:
            self._latest = position, Solver(position)
        solver, used_count = self._latest[1], self._node_counts.get(position, 0)
        position_allowance = self._max_position_node_count - used_count
        session_allowance = self._max_node_count - self.node_count
        solver.node_count, solver.max_node_count = 0, min(position_allowance, session_allowance)
        try:
            yield solver
        except NodeLimitError:
            if position_allowance <= session_allowance:
                raise InputError(
                    f"solving this position exceeds the limit of {self._max_position_node_count:,} "
                    "search nodes; choose one with fewer empty squares"
                ) from None
            raise InputError(
                f"solving exceeds the limit of {self._max_node_count:,} search nodes for one page; "
                "choose positions with fewer empty squares, or move some to another page"
            ) from None
        finally:
            self.node_count += solver.node_count
            self._node_counts[position] = used_count + solver.node_count


class Solution:
    """Each margin is the final lead, in competition score, of the side to move in `position`."""

    def __init__(self, position: Position, session: SolverSession) -> None:
        self.position = position
        self._session = session

    @cached_property
    def margin(self) -> int:
        if "margins" in vars(self):
            return max(self.margins.values())
        with self._session.open_solver(self.position) as solver:
            return solver.compute_margin(self.position)

    @cached_property
    def best_squares(self) -> Squares:
        """Every move that secures `margin`."""
        if "margins" in vars(self):
            return tuple(square for square, margin in self.margins.items() if margin == self.margin)
        margin = self.margin
        with self._session.open_solver(self.position) as solver:
            return tuple(_find_best_squares(solver, self.position, margin))

    @cached_property
    def line(self) -> Squares:
        """A perfect line to the end. Of equal moves it takes the first, row by row."""
        position, root_margin, line = self.position, self.margin, []
        with self._session.open_solver(position) as solver:
            while not position.is_over:
                margin = root_margin if position.turn is self.position.turn else -root_margin
                line.append(next(_find_best_squares(solver, position, margin)))
                position = position.play_move(line[-1])
        return tuple(line)

    @cached_property
    def margins(self) -> frozendict[Square, int]:
        """The margin after each legal move, row by row."""
        margins, margin = {}, 0
        with self._session.open_solver(self.position) as solver:
            for square in self.position.legal_moves:
                margin = margins[square] = solver.compute_margin(self.position, square, margin)
        return frozendict(margins)


def _find_best_squares(solver: Solver, position: Position, margin: int) -> Iterator[Square]:
    for square in position.legal_moves:
        if solver.compute_bound(position, square, margin) >= margin:
            yield square
