"""The browser's reader and `show` agree, on one set of samples."""

from random import Random

import pytest

from engine.errors import InputError, collect_errors
from engine.formats import parse_game, read_games_argument
from engine.rules import get_start_position
from tests.support.answers import BEFORE_RECORD, EARLIEST_PASS, SHORTEST
from tests.support.game_writers import WRITERS
from tests.support.projects import SAMPLES
from tests.support.reference_board import split_squares
from tests.support.scripts import call_script

MOVES = [*split_squares(EARLIEST_PASS), "pass", "e3"]
PAIRS = [" ".join(MOVES[index : index + 2]) for index in range(0, len(MOVES), 2)]
JOINED = f"{EARLIEST_PASS}e3"
RECORD_GRID = "\n".join(" ".join(BEFORE_RECORD[index : index + 8]) for index in range(0, 64, 8))
SMALL_GRID = "  A B C D\n1 - - - - 1\n2 - O * - 2\n3 - * O - 3\n4 - - - - 4"

# Each transcript, with texts that state it.
VALID_TEXTS = {
    JOINED: [
        JOINED,
        f"{EARLIEST_PASS}--e3",
        f"{EARLIEST_PASS}PAe3".upper(),
        f"{EARLIEST_PASS} ps e3 6-7",
        ", ".join(MOVES),
        "-".join(MOVES),
        " → ".join(MOVES),
        "\ufeff" + "\r\n".join(PAIRS).upper(),
        " ".join(f"{number}.{move}" for number, move in enumerate(MOVES, 1)),
        "\n".join(f"{number}. {pair}" for number, pair in enumerate(PAIRS, 1)),
        "\n".join(f"{number} {pair}" for number, pair in enumerate(PAIRS, 1)),
        f"{EARLIEST_PASS} {{not a1}} e3 (or f6)",
        f"({JOINED})",
        f"# a remark\nClub night, round 2\n\n{JOINED}",
        f"From an app\nDate: 12 March 2024, 19:05\n\nMoves: {JOINED}\n\nAnn (B) 40:24 (W) Bo",
    ],
    "f5d6c3": [
        "F5D6C3",
        "f5, d6 {a classic}, c3!",
        "f5\u00a0d6\tc3",
        "\uff46\uff15\uff44\uff16\uff43\uff13",
        "棋譜\uff1af5d6c3",
        "1) f5 d6 2) c3",
        "#1 f5 d6 c3",
        "2024-03-12\nf5 d6 c3",
        "12/03/2024 19:05\n\nf5 d6 c3",
        "tom42 vs anna7\nf5 d6 c3",
        "Table A1\n--------\nf5 d6 c3\n********",
        "1. Black f5\n2. White d6\n3. Black c3",
        "Black: Ann\nWhite: Bob\nBlack: f5\nWhite: d6\nBlack: c3",
        "1. f5 d6 2. c3 White resigns",
        "f5 d6 c3\nWhite resigns",
        "f5 d6 c3 Black wins on time 64-0",
        "f5d6c3   Parallel Study",
        "f5d6c3 +2",
        "Tiger f5d6c3",
        "Ann: f5\nBob: d6\nAnn: c3",
        "Best move: d3\n\nf5 d6 c3",
        "Move 1: f5\nMove 2: d6\nMove 3: c3 Bob resigns",
        "Best move: d3\nMoves: f5 d6 c3",
        "Opening: f5 d6\nThen: c3",
        "f5 d6\nA long think here\nc3",
        "f5 $1 d6 (f6 e6 (d3)\nf4) c3 ½-½",
        '[Black "A"]\n[White "B"]\n\n1. f5 d6\n\n2. c3 1/2-1/2',
        '[Black "A (b2)"] [White "c3po"] 1. f5 $1 d6 ; or f6\n2. c3 {see {1} *',
        'Club final\n[Black "A"]\n1. f5 d6 (1... f6 {why not :)} 2. e6) 2. c3 1-0',
        "[Black Ann]\n[White Bob]\nf5 d6 c3",
        "1 (;GM[Othello]PB[a\\]TY[8]B[f5//1.2]W[D6/-1.00/2]B[c3];)",
        "(;FF[4]GM[2]C[a (test\\]];B[fe](;W[df];B[cc])(;W[ff]))",
    ],
    "a1": [
        f"{BEFORE_RECORD};A1",
        f"{BEFORE_RECORD} a1",
        f"{BEFORE_RECORD}\nBlack a1",
        f"Position: {BEFORE_RECORD}\n\nMoves\n1. a1",
        f"==========\n----------\n{BEFORE_RECORD}\na1",
        f"{RECORD_GRID}\nBlack to move\na1",
        f'[FEN "{BEFORE_RECORD}"]\na1 *',
    ],
    "b1a1": [
        f"{SMALL_GRID}\nX\nb1 a1",
        "[4 ---- -O*- -*O- ---- *] b1a1",
        "(;GM[2]SZ[4];B[ba];W[aa])",
    ],
    "f5": ["f5\n" + "--------\n" * 3 + "---OX---\n---XXX--\n" + "--------\n" * 3],
    "": [BEFORE_RECORD, f"{BEFORE_RECORD}; A1:+56;", "4/1pP1/1Pp1/4 w - - 0 1"],
    SHORTEST: [f"{SHORTEST} and that was that", f"{SHORTEST}\n--\n--\ngg"],
}
VALID_CASES = [(text, moves) for moves, texts in VALID_TEXTS.items() for text in texts]
# The browser's message key, and the number of the move that both readers reject.
INVALID_TEXTS = {
    "f5 PA d6": ("cannot_pass", 2),
    "f5 d6 f5": ("occupied", 3),
    "f5 d6 h8": ("flips_nothing", 3),
    "f5 d6 i9": ("off_the_board", 3),
    "f5 d6 c d3": ("not_a_move", 3),
    "f5 d6 3 d3": ("not_a_move", 3),
    "f5 d6 c3 oops": ("not_a_move", 4),
    "f5 d6\nc3 oops": ("not_a_move", 4),
    "f5 d6\noops c3": ("not_a_move", 3),
    "f5 d6 {oops c3": ("not_a_move", 3),
    "f5 d6\n\nf-5 d-6 c-3": ("not_a_move", None),
    "e3 f3 g3": ("flips_nothing", 1),
    f"{EARLIEST_PASS} pass pass": ("cannot_pass", 9),
    f"{SHORTEST}f5": ("after_the_end", 10),
    "hello there": ("no_moves", None),
    f"{BEFORE_RECORD[2:]}\na1": ("invalid_start", None),
    "(;GM[Othello]TY[8a]B[f5];)": ("invalid_record", None),
    "(;GM[1];B[fe])": ("invalid_record", None),
    "(;GM[Othello]B[f5]W[d6]": ("invalid_record", None),
}
SEVERAL_GAMES = [
    "f5 d6 c3\nf5 f6 e6",
    "Game 1: f5 f6\nGame 2: e6 f4",
    f"{SHORTEST}\n{SHORTEST}",
    '[Black "A"] f5 *\n[Black "B"] d3 *',
    "(;GM[Othello]B[f5];)(;GM[Othello]B[d3];)",
]
READ_TEXTS = """(texts) => texts.map((text) => {
  try {
    const final = readGameText(text, 8);
    return { moves: formatTranscript(final), board: final.board };
  } catch (error) {
    return { key: error.key ?? error.stack, number: error.values?.number };
  }
})"""


