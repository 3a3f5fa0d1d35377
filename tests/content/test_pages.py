"""What our pages say, against values that the engine did not produce."""

import gzip
import json
import re

import pytest

from tests.content.tables import read_rows
from tests.support import answers
from tests.support.projects import ROOT, get_text, list_drawn_squares
from tests.support.reference_board import ReferenceBoard, compute_margins, format_square

CONTENT = ROOT / "content"
PAGES = sorted(
    path.relative_to(CONTENT).with_suffix("").as_posix() for path in CONTENT.rglob("[!_]*.md")
)


def read_moves(file):
    return parse_main_line((CONTENT / "games" / file).read_text())


def parse_main_line(source):
    return re.findall(r"\b[a-z][0-9]{1,2}\b", re.sub(r"\{.*?\}|\(.*?\)", "", source))


def list_discs(board, disc):
    return sorted(format_square(divmod(index, 8)) for index in range(64) if board[index] == disc)


@pytest.fixture
def assert_phrases(our_site):
    def assert_phrases(page, *phrases):
        article = our_site.read_page(f"{page}.html").article
        text = get_text(article)
        assert [phrase for phrase in phrases if phrase not in text] == []
        return article

    return assert_phrases


def test_max_flips(assert_phrases):
    article = assert_phrases(
        "max-flips",
        "The answer is 18.",
        "three full lines of six discs",
        "You will often see 19",
        "It is Black’s turn, with 8 discs against White’s 38.",
        "b1 to g1, closed by Black’s h1",
        "a2 to a7, closed by Black’s a8",
        "b2 to g7, closed by Black’s h8",
        "Black plays a1, flips 18 discs, and has 27 to White’s 20.",
        "No other move in the position flips more than 4.",
        "after 42 legal moves",
        "Black flips 18 on move 35",
        "Puget (Black) against Daunas, 1984. Black plays a1 on move 60. The game ends 46-18.",
        "Sugawara (Black) against Sano, 2018. Black plays a8 on move 59. The game ends 51-13.",
        "54 of 136,055 tournament games (WTHOR",
        "6 + 6 + 6 = 18",
        "From d4, the directions give: 2 + 2 + 2 + 2 + 2 + 3 + 3 + 3 = 19",
        "From 10 × 10 upward",
        "65 against 54",
        "White leads by 30 discs and loses 18",
    )
    before, after = article.select(".diagram svg")[:2]
    assert list_drawn_squares(before, "black") == list_discs(answers.BEFORE_RECORD, "X")
    assert list_drawn_squares(before, "white") == list_discs(answers.BEFORE_RECORD, "O")
    assert (list_drawn_squares(before, "move"), len(list_drawn_squares(before, "flips"))) == (
        ["a1"],
        18,
    )
    assert (len(list_drawn_squares(after, "black")), len(list_drawn_squares(after, "white"))) == (
        27,
        20,
    )
    assert list_drawn_squares(after, "black") == list_discs(
        ReferenceBoard(8, answers.RECORD.split()).board, "X"
    )


def test_the_grid_and_the_size_table(assert_phrases):
    article = assert_phrases("max-flips")
    cells = {
        (int(text["y"]), int(text["x"])): int(text.string)
        for text in article.select(".ceilings text")
    }
    assert [cells[point] for point in sorted(cells)] == [
        cell for row in answers.GRID for cell in row
    ]
    assert [element.string for element in article.select(".unplayable text")] == ["19"] * 4
    assert read_rows(article.table) == [
        [f"{size} × {size}", *map(str, answers.CEILINGS[size]), "reached"]
        for size in range(4, 21, 2)
    ]


def test_the_listing_is_the_module_that_the_game_imports(our_site):
    rules = ROOT / "templates" / "scripts" / "rules"
    listing = our_site.read_page("max-flips.html").select_one("pre").get_text()
    assert listing == (rules / "flips.js").read_text().rstrip()
    assert 'from "./flips.js"' in (rules / "position.ts").read_text()


def test_how_to_play(assert_phrases):
    assert_phrases(
        "how-to-play",
        "White has d4 and e5, and Black has e4 and d5. Black moves first.",
        "any of eight directions",
        "After eight moves, Black is stuck. White moves again, and has e3 and f6.",
        "four discs to start with, and then 60 moves",
        "Black wins, by 14 discs to 1.",
        "A wipe-out, after only nine moves.",
        "score 63-1 and 64-0. It makes every score add up to 64",
        "four X-squares and eight C-squares",
        "about 20 squares left",
        "Of the 28 edge squares, 16 are neither",
        "Four: two for each side. Every move adds one, so at most 60 more follow.",
    )


