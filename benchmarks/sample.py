"""Seeded games and game reports to measure with."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from random import Random

from engine.diagrams import BoardView, render_board_svg
from engine.localization import Localizer
from engine.project.catalogs import load_localizers
from engine.project.settings import LanguageSettings
from engine.rules import Game, get_start_position

_WORDS = """the a of to and in that black white disc corner edge move flip line board game player
turn quiet frontier wall parity tempo opening ending wins loses takes gives leaves keeps finds
safe risky early late few many every other long diagonal square reply threat plan club round"""


@dataclass(frozen=True)
class SampleSite:
    """The same pages, page-0 and so on, as our content and with everything computed beforehand."""

    our_files: dict[str, str]
    precomputed_files: dict[str, str]


def create_random_game(rng: Random, size: int = 8) -> Game:
    position, moves = get_start_position(size), []
    while not position.is_over:
        moves.append(rng.choice(position.legal_moves))
        position = position.play_move(moves[-1])
    return Game.from_position(get_start_position(size)).play_moves(moves)


def create_paragraph(rng: Random, url: str = "https://example.org/") -> str:
    """Return five sentences. About one in three has emphasis, code or a link."""
    sentences = []
    for _ in range(5):
        words = rng.choices(_WORDS.split(), k=rng.randint(9, 18))
        index = rng.randrange(1, len(words))
        styles = ["*{}*", "**{}**", "`{}`", f"[{{}}]({url})", *["{}"] * 8]
        words[index] = rng.choice(styles).format(words[index])
        sentences.append(" ".join(words).capitalize() + ".")
    return "\n".join(sentences)


def format_pgn(games: Iterable[Game]) -> str:
    def format_game(index: int, game: Game) -> str:
        moves = (f"{(m.number + 1) // 2}. " * (m.number % 2) + m.square for m in game.moves)
        players = f'[Black "Player {index % 50}"]\n[White "Player {50 + index % 49}"]'
        return f"{players}\n{' '.join(moves)} *\n\n"

    return "".join(format_game(index, game) for index, game in enumerate(games))


def create_distinct_site(page_count: int) -> SampleSite:
    """Every page has its own prose, game and variable names, so no two share a compilation."""
    site = SampleSite({}, {})
    for number in range(page_count):
        rng = Random(number)
        game, name = create_random_game(rng), f"page-{number}.md"
        prose = _create_prose(rng, number)
        setup = f'{{% set played_{number} = game("{game}") %}}\n'
        body = _format_our_body(prose, f"played_{number}", str(number))
        site.our_files[name] = f"---\ntitle: Game {number}\n---\n{setup}{body}"
        site.precomputed_files[name] = _format_precomputed_page(prose, game, number)
    return site


def create_generated_site(page_count: int) -> SampleSite:
    """One `for_each` source and one PGN file."""
    games = [create_random_game(Random(number)) for number in range(page_count)]
    prose, number = _create_prose(Random(0), 0), "{{ item_number - 1 }}"
    front_matter = f'for_each: games("games.pgn")\nslug: page-{number}\ntitle: Game {number}'
    source = f"---\n{front_matter}\n---\n{_format_our_body(prose, 'item', number)}"
    return SampleSite(
        {"report.md": source, "games.pgn": format_pgn(games)},
        {f"page-{n}.md": _format_precomputed_page(prose, game, n) for n, game in enumerate(games)},
    )


def _create_prose(rng: Random, number: int) -> str:
    """Return a report with format fields for the values that depend on the game."""
    text = [create_paragraph(rng, f"page-{rng.randint(0, number)}.html") for _ in range(8)]
    bullets = "\n".join(f"- {line}" for line in create_paragraph(rng).splitlines())
    return "\n\n".join(
        [
            text[0],
            "## The opening",
            *text[1:3],
            bullets,
            "## The biggest flip",
            f"{{square}} turns {{flips}} discs. {text[3]}",
            "{before}",
            "{after}",
            *text[4:6],
            "## The result",
            "| Round | Score |\n|---|---|\n| {number} | {score} |",
            *text[6:],
        ]
    )


def _format_our_body(prose: str, variable: str, number: str) -> str:
    return f"{{% set move = {variable}.biggest_flip %}}\n\n" + prose.format(
        square="{{ move.square }}",
        flips="{{ move.flips | length }}",
        before=f"{{{{ board({variable}.after(move.number - 1), move=move.square) }}}}",
        after=f"{{{{ board({variable}.after(move.number)) }}}}",
        number=number,
        score=f"{{{{ {variable}.final.score }}}}",
    )


def _format_precomputed_page(prose: str, game: Game, number: int) -> str:
    move = game.biggest_flip
    before = BoardView(game.get_position_after(move.number - 1), move=move.square)
    after = BoardView(game.get_position_after(move.number))
    return f"---\ntitle: Game {number}\n---\n\n" + prose.format(
        square=move.square,
        flips=len(move.flips),
        before=f"<figure>{render_board_svg(before, _load_english())}</figure>",
        after=f"<figure>{render_board_svg(after, _load_english())}</figure>",
        number=number,
        score=game.final_position.score,
    )


@cache
def _load_english() -> Localizer:
    return load_localizers((LanguageSettings("en"),), {})["en"]
