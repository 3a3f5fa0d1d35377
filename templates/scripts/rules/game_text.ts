// One game as people paste it. engine/formats is the reference: whatever it reads as one game gives
// the same game here, which tests/formats/test_paste_box.py checks on shared samples.
import { extractMoves, tryMoves } from "./game_line.ts";
import { parseBoard, unwrapRecord } from "./game_record.ts";
import { COLOUR, countSquares, createPattern, LONG_RUN, SHORT_RUN, SQUARE } from "./notation.ts";
import { createStartPosition, MAX_SIZE, MIN_SIZE, type Position } from "./position.ts";
import { ReaderError } from "./reader_error.ts";
import { readMoves } from "./transcript.ts";

const COMMENT = /\{[^{}]*\}|^ *(?:#(?!\d+\W*(?:1\. *)?[a-z]\d)|\/\/).*/gim;
const BRACKETS = /\([^()\n]*\)|\(\s*(?:\d+\.+\s*)?[a-z]\d[^()]*\)/gi;
const BRACKETED_LINE = /^ *\(([^()\n]*)\) *$/gm;
const HEADING = /^\W*(?:game|round|match|partie|partida|spiel)\W*(?:\d|\w:)|^ *#\d/i;
const LABELLED_MOVE = /^[^:=]*[:=] *[a-z]\d+(?![,\s]*[a-z]\d)/i;

const MARK = createPattern`[-.*]|[xobw](?=[xobw]|${SQUARE}|\W|$)`;
const ROW = createPattern`[ |]*(?:\d\d?[ |]+)?(?:${MARK}[ |/]*){4,}(?:\d\d?[ |]*$)?`;
const SIDE = createPattern`\s*(?:${COLOUR}|[xobw*])(?!\w|:? *${SQUARE}(?<=${COLOUR}.*))`;
const BOARD = createPattern`^(?:.{0,40}?[:=[])??(${ROW}(?:\n${ROW})*${SIDE}?)(?: ?to (?:move|play))?`;
const RULE_ABOVE_BOARD = /^[-*. ]+\n(?=[-.*xobw]{28})/gim;
const OBF_MARGINS = /(?<=[-xo] +[xo]); *\w+:[-+]?\d.*/gi;
const BOARD_PREFIX = "\0";
// Stands for removed text. It separates moves, and keeps its line from being blank.
const PLACEHOLDER = "\u200b";

/**
 * Return the final position of the game in `text`, trying `defaultSize` before other sizes.
 * Throws a ReaderError for the first invalid move.
 */
export function readGameText(text: string, defaultSize: number): Position {
  const { start, moves } = unwrapRecord(text.normalize("NFKC").replace(/\r\n?/g, "\n"));
  const lines = splitLines(removeRemarks(moves));
  if (start) return readLines(lines, start);
  try {
    const standard = createStartPosition(defaultSize);
    const position = readLines(lines, standard);
    if (position === standard) throw new ReaderError("no_moves");
    return position;
  } catch (error) {
    for (let size = MIN_SIZE; size <= MAX_SIZE; size += 2) {
      try {
        const position = readLines(lines, createStartPosition(size));
        // Up to three moves can be legal on another size by coincidence.
        if (position.moves.length > 3) return position;
      } catch {}
    }
    throw error;
  }
}

function removeRemarks(text: string): string {
  let rest = text.replace(COMMENT, PLACEHOLDER);
  // Brackets around the first moves enclose the game, not a variation.
  rest = rest.replace(BRACKETED_LINE, (line, moves: string, offset) =>
    moves.match(LONG_RUN) && !rest.slice(0, offset).match(SHORT_RUN) ? moves : line,
  );
  while (rest.match(BRACKETS)) rest = rest.replace(BRACKETS, PLACEHOLDER);
  return rest;
}

/** Put each board on a line of its own that starts with BOARD_PREFIX, and drop horizontal rules. */
function splitLines(text: string): string[] {
  return text
    .replace(RULE_ABOVE_BOARD, "")
    .replace(OBF_MARGINS, "")
    .replace(BOARD, (match, marks: string) =>
      marks.length > 15 && /[xobw]/i.test(marks)
        ? `${BOARD_PREFIX}${marks.replace(/\s/g, "")}\n${PLACEHOLDER}`
        : match.replace(marks, PLACEHOLDER),
    )
    .split("\n");
}

function readLines(lines: string[], start: Position): Position {
  let position = start;
  let followsBreak = true;
  for (const [index, line] of lines.entries()) {
    if (line[0] === BOARD_PREFIX) {
      const board = parseBoard(line, position);
      if (position !== start && board !== position) throw new ReaderError("several_games");
      position = board;
      continue;
    }
    followsBreak ||= !line.trim() || !position.turn || HEADING.test(line);
    const isLabelOfGame = HEADING.test(line) || LABELLED_MOVE.test(lines[index + 1] ?? "");
    const moves = extractMoves(
      line.replaceAll(PLACEHOLDER, "  "),
      position,
      !followsBreak,
      isLabelOfGame,
    );
    const count = countSquares(moves);
    if (followsBreak && !count) continue;
    const opensGame = position.lastMove && count > 1 && tryMoves(moves, start);
    if (opensGame && (followsBreak || !tryMoves(moves, position))) {
      throw new ReaderError("several_games");
    }
    position = readMoves(moves, position);
    followsBreak = false;
  }
  return position;
}
