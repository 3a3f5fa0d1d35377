// Written boards, and PGN, GGF and SGF records reduced to a start position and plain moves.
import { createStartPosition, MAX_SIZE, MIN_SIZE, Position, type Side } from "./position.ts";
import { ReaderError } from "./reader_error.ts";

interface GameRecord {
  readonly moves: string;
  readonly start?: Position;
}

const FEN = /^\s*((?:[pP\d]+\/){3,}[pP\d]+)\s+([bw])\b.*/;
const SGF_SIGN = /\(\s*;[^()]*?(?:GM|FF)\[\d+\]/;
const SGF_TOKEN = /([A-Za-z]+)\s*((?:\[(?:[^\]\\]|\\.)*\]\s*)+)|[()]/gs;
const GGF_SIGN = /\(;\s*GM\[/;
const GGF_TOKEN = /(\w+)(\[[^\]]*\])|[()]/g;
const PGN_SIGN = /^\s*\[\s*(?:\w+\s+["“„]|(?:black|white) (?!to |resign|wins|won|pass))/im;
const PGN_TOKEN = /\{[^}]*\}|;.*|^%.*|\[\s*(\w+)\s+(?:["“„](.*?)["”“]\s*|[^[\]\n]+)\]/gm;
const PGN_GAME_AFTER_RESULT = /\s(?:\*|[\d/⁄]+[-–][\d/⁄]+)\s+(?:1\.\s*)?[a-z]\d/i;

/** Parse a mark for each square, then the side to move. A diagram of `current` may omit the side. */
export function parseBoard(text: string, current?: Position): Position {
  const marks = text
    .replace(FEN, (_, rows: string, side) => {
      const cells = rows.split("/").reverse().join();
      return (
        cells.replace(/\d+|p/gi, (cell) => ({ p: "X", P: "O" })[cell] ?? "-".repeat(+cell)) + side
      );
    })
    .toUpperCase()
    .replace(/;.*|LACK|HITE|TO ?(?:MOVE|PLAY)|[^-.*A-Z]/g, "")
    .replace(/[*B]/g, "X")
    .replaceAll("W", "O")
    .replaceAll(".", "-");
  const size = Math.floor(Math.sqrt(marks.length));
  const [board, side] = [marks.slice(0, size * size), marks.slice(size * size)];
  if (current?.lastMove && board === current.board) return current;
  if (!/^[-XO]+ [XO]$/.test(`${board} ${side}`)) throw new ReaderError("invalid_start");
  checkSize(size);
  return new Position(board, side as Side);
}

function checkSize(size: number): number {
  if (size % 2 === 0 && size >= MIN_SIZE && size <= MAX_SIZE) return size;
  throw new ReaderError("invalid_size", { min: MIN_SIZE, max: MAX_SIZE });
}

/** Text that is not a record is returned as it is. */
export function unwrapRecord(text: string): GameRecord {
  if (SGF_SIGN.test(text)) return unwrapProperties(text, SGF_SIGN, SGF_TOKEN);
  if (GGF_SIGN.test(text)) return unwrapProperties(text, GGF_SIGN, GGF_TOKEN);
  if (PGN_SIGN.test(text)) return unwrapPgn(text);
  return FEN.test(text) ? { moves: "", start: parseBoard(text) } : { moves: text };
}

function unwrapPgn(text: string): GameRecord {
  let start: Position | undefined;
  const tagMark = "\0";
  const untagged = text.replace(PGN_TOKEN, (_, name, value) => {
    if (name?.toUpperCase() === "FEN") start = parseBoard(value ?? "");
    return name ? tagMark : " ";
  });
  const [title, ...parts] = untagged.split(tagMark);
  const moves = (parts.pop() ?? "").replace(/\s+/g, " ");
  if (parts.join("").trim() || PGN_GAME_AFTER_RESULT.test(moves)) {
    throw new ReaderError("several_games");
  }
  return { moves: `${title}\n\n${moves}`, start };
}

/** The main line is what precedes the first closing bracket. */
function unwrapProperties(text: string, sign: RegExp, token: RegExp): GameRecord {
  const properties: Record<string, string> = {};
  const moves = [];
  let [depth, isMainLine] = [0, true];
  for (const [match, name, values] of text.slice(text.search(sign)).matchAll(token)) {
    if (match === "(") depth++;
    if (match === ")") [depth, isMainLine] = [depth - 1, false];
    if (name === "GM" && !isMainLine) throw new ReaderError("several_games");
    if (!name || !isMainLine) continue;
    const value = values.trim().slice(1, -1);
    if (name === "B" || name === "W") {
      properties.PL ??= name;
      moves.push(/^(?:|tt|p[as]|pass)(?:\/|$)/i.test(value) ? "--" : convertPoint(value));
    } else properties[name] = value;
  }
  const { GM = "2", TY = "", SZ = TY.match(/\d+/)?.[0] ?? "8", BO, PL } = properties;
  if (depth || !/^(?:2|othello|reversi)$/i.test(GM) || TY.includes("a")) {
    throw new ReaderError("invalid_record");
  }
  const standard = createStartPosition(checkSize(+SZ));
  const board = [...standard.board];
  for (const [name, mark] of Object.entries({ AB: "X", AW: "O", AE: "-" })) {
    for (const rectangle of properties[name]?.split(/\]\s*\[/) ?? []) {
      const corners = rectangle
        .split(":")
        .map((point) => standard.parseSquare(convertPoint(point)));
      const [first, last = first] = corners;
      for (let square = first; square <= last; square++) {
        const column = square % +SZ;
        if (column >= first % +SZ && column <= last % +SZ) board[square] = mark;
      }
    }
  }
  return { moves: moves.join(" "), start: parseBoard(BO ?? board.join("") + (PL ?? "B")) };
}

/** SGF may write f5 as "fe", and GGF follows a move with "/" and its evaluation. */
function convertPoint(value: string): string {
  const point = value.split("/")[0].toLowerCase();
  return /^[a-z]{2}$/.test(point) ? point[0] + (Number.parseInt(point[1], 36) - 9) : point;
}
