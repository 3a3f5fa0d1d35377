// A game as the fragment of a URL: "moves=f5d6&size=8". docs/game.md specifies the format.
import {
  createStartPosition,
  MAX_SIZE,
  MIN_SIZE,
  type Position,
  parsePosition,
} from "./position.ts";
import { ReaderError } from "./reader_error.ts";
import { formatTranscript, readMoves } from "./transcript.ts";

export function isLink(fragment: string): boolean {
  return /(^|&)(moves|size|from)=/.test(fragment);
}

export function formatLink(position: Position): string {
  const { board, turn, size } = position.history[0];
  const isStandardStart = board === createStartPosition(size).board && turn === "X";
  const start = isStandardStart ? "" : `&from=${board}${turn ?? "X"}`;
  return `moves=${formatTranscript(position)}&size=${size}${start}`;
}

/** Throws a ReaderError if `link` is not a legal game. */
export function parseLink(link: string): Position {
  const fields = new URLSearchParams(link);
  const start = fields.get("from");
  const size = Number(fields.get("size") ?? (start ? Math.sqrt(start.length - 1) : 8));
  if (size % 2 !== 0 || size < MIN_SIZE || size > MAX_SIZE) {
    throw new ReaderError("invalid_size", { min: MIN_SIZE, max: MAX_SIZE });
  }
  if (start && !RegExp(`^[XO-]{${size * size}}[XO]$`).test(start)) {
    throw new ReaderError("invalid_start");
  }
  const position = start ? parsePosition(start) : createStartPosition(size);
  return readMoves(fields.get("moves") ?? "", position);
}

/** The fragment of the first URL in `text` that links to a game, if there is one. */
export function findLink(text: string): string | undefined {
  // The final word boundary leaves out a sentence's punctuation.
  return text.match(/(?<=#)[\w%+,&=.-]+\b/g)?.find(isLink);
}
