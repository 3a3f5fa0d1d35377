"""Plain text files. Each line is moves, a position, a comment or prose; any other is an error."""

import re
from contextlib import suppress

from ..errors import InputError
from ..rules import PASS, Game, Position
from .move_list import annotate_game, is_playable
from .movetext import Movetext, split_plain_run
from .position import OBF_MARGIN, find_marks, parse_position
from .prose import find_bracketed_game
from .remarks import mask_remarks
from .source import GameCollector, Source
from .text_line import HEADING, MoveLine, TextLine

_POSITION_FILE_ERROR = "holds positions with no moves, not games; read it with load_positions()"
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_MAX_MOVE_WIDTH = 8  # characters, as in "12. f5\n"
_OPENING_LENGTH = 3  # this many moves are rarely legal from the start by coincidence


def read_transcripts(source: Source, start: Position) -> list[Game]:
    return _TranscriptReader(source, start).read_games()


class _TranscriptReader:
    def __init__(self, source: Source, start: Position) -> None:
        self._source = source
        self._masked = mask_remarks(source.folded)
        self._collector = GameCollector()
        self._default_start = Game.from_position(start)
        self._own_start: Game | None = None  # from a position that still awaits its moves
        self._game: Game | None = None  # the game being read
        self._lines: list[MoveLine] = []  # its lines, including those that hold only comments
        self._is_list = False  # whether this paragraph has one game on each line
        self._skipped_squares: set[str] | None = None  # of an invalid game that is being skipped

    def read_games(self) -> list[Game]:
        offset = 0
        while offset < len(self._masked):
            offset = (self._read_plain_game(offset) or self._read_line(offset)) + 1
        self._end_paragraph()
        self._reject_unused_start()
        return self._collector.get_games()

    def _read_plain_game(self, offset: int) -> int | None:
        """The common case: a line or a short paragraph with only a finished game's moves."""
        text, start = self._source.folded, self._default_start.start
        if self._own_start or (self._lines and not (self._game and self._game.is_over)):
            return None
        blank_line = _BLANK_LINE.search(text, offset, offset + _MAX_MOVE_WIDTH * start.size**2)
        end = blank_line.start() if blank_line else text.find("\n", offset)
        if end < 0 or text[offset].isspace() or not (squares := split_plain_run(text[offset:end])):
            return None
        location = self._source.get_location(offset)
        try:
            game = Game.from_position(start, location=location).play_moves(squares)
        except InputError:
            return None
        if not game.is_over:
            return None
        self._end_game()
        movetext = Movetext(self._source)
        movetext.moves = squares
        self._game, self._lines, self._skipped_squares = game, [MoveLine(offset, movetext)], None
        return end

    def _read_line(self, offset: int) -> int:
        """Read the line at `offset`, or a position's several lines, and return where it ends."""
        if HEADING.match(self._source.folded, offset):
            self._end_paragraph()
        marks = find_marks(self._masked, offset)
        if marks:
            start, offset, is_position = marks
        if (end := self._masked.find("\n", offset)) < 0:
            end = len(self._masked)
        line = self._masked[offset:end]
        if marks and is_position:
            self._read_position(start, offset, line)
        elif not marks and not self._source.folded[offset:end].strip():
            self._end_paragraph()
            return end
        is_mid_game = bool(self._game and not self._game.is_over)
        if not is_mid_game and (span := find_bracketed_game(self._source.folded, offset, end)):
            offset, line = span[0], self._source.folded[slice(*span)]
        if move_line := TextLine(
            self._source, offset, line, is_mid_game, self._is_playable
        ).parse_moves():
            move_line.is_self_contained |= bool(marks and self._own_start)
            movetext = move_line.movetext
            if movetext.square_count or movetext.invalid or (is_mid_game and movetext.moves):
                self._read_moves(move_line, is_mid_game)
            elif movetext.notes:
                self._lines.append(move_line)
        return end

    def _read_position(self, start: int, end: int, rest: str) -> None:
        text, location = self._masked[start:end], self._source.get_location(start)
        if OBF_MARGIN.match(rest):
            raise InputError(_POSITION_FILE_ERROR, location)
        if not rest.strip() and self._shows_last_game(text):
            return
        self._end_paragraph()
        self._reject_unused_start()
        try:
            self._own_start = Game.from_position(parse_position(text), location=location)
        except InputError as error:
            self._skip_game(error.with_message(f"start: {error}").with_location(location))

    def _shows_last_game(self, text: str) -> bool:
        """Test for a diagram of the moves above it, which may leave out the side to move."""
        if game := self._game or next(reversed(self._collector.games), None):
            for side in ("", " x"):
                with suppress(InputError):
                    return str(parse_position(text + side))[:-1] == str(game.final_position)[:-1]
        return False

    def _reject_unused_start(self) -> None:
        if not self._own_start:
            return
        location, self._own_start = self._own_start.location, None
        if not self._collector.games:
            raise InputError(_POSITION_FILE_ERROR, location)
        message = "no moves follow this position; add them, or start its lines with #"
        self._collector.add_error(InputError(message, location))

    def _read_moves(self, line: MoveLine, is_mid_game: bool) -> None:
        if self._continues_skipped_game(line):
            return
        is_set_apart = line.label or (self._lines and self._lines[-1].is_self_contained)
        if not is_mid_game or self._is_list or (is_set_apart and self._is_whole_game(line)):
            self._end_game()
        try:
            self._extend_game(line)
        except InputError as error:
            if self._game and self._split_into_list(self._game, line):
                self._read_moves(line, is_mid_game=False)
            else:
                self._skip_game(
                    error.with_message(error.message + self._suggest_layout(line)), line
                )

    def _extend_game(self, line: MoveLine) -> None:
        game = self._game or self._own_start or self._default_start
        if not self._game:
            tags = {"Label": line.label} if line.label else {}
            location = game.location or self._source.get_location(line.offset)
            game = Game.from_position(game.start, tags, location)
        game = line.movetext.play_on(game)
        if not (line.has_trailing_prose and game.is_over):
            line.movetext.check_complete(game)
        self._game, self._own_start = game, None
        self._lines.append(line)

    def _split_into_list(self, game: Game, line: MoveLine) -> bool:
        """`line` does not continue `game`. If each line is a game in itself, read them so."""
        first, *others = (each for each in self._lines if each.movetext.moves)
        has_own_start = game.start is not self._default_start.start
        if not ((first.is_sequence or has_own_start) and self._opens_game(line)):
            return False
        if not all(each.is_sequence and self._is_whole_game(each) for each in others):
            return False
        self._own_start = Game.from_position(game.start, location=game.location)
        lines, self._lines, self._game, self._is_list = self._lines, [], None, True
        for each in lines:
            if each.movetext.moves:
                self._read_moves(each, is_mid_game=False)
            else:
                self._lines.append(each)
        return True

    def _opens_game(self, line: MoveLine) -> bool:
        opening = line.movetext.moves[:_OPENING_LENGTH]
        return line.is_sequence and is_playable(self._default_start, opening)

    def _is_whole_game(self, line: MoveLine) -> bool:
        moves = line.movetext.moves
        return len(moves) > 1 and is_playable(self._default_start, moves)

    def _is_playable(self, moves: list[str]) -> bool:
        games = (self._game, self._own_start, self._default_start)
        return any(game and is_playable(game, moves) for game in games)

    def _suggest_layout(self, line: MoveLine) -> str:
        moves, games = line.movetext.moves, self._collector.games
        if self._game and self._is_whole_game(line):
            return ". If this line starts a new game, put a blank line above it"
        if not self._game and games and len(moves) > 1 and is_playable(games[-1], moves):
            return ". If this line continues the last game, remove the blank line or the heading"
        return ""

    def _skip_game(self, error: InputError, line: MoveLine | None = None) -> None:
        self._collector.add_error(error)
        lines = [*self._lines, line] if line else []
        self._skipped_squares = {move for each in lines for move in each.movetext.moves} - {PASS}
        self._game, self._own_start, self._lines = None, None, []

    def _continues_skipped_game(self, line: MoveLine) -> bool:
        if self._skipped_squares is None:
            return False
        # No game plays a square twice, but a mistyped move may repeat one.
        repeat_count = len(self._skipped_squares.intersection(line.movetext.moves))
        if self._is_list or line.label or repeat_count > 2 or self._opens_game(line):
            self._skipped_squares = None
            return False
        self._skipped_squares.update(line.movetext.moves)
        return True

    def _end_game(self) -> None:
        if self._game:
            movetexts = [line.movetext for line in self._lines]
            if any(movetext.notes for movetext in movetexts):
                self._game = annotate_game(self._game, movetexts, self._collector.next_label)
            self._collector.games.append(self._game)
            self._game, self._lines = None, []

    def _end_paragraph(self) -> None:
        self._end_game()
        self._is_list, self._skipped_squares = False, None
