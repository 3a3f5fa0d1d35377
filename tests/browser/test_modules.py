"""The browser's modules in Node, held to the engine and to the reference board."""

import re
from random import Random

import pytest

from engine.diagrams import BoardView, render_board_svg
from engine.formats import parse_game
from engine.localization import Localizer
from tests.support.answers import BOTH_STUCK, DRAW, EARLIEST_PASS, FIFTEEN_PASSES, SHORTEST
from tests.support.catalogs import read_messages
from tests.support.reference_board import (
    OPPONENTS,
    ReferenceBoard,
    get_square_index,
    play_random_game,
)
from tests.support.scripts import call_script

CATALOG = {"language": "en", "messages": read_messages("en")}
X_SQUARES = {"b2": "a1", "g2": "h1", "b7": "a8", "g7": "h8"}
CORNERS = list(X_SQUARES.values())

DESCRIBE_GAME = """({link, samples}) => {
  const final = parseLink(link);
  return {
    positions: final.history.map(({board, turn}) => [board, turn]),
    pass_count: final.history.filter((position) => position.followsPass).length,
    margin: final.margin,
    link: formatLink(final),
    samples: samples.map(([number, move, marks]) => {
      const position = final.history[number];
      return {
        legal_moves: position.legalMoves.map((square) => position.formatSquare(square)),
        obstacles: position.squares.map((square) => position.findObstacle(square)),
        svg: drawBoard({position, legal: true, move, marks}),
      };
    }),
  };
}"""


def remove_aria_attributes(svg):
    return re.sub(r' (role|aria-\w+)="[^"]*"', "", svg)


def assert_matches_engine(size, transcript, rng):
    game, link = parse_game(transcript, size), f"moves={transcript}&size={size}"
    positions = [game.get_position_after(number) for number in range(game.length + 1)]
    views = {
        number: BoardView(
            positions[number],
            show_legal_moves=True,
            move=game.moves[number].square,
            last_move=game.moves[number - 1].square if number else None,
            marks=dict.fromkeys(game.moves[number].flips, ""),
        )
        for number in [0, *rng.sample(range(game.length), min(game.length, 8))]
    }
    samples = [
        [number, get_square_index(view.move, size), [get_square_index(s, size) for s in view.marks]]
        for number, view in views.items()
    ]
    modules = ["rules/link.ts", "ui/board_svg.ts"]
    actual = call_script(modules, DESCRIBE_GAME, {"link": link, "samples": samples})

    turns = {"Black": "X", "White": "O", None: None}
    assert actual["positions"] == [[str(p)[:-2], turns[p.turn]] for p in positions]
    assert (actual["pass_count"], actual["link"]) == (game.pass_count, link)
    if game.final_position.is_over:
        assert actual["margin"] == game.final_position.score.black - game.final_position.score.white
    for view, sample in zip(views.values(), actual["samples"], strict=True):
        position = view.position
        assert sample["legal_moves"] == list(position.legal_moves)
        assert sample["obstacles"] == list(map(position.find_obstacle, position.board.bits_by_name))
        expected_svg = render_board_svg(view, Localizer(**CATALOG))
        assert remove_aria_attributes(sample["svg"]) == remove_aria_attributes(expected_svg)


@pytest.mark.parametrize("size", range(4, 27, 2))
def test_rules_and_drawing_match_on_every_size(size):
    rng = Random(size)
    assert_matches_engine(size, "".join(play_random_game(rng, size).moves), rng)


@pytest.mark.parametrize("transcript", [SHORTEST, EARLIEST_PASS, BOTH_STUCK, DRAW, FIFTEEN_PASSES])
def test_rules_and_drawing_match_on_unusual_games(transcript):
    assert_matches_engine(8, transcript, Random(0))


def test_an_invalid_link_is_refused_at_the_right_move():
    messages = {
        "f5 PA d6": "Move 2: White cannot pass.",
        "f5 d6 f5": "Move 3: f5 is occupied.",
        "f5 d6 h8": "Move 3: h8 flips nothing.",
        "f5 d6 i9": "Move 3: i9 is not on the 8 × 8 board.",
        "f5 d6 c d3": "Move 3: “c” is not a move.",
        "f5 d6 3 d3": "Move 3: “3” is not a move.",
        f"{EARLIEST_PASS} pass pass": "Move 9: White cannot pass.",
        f"{SHORTEST}f5": "Move 10: the game ended at move 9.",
    }
    function = """([catalog, texts]) => texts.map((text) => {
      try { parseLink(`moves=${text}`); }
      catch (error) { return describeReaderError(new Localizer(catalog), error); }
    })"""
    modules = ["rules/link.ts", "ui/commentary.ts", "ui/localizer.ts"]
    assert call_script(modules, function, [CATALOG, list(messages)]) == list(messages.values())


def generate_positions():
    """Yield seeded games in progress, each with the opponent's replies to every legal move."""
    for length in [*range(0, 57, 4), 58, 59]:
        game = play_random_game(Random(length), length=length)
        yield (
            game,
            {
                square: ReferenceBoard(8, [*game.moves, square]).list_moves(OPPONENTS[game.turn])
                for square in game.list_moves()
            },
        )


def test_the_reason_for_a_hint_is_true():
    cases, expected = [], []
    for game, replies in generate_positions():
        counts = list(map(len, replies.values()))
        for square, count in zip(replies, counts, strict=True):
            cases.append([f"moves={''.join(game.moves)}", get_square_index(square)])
            if len(replies) == 1:
                expected.append("the only move")
            elif square in CORNERS:
                expected.append("a corner")
            elif count == min(counts) < max(counts):
                expected.append(f"the fewest replies: {count}.")
            else:
                expected.append("looking 6 moves ahead")
    function = """([catalog, cases]) => cases.map(([link, square]) =>
      explainHint(new Localizer(catalog), parseLink(link), {square, depth: 6, margin: null}))"""
    modules = ["rules/link.ts", "ui/hint.ts", "ui/localizer.ts"]
    actual = call_script(modules, function, [CATALOG, cases])
    assert all(phrase in text for phrase, text in zip(expected, actual, strict=True))
    assert {"the only move", "a corner"} < set(expected)


def test_the_reason_for_a_mistake_is_true():
    cases = [
        (game, replies, played, best)
        for game, replies in generate_positions()
        for played in replies
        for best in replies
    ]
    reasons = call_script(
        ["rules/link.ts", "state/review.ts"],
        "(cases) => cases.map(([link, played, best]) => findReason(parseLink(link), played, best))",
        [
            [f"moves={''.join(game.moves)}", *map(get_square_index, pair)]
            for game, _, *pair in cases
        ],
    )
    for (game, replies, played, best), reason in zip(cases, reasons, strict=True):
        corner = reason and reason["values"].get("corner")
        match reason and reason["key"]:
            case "gives_corner":
                assert corner in (set(CORNERS) & set(replies[played])) - set(replies[best])
            case "misses_corner":
                assert best == corner and corner in CORNERS and played not in CORNERS
            case "x_square":
                assert X_SQUARES[played] == corner and game.board[get_square_index(corner)] == "-"
            case "mobility":
                counts = {"count": len(replies[played]), "best_count": len(replies[best])}
                assert reason["values"] == counts and counts["count"] > counts["best_count"]
            case _:
                assert len(replies[played]) <= len(replies[best])
    assert len({reason and reason["key"] for reason in reasons}) == 5
