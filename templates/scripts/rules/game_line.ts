// One line of pasted text: moves, possibly with a label or a name; or prose; or an error.
import { COLOUR, countSquares, createPattern, LONG_RUN, SHORT_RUN, SQUARE } from "./notation.ts";
import type { Position } from "./position.ts";
import { ReaderError } from "./reader_error.ts";
import { readMoves } from "./transcript.ts";

const PASS = createPattern`(?:pass(?:e[sd])?|p[as])(?=${SQUARE}|p[as]|[^a-z\d]|$)|--`;
const MOVER = createPattern`${COLOUR}:?(?=\s*(?:${SQUARE}|${PASS}))`;
const OUTCOME = /\b(?:resign(?:s|ed)?|wins|won|draw|los(?:t|es))(?: (?:by|on) [a-z]*)?/;
const RESULT_PHRASE = createPattern`(?:${COLOUR} )?${OUTCOME}[^a-z]*$`;
const GLYPH_OR_SCORE = /[$#]\d+|1[/⁄]2-1[/⁄]2|\s[-+]\d+(?:\.\d+)?\s*$/;
const FILLER = createPattern`${MOVER}|${RESULT_PHRASE}|${GLYPH_OR_SCORE}`;
const BARE_NUMBER = createPattern`(?<!\S)\d+\s+(?=${SQUARE}|${PASS})`;
const SEPARATOR = /\d+[-–:]\d+(?![\d.])|\d+ ?[.):]|(?![({])[\p{P}\p{C}\s|+>→`]/u;
const LEADING_MOVES = createPattern`^(?:${SQUARE}|${PASS}|${SEPARATOR})*`;

const LABEL = createPattern`^(?=[^:=]*(?:[a-z]{2}|[^\0-~]))[^:=]*[:=]\s*(?=(?:1\.\s*)?${SQUARE})`;
const JOINED_PAIR = createPattern`\b${SQUARE}{2}`;
const FOREIGN_SQUARE = /\b(?:[a-h][-., ][1-8]|[1-8][- ]?[a-h]|[a-h]{2})\b/;
const FOREIGN_RUN = createPattern`(?:${FOREIGN_SQUARE}[\s,]*){3}|^\s*(?:[1-8]{2}[\s,]+){4}`;
const NAME = /^(?!.*\b[a-z]\d\d?\b).*(?:\p{L}{3}|\p{Lo})/iu;
const WIDE_GAP = /(?:\t| {2})$/;
const NAME_GAP = /(?:\t| {2}| [-–—] |[|;:"]) *$/;
const CAPITALISED = /^[=\p{Lu}\p{Lo}]/u;
const WORD = /(?!\d+\b)[\p{L}\d]+/gu;
const NEAR_MOVE = createPattern`^(?:[\w\u0370-\u052f]{1,2}|\w?${SQUARE}+\w?)$`;
const COLUMN_HEADER = /^\W*a\W+b\W+c\W+d\D*$/i;

/** Return the position after `moves`, or undefined if they are not legal. */
export function tryMoves(moves: string, position: Position): Position | undefined {
  try {
    return readMoves(moves, position);
  } catch {}
}

/**
 * Return the part of `line` that is moves, which for prose is empty. Throws a ReaderError if the
 * line is neither. `position` is the game so far. Before a game, "label: f5" is prose unless
 * `isLabelOfGame` is set.
 */
export function extractMoves(
  line: string,
  position: Position,
  isMidGame: boolean,
  isLabelOfGame: boolean,
): string {
  const [moves, rest] = splitMoves(line, position);
  if (!rest) return moves;
  if (countSquares(moves) <= (isMidGame ? 0 : 2)) {
    const label = line.match(LABEL)?.[0];
    const pair = line.match(JOINED_PAIR)?.[0];
    const run = line.match(LONG_RUN)?.[0] ?? (pair && tryMoves(pair, position) ? pair : "");
    const offset = label?.length ?? (run ? line.indexOf(run) : 0);
    if (offset && (label || (!/\w/.test(line[offset - 1]) && isProse(line.slice(0, offset))))) {
      const [labelled, remainder] = splitMoves(line.slice(offset), position);
      const count = countSquares(labelled);
      if (remainder && count > 2) rejectText(labelled, remainder, position);
      if (!remainder && (count > 1 || isMidGame || isLabelOfGame)) return labelled;
    }
    const hasLongWord = /[\p{L}\d]{4}/u.test(line);
    const isTitle = !isMidGame && countSquares(line) <= +hasLongWord && !line.match(FOREIGN_RUN);
    const hasLegalRun = line.match(SHORT_RUN)?.some((text) => tryMoves(text, position));
    if (!hasLegalRun && (isTitle || isProse(line) || COLUMN_HEADER.test(line))) return "";
  }
  return rejectText(moves, rest, position);
}

/** Split `text` into its leading moves and the rest, which is empty if it only names the game. */
function splitMoves(text: string, position: Position): [string, string] {
  let cleaned = text.replace(FILLER, " ").trim();
  // Unless the line starts with one, a number without a period is a square missing its letter.
  if (cleaned.search(BARE_NUMBER) === 0) cleaned = cleaned.replace(BARE_NUMBER, "");
  const moves = cleaned.match(LEADING_MOVES)?.[0] ?? "";
  const rest = cleaned.slice(moves.length);
  const count = countSquares(moves);
  const after = rest && count ? tryMoves(moves, position) : undefined;
  const isCapitalised = /\W$/.test(moves) && CAPITALISED.test(rest);
  const isSetApart =
    count > 1
      ? NAME_GAP.test(moves) || isCapitalised
      : after && (WIDE_GAP.test(moves) || (position.lastMove && isCapitalised));
  const isIgnored = (isSetApart && NAME.test(rest)) || (after?.turn === null && isProse(rest));
  return [moves, isIgnored ? "" : rest];
}

function isProse(text: string): boolean {
  const words = text.match(WORD) ?? [];
  const nearMoveCount = words.filter((word) => word.match(NEAR_MOVE)).length;
  const isLoneRow = /^\s*(?:\d+\.\s*)?\d\d?\s*$/.test(text);
  const hasRun = text.match(LONG_RUN) || text.match(FOREIGN_RUN);
  return !hasRun && !isLoneRow && 2 * nearMoveCount < (words.length || 1);
}

/** Throw for the first illegal move in `moves`, or else for `rest`. */
function rejectText(moves: string, rest: string, position: Position): never {
  const number = readMoves(moves, position).moves.length + 1;
  throw new ReaderError("not_a_move", { number, text: rest.split(/\s/)[0].slice(0, 12) });
}
