"""Regular expression fragments for written moves. They match text that `fold_text` returned."""

import re

SQUARE = r"[a-z][0-9]{1,2}(?![0-9])"
SQUARE_PATTERN = re.compile(SQUARE)
# A pass is not the start of a word such as "Parallel".
PASS_WORD = rf"(?:pass(?:e[sd])?|p[as])(?={SQUARE}|p[as]|[\W_]|$)"
WRITTEN_PASS = rf"(?:{PASS_WORD}|--+)"
RESULT = r"(?:1/2-1/2|½-½|[0-9]{1,3}[-–:][0-9]{1,3}(?![0-9.])|\*)"
MOVE_NUMBER = r"(?:#[0-9]+[.:)]?|[0-9]{1,3} ?[.):])"
BARE_MOVE_NUMBER = rf"(?<!\S)[0-9]{{1,3}}\s+(?={SQUARE}|{WRITTEN_PASS})"

_PUNCTUATION = r"""[\s,;.…/|!?+>→•"'“”‘’`\u200b-\u200f\u2060\ufeff–—、。]|-(?!-)"""
_COLOUR = r"\b(?:black|white)\b"
_MOVER = rf"{_COLOUR}:?(?=\s*(?:{SQUARE}|{WRITTEN_PASS}))"
_OUTCOME = r"(?:resign(?:s|ed)?|wins|won|draw|los(?:t|es))(?: (?:by|on) [a-z]*)?"
_RESULT_PHRASE = rf"(?:{_COLOUR} )?\b{_OUTCOME}(?:[-–:. 0-9]*+)(?![^\n!*])"
_EVALUATION = r"(?<=\s)[-+][0-9]{1,3}(?:\.[0-9]+)?[^\S\n]*(?![^\n])"
# What may stand between two moves.
FILLER = "|".join([_EVALUATION, _PUNCTUATION, RESULT, MOVE_NUMBER, _MOVER, _RESULT_PHRASE])