def test_each_square_shown_as_illegal_is_illegal(assert_phrases):
    figures = [
        element
        for element in assert_phrases("how-to-play").select("svg")
        if "(✕)" in element.get("aria-label", "")
    ]
    assert len(figures) == 5
    for svg in figures:
        reference = ReferenceBoard()
        drawn = dict.fromkeys(list_drawn_squares(svg, "black"), "X") | dict.fromkeys(
            list_drawn_squares(svg, "white"), "O"
        )
        reference.cells = {cell: drawn.get(format_square(cell), "-") for cell in reference.cells}
        assert re.search(r"(\w+) \(✕\)", svg["aria-label"])[1] not in reference.list_moves("X")


def test_index_two_player_legal_moves_and_notation(assert_phrases):
    assert_phrases("index", "one move can turn 18 discs", "five levels")
    assert_phrases("two-player", "18 on the usual board")
    assert_phrases(
        "legal-moves", "leaves ten to try", "four squares work: d3, c4, f5 and e6", "still flips e5"
    )
    assert_phrases("notation", "at most 60 moves", "c1 and e3 are both White’s", "such as 51-13")
    assert_phrases(
        "notation", "14 discs and White 1; with the 49 empty squares, that makes 63-1", "move 59"
    )


def test_corners(assert_phrases):
    moves = read_moves("corner-given-away.pgn")
    assert "h8" not in ReferenceBoard(8, moves[:17]).list_moves("X")
    assert "g7" in ReferenceBoard(8, moves[:18]).list_flips("h8")
    black, white = ReferenceBoard(8, moves).counts
    article = assert_phrases(
        "corners", "Move 18: White plays g7.", f"This game ended {black}-{white}."
    )
    for svg, after in zip(article.select(".diagram svg")[-2:], (27, 45), strict=True):
        marked = set(re.findall(r"[a-h]\d", svg["aria-label"].partition("Marked")[2]))
        game = ReferenceBoard(8, moves[:after])
        assert {"h8"} < marked <= set(list_discs(game.board, "X"))
        assert f" {len(marked)}" in get_text(svg.find_next("figcaption"))
        for move in moves[after:]:
            assert not marked & set(game.list_flips(move))
            game.play_move(move)


def test_mobility(assert_phrases):
    moves = read_moves("short-of-moves.pgn")
    squeezed, quiet = ReferenceBoard(8, moves[:29]), ReferenceBoard(8, moves[:21])
    article = assert_phrases(
        "mobility",
        "White leads by {1} discs to {0}".format(*squeezed.counts),
        f"White has only {' and '.join(squeezed.list_moves())}",
        f"Black would have {len(squeezed.list_moves('X'))} to choose",
        f"White with {len(quiet.list_moves())} replies",
        "Black won, and the score was 48-16",
    )
    ending = ReferenceBoard(8, read_moves("small-flip-wins.pgn")[:53])
    assert sorted(read_rows(article.table)) == sorted(
        [
            square,
            str(len(ending.list_flips(square))),
            f"{'wins' if margin > 0 else 'loses'} by {abs(margin)}",
        ]
        for square, margin in compute_margins(ending, ending.turn).items()
    )


def test_how_the_computer_plays(assert_phrases):
    article = assert_phrases(
        "how-reversi-ai-works", "4 × 4: White wins by 10,", "20 discs to 16 (Feinstein"
    )
    lines, levels = map(read_rows, article.select("table"))
    assert [int(count) for _, count in lines] == answers.PERFT[8][:5]
    assert levels[1] == ["Casual", "1 ply", "–", "50 ms"]
    assert levels[2] == ["Medium", "4 plies", "10 squares", "200 ms"]


@pytest.mark.parametrize("size", range(4, 21, 2))
def test_board_sizes(assert_phrases, size):
    *before, last = read_moves(f"ceiling-{size}.txt")
    _, best, centre = answers.CEILINGS[size]
    assert len(ReferenceBoard(size, before).list_flips(last)) == best
    article = assert_phrases(
        "board-sizes",
        f"plays {last}, and flips {best}.",
        f"The best playable square has {best}, and the centre {centre}.",
    )
    assert article.find("a", href=f"play.html#size={size}")
    replay = article.find(id=f"size-{size}").find_next(class_="replay")
    reference = ReferenceBoard(size, before)
    svg = replay.select_one("svg.board")
    assert (len(svg.select(".black circle")), len(svg.select(".white circle"))) == reference.counts


