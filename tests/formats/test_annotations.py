import pytest

from engine.errors import InputError
from engine.formats import parse_game

PGN = """[Black "A"]
{A short game} 1. f5 {the usual
start} d6!? (1... f6 {diagonal} 2. e6 (2. d3 $2)) (1... f4) {[%clk 0:04:58] Ann's choice}
2. c3 $1 ; the Tiger
d3 *"""
SGF = """(;GM[2]C[A short game];B[fe]C[the usual
start](;W[df]IT[]C[Ann's choice];B[cc]TE[1]C[the Tiger];W[dc])
(;W[ff]C[diagonal](;B[ef])(;B[dc]BM[1]))(;W[fd]))"""
TEXT = """{A short game}
f5 {the usual
start} d6!? (f6 {diagonal}
e6 (d3?)) (f4) (Ann's choice)
c3!
{the Tiger}
d3"""


@pytest.mark.parametrize("text", [PGN, SGF, TEXT], ids=["pgn", "sgf", "text"])
@pytest.mark.parametrize("is_file", [False, True])
def test_each_format_gives_the_same_annotations(load_file, text, is_file):
    game = load_file("a.txt", text)[0] if is_file else parse_game(text)
    assert game.comment == "A short game"
    assert [(move.square, move.glyph, move.comment) for move in game.moves] == [
        ("f5", "", "the usual start"),
        ("d6", "!?", "Ann's choice"),
        ("c3", "!", "the Tiger"),
        ("d3", "", ""),
    ]
    diagonal, parallel = game.moves[1].variations
    assert (str(diagonal), str(parallel)) == ("f6e6", "f4")
    assert diagonal.start == game.get_position_after(1)
    assert diagonal.moves[0].comment == "diagonal"
    (nested,) = diagonal.moves[1].variations
    assert (str(nested), nested.moves[0].glyph) == ("d3", "?")


@pytest.mark.parametrize(
    ("name", "text", "span"),
    [
        ("a.pgn", '[Black "A"] f5 d6\n(f6 h8) c3 *', (4, 6)),
        ("a.sgf", "(;GM[2];B[f5](;W[d6];B[c3])\n(;W[f6];B[h8]))", (10, 12)),
        ("a.txt", "f5\nd6 (f6 h8) c3", (7, 9)),
    ],
)
def test_illegal_variation_is_an_error_only_when_read(load_file, name, text, span):
    (game,) = load_file(name, text)
    assert str(game) == "f5d6c3"
    with pytest.raises(InputError, match=r"^game 1, variation at move 2, move 2: h8") as raised:
        _ = game.moves[1].variations
    assert (raised.value.location.line, raised.value.location.span) == (2, span)


@pytest.mark.parametrize("remark", ["or a1, he said", "a1 is next", "12 min", "B"])
def test_bracketed_words_are_a_comment(remark):
    move = parse_game(f"f5 d6 ({remark}) c3").moves[1]
    assert (move.comment, move.variations) == (remark, ())


def test_variation_depth_is_limited():
    game = parse_game("f5" + " (f5" * 51 + ")" * 51)
    for _ in range(50):
        (game,) = game.moves[0].variations
    with pytest.raises(InputError, match="nested more than 50 deep"):
        _ = game.moves[0].variations
