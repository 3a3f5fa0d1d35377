"""Tournament standings: by points, then the Brightwell quotient, then discs."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from unicodedata import normalize

from ..errors import InputError, collect_errors, raise_errors
from ..rules import Colour, Game

_BYE_NAME = "bye"
_UNKNOWN_NAMES = ("", "?", "-")
_SCORE = re.compile(r"([0-9]{1,3})[-–:]([0-9]{1,3})")
_DRAW = re.compile(r"(1/2|½|0?\.5)[-–:]\1")
_BLACK_LEAD = re.compile(r"([-+]?[0-9]{1,3})(?:\.0*)?(?::[a-z])?")  # GGF: +12.000, -64.000:t
_WINNER_LEAD = re.compile(r"([bw])\+(?:([0-9]{1,3})(?:\.0*)?|[a-z]*)")  # SGF: B+12, W+Time


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    name: str
    played: int
    wins: int
    draws: int
    losses: int
    points: int | float
    discs: int
    brightwell: int | float


@dataclass(frozen=True, slots=True)
class _Outcome:
    """One game, from one player's side."""

    opponent: str | None  # None for a bye
    points: float
    disc_count: int


def rank_players(games: Iterable[Game], brightwell: float = 6) -> list[Standing]:
    """Rank the players of `games`. `brightwell` weighs the opponents' points in the quotient."""
    outcomes_by_name: dict[str, list[_Outcome]] = defaultdict(list)
    spellings: dict[str, str] = {}  # the first spelling of each name, by its case-folded form
    errors: list[InputError] = []
    for number, game in enumerate(games, 1):
        with collect_errors(errors):
            for name, outcome in _list_outcomes(game, number):
                if (spelling := spellings.setdefault(name.casefold(), name)) != name:
                    raise InputError(
                        f"game {number} names '{name}', but '{spelling}' came earlier; write one "
                        "spelling for one player, or clearly different names for two",
                        game.location,
                    )
                outcomes_by_name[name].append(outcome)
    raise_errors(errors)
    points_by_name = {
        name: sum(outcome.points for outcome in outcomes)
        for name, outcomes in outcomes_by_name.items()
    }
    rows = []
    for name, outcomes in outcomes_by_name.items():
        points = [outcome.points for outcome in outcomes]
        disc_count = sum(outcome.disc_count for outcome in outcomes)
        opponent_points = sum(points_by_name[outcome.opponent or name] for outcome in outcomes)
        rows.append(
            Standing(
                rank=0,
                name=name,
                played=len(outcomes),
                wins=points.count(1),
                draws=points.count(0.5),
                losses=points.count(0),
                points=_simplify_number(points_by_name[name]),
                discs=disc_count,
                brightwell=_simplify_number(disc_count + brightwell * opponent_points),
            )
        )
    rows.sort(key=lambda row: (_get_sort_key(row), row.name.casefold(), row.name))
    ranks: dict[tuple[float, ...], int] = {}  # players who tie on all three share the best rank
    return [
        replace(row, rank=ranks.setdefault(_get_sort_key(row), rank))
        for rank, row in enumerate(rows, 1)
    ]


def _get_sort_key(row: Standing) -> tuple[float, ...]:
    return -row.points, -row.brightwell, -row.discs


def _simplify_number(number: float) -> int | float:
    number = round(number, 9)
    return int(number) if number == int(number) else number


def _get_player_name(game: Game, colour: Colour) -> str:
    return normalize("NFC", " ".join(str(game.tags.get(colour, "")).split()))


def _list_outcomes(game: Game, number: int) -> list[tuple[str, _Outcome]]:
    black, white = names = [_get_player_name(game, colour) for colour in Colour]
    description = f"game {number} ({black or '?'} against {white or '?'})"
    for colour, name in zip(Colour, names, strict=True):
        if name in _UNKNOWN_NAMES:
            raise InputError(
                f'{description} has no name for {colour}; add [{colour} "Name"], '
                f'or [{colour} "BYE"] for a bye',
                game.location,
            )
    if black.casefold() == white.casefold() == _BYE_NAME or black == white:
        raise InputError(f"{description} has one name for both sides; correct one", game.location)
    square_count = game.size**2
    players = [name for name in names if name.casefold() != _BYE_NAME]
    if len(players) == 1:
        return [(players[0], _Outcome(None, 1, square_count // 2))]
    if game.final_position.is_over:
        score: tuple[int, int] | None = game.final_position.score
    else:
        score = _parse_result(str(game.tags.get("Result", "")), square_count)
    if score is None:
        raise InputError(
            f"{description} is unfinished, and its Result tag "
            f"{game.tags.get('Result', '')!r} gives no result; write Black's score first, "
            f'such as [Result "{square_count}-0"], [Result "0-1"] or [Result "1/2-1/2"]',
            game.location,
        )
    black_score, white_score = score
    black_points = 0.5 if black_score == white_score else float(black_score > white_score)
    return [
        (black, _Outcome(white, black_points, black_score)),
        (white, _Outcome(black, 1 - black_points, white_score)),
    ]


def _parse_result(result: str, square_count: int) -> tuple[int, int] | None:
    """Return the competition score that a Result tag states, Black's first."""
    result = "".join(result.lower().split())
    if match := _SCORE.fullmatch(result):
        black, white = map(int, match.groups())
        if not 0 < black + white <= square_count:
            return None
        empty_count = square_count - black - white
        lead = black - white + empty_count * ((black > white) - (black < white))
    elif result == "draw" or _DRAW.fullmatch(result):
        lead = 0
    elif match := _BLACK_LEAD.fullmatch(result):
        lead = int(match[1])
    elif match := _WINNER_LEAD.fullmatch(result):
        lead = int(match[2] or square_count) * (1 if match[1] == "b" else -1)
    else:
        return None
    if abs(lead) > square_count:
        return None
    winner_score = (square_count + abs(lead) + 1) // 2
    loser_score = square_count - winner_score
    return (winner_score, loser_score) if lead > 0 else (loser_score, winner_score)
