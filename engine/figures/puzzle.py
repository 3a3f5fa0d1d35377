"""Puzzles: a question about a position, with a verdict on each legal move."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ..diagrams import BoardView
from ..errors import InputError
from ..localization import Localizer
from ..rules import IllegalMoveError, Position
from ..wording import suggest_choice
from .diagram import parse_square_argument
from .figure import Figure, FigureContext
from .widget_template import format_compact_position, list_widget_assets, render_widget_template


@dataclass(frozen=True, slots=True)
class _Task:
    question: str  # a key in the catalog's `question` section
    answers: Sequence[str]
    verdicts: Mapping[str, str]  # by square
    solution: Sequence[str] = ()  # a perfect line, if the visitor plays to the end


def render_puzzle(
    context: FigureContext,
    position: Position,
    find: str | None = None,
    caption: str = "",
    answer: Sequence[str] | None = None,
    prompt: str = "",
    explanations: Mapping[str, str] = frozendict(),
) -> Figure:
    if position.turn is None:
        raise InputError("the game is over, so there is no move to find; use an earlier position")
    localizer = context.localizer
    task = _create_task(context, position, find, answer)
    if task.solution and explanations:
        raise InputError('explanations cannot be combined with find="win"; use a caption')
    verdicts = dict(task.verdicts)
    for name, explanation in explanations.items():
        square = parse_square_argument(position.board, "explanations", name)
        verdicts[square] = f"{verdicts.get(square, '')} {explanation}".strip()
    if answer is None:
        sentences = [verdicts[square] for square in task.answers]
    else:
        squares = localizer.format_list(task.answers)
        sentences = [
            localizer.format_message("verdict.answer", count=len(task.answers), squares=squares),
            *(verdicts[square] for square in task.answers if square in verdicts),
        ]
    if task.solution:
        sentences.append(localizer.format_message("verdict.line", moves=" ".join(task.solution)))
    answer_text = " ".join(sentences)

    # Rings would reveal the answer to "find a legal move".
    view = BoardView(position, show_legal_moves=task.question not in ("legal", "only_legal"))
    side = localizer.get_side_name(position.turn)
    html = render_widget_template(
        context,
        "puzzle",
        view,
        {
            "position": format_compact_position(position),
            "legal": view.show_legal_moves,
            "answers": list(task.answers),
            "verdicts": verdicts,
            "solution": " ".join(task.solution),
        },
        ("obstacle", *(("move", "result", "endgame") if task.solution else ("puzzle",))),
        question=prompt or localizer.format_message(f"question.{task.question}", side=side),
        answer=answer_text,
        caption=caption,
    )
    return Figure(html, list_widget_assets("puzzle"), answer_text)


def _create_task(
    context: FigureContext, position: Position, find: str | None, answer: Sequence[str] | None
) -> _Task:
    if answer is not None:
        if find is not None:
            raise InputError("find and answer cannot be combined; remove one of them")
        return _create_authored_task(position, answer)
    find = "legal" if find is None else find
    if find not in _TASK_FACTORIES:
        suggestion = suggest_choice(find, _TASK_FACTORIES)
        raise InputError(f"find: a puzzle cannot ask for {find!r}; {suggestion}")
    return _TASK_FACTORIES[find](context, position)


def _create_authored_task(position: Position, answer: Sequence[str]) -> _Task:
    squares = list(
        dict.fromkeys(parse_square_argument(position.board, "answer", name) for name in answer)
    )
    if not squares:
        raise InputError(f"answer: no square is given; {position.describe_legal_moves()}")
    for square in squares:
        if square not in position.legal_moves:
            raise IllegalMoveError(f"answer: {position.explain_illegal_move(square)}")
    return _Task("authored", squares, {})


def _create_legal_task(context: FigureContext, position: Position) -> _Task:
    localizer, squares = context.localizer, position.legal_moves
    verdicts: dict[str, str] = {
        square: localizer.format_message(
            "verdict.traps",
            square=square,
            flips=localizer.format_list(position.list_flips(square)),
            ends=localizer.format_list(line.closing_square for line in position.list_lines(square)),
        )
        for square in squares
    }
    return _Task("legal" if len(squares) > 1 else "only_legal", squares, verdicts)


def _create_biggest_task(context: FigureContext, position: Position) -> _Task:
    counts = {square: len(position.list_flips(square)) for square in position.legal_moves}
    max_count = max(counts.values())
    answers = [square for square, count in counts.items() if count == max_count]
    verdicts: dict[str, str] = {
        square: context.localizer.format_message(
            "verdict.biggest" if square in answers else "verdict.not_biggest",
            square=square,
            count=count,
        )
        for square, count in counts.items()
    }
    return _Task("biggest", answers, verdicts)


def _create_best_task(context: FigureContext, position: Position) -> _Task:
    localizer, solution = context.localizer, context.solve(position)
    margins = solution.margins
    answers = solution.best_squares  # derived from `margins`, with no further search
    verdicts: dict[str, str] = {
        square: f"{_describe_outcome(localizer, square, margin)} "
        + localizer.format_message("verdict.best" if square in answers else "verdict.not_best")
        for square, margin in margins.items()
    }
    has_one_winner = sum(margin > 0 for margin in margins.values()) == 1
    return _Task("winning" if has_one_winner else "best", answers, verdicts)


def _create_win_task(context: FigureContext, position: Position) -> _Task:
    solution = context.solve(position)
    margins = solution.margins
    answers = [square for square in position.legal_moves if margins[square] > 0]
    if not answers:
        outcome = f"loses by {-solution.margin}" if solution.margin else "draws"
        raise InputError(
            f'find: {position.turn} has no win here: the best move {outcome}; use find="best" '
            "or another position"
        )
    verdicts: dict[str, str] = {
        square: _describe_outcome(context.localizer, square, margins[square]) for square in answers
    }
    return _Task("win", answers, verdicts, solution.line)


def _describe_outcome(localizer: Localizer, square: str, margin: int) -> str:
    outcome = "wins" if margin > 0 else "loses" if margin < 0 else "draws"
    return localizer.format_message(f"verdict.{outcome}", square=square, count=abs(margin))


_TASK_FACTORIES: Mapping[str, Callable[[FigureContext, Position], _Task]] = frozendict(
    legal=_create_legal_task,
    biggest=_create_biggest_task,
    best=_create_best_task,
    win=_create_win_task,
)
