from dataclasses import astuple

import pytest

from engine.analysis import rank_players
from engine.errors import flatten_errors
from engine.formats import load_games, parse_game
from tests.support.answers import BOTH_STUCK, DRAW, SHORTEST


def create_game(black, white, moves="", result="*"):
    return parse_game(f'[Black "{black}"] [White "{white}"] [Result "{result}"] {moves}')


def list_rows(games, **options):
    return [astuple(row) for row in rank_players(games, **options)]


def test_published_table(corpus):
    games = load_games(corpus / "WTH_2021.pgn")
    rows = rank_players(
        game for game in games if game.tags["Event"] == "Deutsche Meisterschaft - 2021"
    )
    assert len(rows) == 10
    assert [(row.rank, row.played, row.points, row.discs, row.brightwell) for row in rows[:4]] == [
        (1, 11, 11, 513, 819),
        (2, 11, 7, 442, 820),
        (3, 10, 7, 339, 621),
        (4, 10, 6, 363, 657),
    ]


def test_points_discs_and_quotient_come_from_the_moves():
    games = [create_game("Ann", "Bob", BOTH_STUCK, "0-64"), create_game("Bob", "Cy", DRAW)]
    assert list_rows(games) == [
        (1, "Ann", 1, 1, 0, 0, 1, 63, 63 + 6 * 0.5),
        (2, "Bob", 2, 0, 1, 1, 0.5, 33, 33 + 6 * 1.5),
        (3, "Cy", 1, 0, 1, 0, 0.5, 32, 32 + 6 * 0.5),
    ]
    rows = rank_players(games, brightwell=1)
    assert [f"{row.points} {row.brightwell}" for row in rows] == ["1 63.5", "0.5 34.5", "0.5 32.5"]


@pytest.mark.parametrize("names", [("Ann", "BYE"), ("bye", "Ann")])
def test_bye_is_a_win_with_32_discs_against_the_players_own_points(names):
    games = [create_game(*names), create_game("Ann", "Bob", SHORTEST)]
    assert list_rows(games) == [
        (1, "Ann", 2, 2, 0, 0, 2, 32 + 64, 32 + 64 + 6 * (2 + 0)),
        (2, "Bob", 1, 0, 0, 1, 0, 0, 6 * 2),
    ]


@pytest.mark.parametrize(
    ("result", "black_points", "discs"),
    [
        ("0-1", 0, [0, 64]),
        ("1-0", 1, [64, 0]),
        ("31-33", 0, [31, 33]),
        ("20-10", 1, [54, 10]),
        ("1/2-1/2", 0.5, [32, 32]),
        ("-64.000:t", 0, [0, 64]),
        ("+12.000", 1, [38, 26]),
        ("W+Time", 0, [0, 64]),
        ("B+2", 1, [33, 31]),
    ],
)
def test_unfinished_game_counts_by_its_result_tag(result, black_points, discs):
    rows = sorted(rank_players([create_game("Ann", "Bob", "f5", result)]), key=lambda row: row.name)
    assert [row.points for row in rows] == [black_points, 1 - black_points]
    assert [row.discs for row in rows] == discs


def test_players_who_tie_on_everything_share_a_rank():
    games = [create_game("Di", "Cy", SHORTEST), create_game("Bob", "Ann", SHORTEST)]
    rows = rank_players(games)
    assert [(row.rank, row.name) for row in rows] == [(1, "Bob"), (1, "Di"), (3, "Ann"), (3, "Cy")]


def test_every_game_that_cannot_be_counted_is_reported_at_its_line(tmp_path):
    (tmp_path / "a.pgn").write_text(
        f'[Black "Ann"] [White "?"] {SHORTEST}\n'
        f'[Black "Ann"] [White "Bob"] {SHORTEST}\n'
        '[Black "Ann"] [White "Bob"] f5 *\n'
        '[Black "Ann"] [White "Bob"] [Result "60-60"] f5\n'
        f'[Black "Ann"] [White "Ann"] {SHORTEST}\n'
    )
    with pytest.raises(ExceptionGroup) as raised:
        rank_players(load_games(tmp_path / "a.pgn"))
    errors = flatten_errors(raised.value)
    assert [error.location.line for error in errors] == [1, 3, 4, 5]
    assert "no name for White" in errors[0].message
    assert "is unfinished" in errors[1].message


def test_composed_and_decomposed_accents_name_one_player():
    games = [create_game(name, "Bob", SHORTEST) for name in ("\u00c9mile", "E\u0301mile")]
    assert [(row.name, row.played) for row in rank_players(games)] == [
        ("\u00c9mile", 2),
        ("Bob", 2),
    ]


def test_names_that_differ_only_in_case_are_an_error():
    games = [create_game("Ann", name, SHORTEST) for name in ("Bob", "bob")]
    with pytest.raises(ExceptionGroup) as raised:
        rank_players(games)
    (error,) = flatten_errors(raised.value)
    assert "game 2 names 'bob', but 'Bob' came earlier" in error.message