def read_in_browser(texts):
    return call_script(["rules/game_text.ts", "rules/transcript.ts"], READ_TEXTS, list(texts))


def describe_game(game):
    return {"moves": str(game), "board": str(game.final_position)[:-2]}


@pytest.fixture(scope="module")
def browser_results():
    texts = [*dict(VALID_CASES), *INVALID_TEXTS, *SEVERAL_GAMES]
    return dict(zip(texts, read_in_browser(texts), strict=True))


@pytest.mark.parametrize(("text", "expected"), VALID_CASES)
def test_both_readers_give_the_same_game(browser_results, text, expected):
    (game,) = read_games_argument(text)
    assert str(game) == expected
    assert browser_results[text] == describe_game(game)


@pytest.mark.parametrize("text", INVALID_TEXTS)
def test_both_readers_reject_the_same_move(browser_results, text):
    key, number = INVALID_TEXTS[text]
    assert browser_results[text]["key"] == key
    with pytest.raises(InputError, match=f"move {number}:" if number else None):
        read_games_argument(text)
    assert number in (None, browser_results[text].get("number"))


@pytest.mark.parametrize("text", SEVERAL_GAMES)
def test_browser_rejects_several_games(browser_results, text):
    assert len(read_games_argument(text)) == 2
    assert browser_results[text]["key"] == "several_games"


def test_browser_reads_every_sample_and_random_file_that_holds_one_game(random_games):
    rng, expected = Random(1), {}
    paths = [path for path in (SAMPLES / "games").iterdir() if path.suffix != ".tsv"]
    files = [path.read_bytes() for path in paths]
    files += [
        WRITERS[suffix]([game], rng)
        for suffix in ("txt", "pgn", "ggf", "sgf")
        for game in random_games
    ]
    for data in files:
        with collect_errors([]):
            text = data.decode("utf-8-sig", "replace")
            if len(games := read_games_argument(text)) == 1 and games[0].length:
                expected[text] = describe_game(games[0])
    assert len(expected) > 4 * len(random_games) + 20
    assert dict(zip(expected, read_in_browser(expected), strict=True)) == expected


def test_browser_finds_the_board_size():
    text = (SAMPLES / "games" / "ten-by-ten.txt").read_text()
    assert read_in_browser([text]) == [
        describe_game(parse_game(text, start=get_start_position(10)))
    ]