def test_each_puzzle_has_one_winning_move(assert_phrases):
    article = assert_phrases("puzzles", "themselves missed eight of the twelve")
    sources = (CONTENT / "games" / "puzzles.pgn").read_text().split("[Event")[1:]
    assert len(sources) == 12
    for source, puzzle in zip(sources, article.select(".puzzle"), strict=True):
        move_count = int(re.search(r'PuzzleAfter "(\d+)"', source)[1])
        reference = ReferenceBoard(8, parse_main_line(source)[:move_count])
        assert list_drawn_squares(puzzle, "black") == list_discs(reference.board, "X")
        if move_count >= 54:  # the reference solver is too slow for the longer endings
            assert (
                sum(margin > 0 for margin in compute_margins(reference, reference.turn).values())
                == 1
            )


def test_annotated_game(assert_phrases):
    moves = read_moves("annotated.pgn")
    article = assert_phrases(
        "annotated-game",
        "Kortendijk (Black) met Jensen at the 2018 World Championship, and lost 27-37.",
        "Black takes h8, and has seven stable discs on the right edge",
    )
    assert [text.string for text in article.svg.select(".on-white text")][-1] == "60"
    rows = read_rows(article.table)
    assert [row[0] for row in rows] == [str(number) for number in range(52, 61)]
    for number, played, best, loss, outcome in rows[3:]:
        reference = ReferenceBoard(8, moves[: int(number) - 1])
        margins = compute_margins(reference, reference.turn)
        margin, best_margin = margins[played.rstrip("?!")], max(margins.values())
        assert best == ", ".join(square for square in margins if margins[square] == best_margin)
        assert int(loss) == best_margin - margin
        winner = "Black" if (margin > 0) == (reference.turn == "X") else "White"
        assert outcome == f"{winner} by {abs(margin)}"


def test_the_translations_give_the_same_answers(assert_phrases):
    assert_phrases(
        "fr/index", "retourner 18 pions", "cinq niveaux", "traduites de l’anglais par un modèle"
    )
    assert_phrases("fr/how-to-play", "Blanc a d4 et e5, et Noir a e4 et d5. Noir commence.", "63-1")
    assert_phrases(
        "fr/max-flips", "La réponse est 18.", "trois lignes complètes de six", "Dix-huit d’un coup"
    )
    assert_phrases("ja/index", "一手で18個", "言語モデルが英語から翻訳")
    assert_phrases(
        "ja/how-to-play", "白はd4、e5、黒はe4、d5に置きます。先手は黒です。", "63-1と64-0"
    )
    assert_phrases("ja/max-flips", "答えは 18個", "27対20と逆転", "65対54")


@pytest.mark.parametrize("page", [page for page in PAGES if "/" in page])
def test_a_translation_has_the_diagrams_of_its_original(our_site, page):
    def list_discs_by_figure(article):
        return [[str(disc) for disc in svg.select("circle")] for svg in article.select("svg.board")]

    translation = our_site.read_page(f"{page}.html").article
    original = our_site.read_page(f"{page.partition('/')[2]}.html").article
    assert list_discs_by_figure(translation) == list_discs_by_figure(original)


@pytest.mark.parametrize("page", sorted(set(PAGES) - {"404"}))
def test_search_engines_get_what_readers_get(our_site, page):
    soup = our_site.read_page(f"{page}.html")
    url = "https://example.org/reversi/" + f"{page}.html".removesuffix("index.html")
    metadata, *faq = (json.loads(element.string) for element in soup.select("script[type]"))
    assert (
        metadata["headline"]
        == soup.h1.get_text()
        == soup.find("meta", property="og:title")["content"]
    )
    assert metadata["description"] == soup.find("meta", {"name": "description"})["content"]
    assert metadata["url"] == soup.find("link", rel="canonical")["href"] == url
    assert f"<loc>{url}</loc>" in (our_site.site / "sitemap.xml").read_text()
    assert soup.select_one("[aria-current]")["href"] == f"{page.rpartition('/')[2]}.html"
    questions = faq[0]["mainEntity"] if faq else []
    assert len(questions) == 4 * page.endswith("how-to-play")
    for entry in questions:
        (heading,) = soup.find_all("h3", string=entry["name"])
        assert heading.find_next("p").get_text().split() == entry["acceptedAnswer"]["text"].split()


@pytest.mark.parametrize("page", PAGES)
def test_a_page_and_all_that_it_loads_is_under_40_kb(our_site, page):
    soup = our_site.read_page(f"{page}.html")
    tags = soup.select("script[src], link[rel=stylesheet], link[rel=icon]")
    path = our_site.site / f"{page}.html"
    urls = [tag.get("src") or tag["href"] for tag in tags]
    files = [path, *(path.parent / url.split("/reversi/")[-1] for url in urls)]
    if soup.select(".playable, .puzzle [data-action=solution]"):
        files.append(our_site.site / "static/widgets/worker.js")
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 40_000
    assert bool(soup.select("script[src]")) == bool(soup.select(".widget"))
