// Plain transcripts, such as "f5d6c3" or "1. F5 D6 2. C3".
import type { Position } from "./position.ts";
import { ReaderError } from "./reader_error.ts";

const SQUARE = /(?<name>[a-z]\d\d?(?!\d))/u;
const PASS = /(?<pass>pass(?:e[sd])?(?!\d)|p[as]|--+)/u;
const RESULT = /\d+[-–:]\d+(?![\d.])/u;
const MOVE_NUMBER = /\d+ ?[.):]/u;
const SEPARATOR = /[\p{P}\p{C}\s|+>→`]/u;
const INVALID = /(?<invalid>\S{1,12})/u;
const TOKEN = new RegExp(
  [SQUARE, PASS, RESULT, MOVE_NUMBER, SEPARATOR, INVALID].map(({ source }) => source).join("|"),
  "gu",
);

export function formatTranscript(position: Position): string {
  return position.moves.map((move) => position.formatSquare(move.square)).join("");
}

/** Play the moves in `text` from `start`. Throws a ReaderError for the first invalid move. */
export function readMoves(text: string, start: Position): Position {
  let position = start;
  let mayPass = start.followsPass;
  for (const { groups = {} } of text.toLowerCase().matchAll(TOKEN)) {
    const { name, pass, invalid } = groups;
    const number = position.moves.length + 1;
    if (invalid) throw new ReaderError("not_a_move", { number, text: invalid });
    if (pass && position.turn && !mayPass) {
      throw new ReaderError("cannot_pass", { number, side: position.turn });
    }
    if (pass) mayPass = false;
    if (!name) continue;
    position = playNamedMove(position, name);
    mayPass = position.followsPass;
  }
  return position;
}

/** Play the square called `name`. Throws a ReaderError if it is not a legal move. */
export function playNamedMove(position: Position, name: string): Position {
  const { size, moves } = position;
  const square = position.parseSquare(name);
  const values = { number: moves.length + 1, square: name };
  if (!position.turn) throw new ReaderError("after_the_end", { ...values, last: moves.length });
  if (square < 0) throw new ReaderError("off_the_board", { ...values, size });
  if (position.board[square] !== "-") throw new ReaderError("occupied", values);
  if (!position.isLegal(square)) throw new ReaderError("flips_nothing", values);
  return position.playMove(square);
}
