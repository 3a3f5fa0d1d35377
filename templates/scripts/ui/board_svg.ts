// A position as SVG: the browser's counterpart of engine/diagrams/board_svg.py.
// A square is 10 units wide, and a1 starts at the origin.
import type { Position, Side } from "../rules/position.ts";

export interface BoardView {
  position: Position;
  /** Whether to ring the legal moves. */
  legal?: boolean;
  /** A legal move to preview, with the discs that it would flip. */
  move?: number;
  marks?: readonly number[];
}

export function getBorderWidth(size: number): number {
  return 4 + Math.floor(size / 6);
}

export function getSideClass(side: Side | null): string {
  return side === "X" ? "black" : "white";
}

export function drawBoard({ position, legal, move, marks = [] }: BoardView): string {
  const { size, turn, lastMove } = position;
  const border = getBorderWidth(size);
  const width = 10 * size + 2 * border;
  const getPoint = (square: number, offset = 5) =>
    [square % size, Math.floor(square / size)].map((line) => 10 * line + offset);
  const formatPoint = (square: number, offset?: number) => getPoint(square, offset).join(" ");
  const drawCircles = (className: string, squares: number[], radius: number) => {
    const centres = squares.toSorted((a, b) => a - b).map((square) => getPoint(square));
    const circles = centres.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`);
    return circles.length ? `<g class="${className}">${circles.join("")}</g>` : "";
  };

  const moves = move === undefined ? [] : [move];
  const runs = moves.flatMap((square) =>
    position
      .findRunEnds(square)
      .filter((end) => position.board[end] === turn)
      .map((end) => `M${formatPoint(square)}L${formatPoint(end)}`),
  );
  const rings = legal ? position.legalMoves.filter((square) => square !== move) : [];
  const flips = moves.flatMap((square) => position.getFlips(square));
  const boxes = marks.map((square) => `M${formatPoint(square, 0.5)}h9v9h-9z`);
  const moverClass = `by-${getSideClass(turn)}`;
  return [
    `<svg class="board" viewBox="-${border} -${border} ${width} ${width}" aria-hidden="true">`,
    `<rect class="frame" x="-${border}" y="-${border}" width="${width}" height="${width}" rx="2"/>`,
    drawEmptyBoard(position, border),
    drawPath("runs", runs),
    drawCircles("black", position.getSquares("X"), 4),
    drawCircles("white", position.getSquares("O"), 4),
    drawCircles("legal", rings, 2),
    drawCircles(`move ${moverClass}`, moves, 3.4),
    drawCircles(`flips ${moverClass}`, flips, 1.6),
    drawPath("last", lastMove ? [`M${formatPoint(lastMove.square)}m0-2 2 2-2 2-2-2z`] : []),
    drawPath("marks", boxes),
    "</svg>",
  ].join("");
}

function drawEmptyBoard(position: Position, border: number): string {
  const length = 10 * position.size;
  const rulings = [];
  let coordinates = "";
  for (let line = 0; line < position.size; line++) {
    const [centre, letter] = [10 * line + 5, position.formatSquare(line)[0]];
    coordinates += `<text x="${centre}" y="-${border / 2}">${letter}</text>`;
    coordinates += `<text x="-${border / 2}" y="${centre}">${line + 1}</text>`;
    if (line) rulings.push(`M${10 * line} 0v${length}M0 ${10 * line}h${length}`);
  }
  return [
    `<rect class="felt" width="${length}" height="${length}"/>`,
    `<g class="coordinates" font-size="${(border * 7) / 10}">${coordinates}</g>`,
    drawPath("rulings", rulings),
  ].join("");
}

function drawPath(className: string, segments: string[]): string {
  return segments.length ? `<path class="${className}" d="${segments.join("")}"/>` : "";
}
