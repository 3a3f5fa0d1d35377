// One game between the visitor and the computer, or between two visitors.
import { createStartPosition, type Position, type Side } from "../rules/position.ts";
import type { GameResult } from "./statistics.ts";

const RATED_SIZE = 8;

export interface Match {
  position: Position;
  /** Null when two players share the board. */
  visitorSide: Side | null;
  /** Random, and assigned at the visitor's first move, so that a result is recorded once. */
  id: string;
  seconds: number;
  /** Whether it began here from the standard 8 × 8 start. */
  rated: boolean;
  /** Whether it had a hint or an undo. */
  assisted: boolean;
  /** The easiest level that has moved since the visitor's first move. */
  easiestLevel: string;
}

export function createMatch(position: Position, visitorSide: Side | null): Match {
  const rated = position.board === createStartPosition(RATED_SIZE).board && position.turn === "X";
  return { position, visitorSide, id: "", seconds: 0, rated, assisted: false, easiestLevel: "" };
}

export function isInProgress({ id, position }: Match): boolean {
  return Boolean(id && position.turn);
}

export function isVisitorTurn(match: Match): boolean {
  return isVisitorSide(match, match.position.turn);
}

export function isComputerTurn(match: Match): boolean {
  return match.position.turn !== null && !isVisitorTurn(match);
}

/** The position before the visitor's last move, across any passes. */
export function findUndoPosition(match: Match): Position | undefined {
  return match.position.moves.findLast((move) => isVisitorSide(match, move.side))?.before;
}

export function playVisitorMove(match: Match, square: number): void {
  // The level may still be changed after the computer's opening move, or after undoing every move.
  if (!findUndoPosition(match)) match.easiestLevel = "";
  match.id ||= Math.random().toString(36).slice(2);
  match.position = match.position.playMove(square);
}

/** `levelNames` runs from the weakest level to the strongest. */
export function playComputerMove(
  match: Match,
  square: number,
  level: string,
  levelNames: readonly string[],
): void {
  const usedLevels = [level, match.easiestLevel];
  match.easiestLevel = levelNames.find((name) => usedLevels.includes(name)) ?? level;
  match.position = match.position.playMove(square);
}

/** The result of a finished game that counts in the statistics. */
export function getResult(match: Match): GameResult | null {
  const { position, visitorSide, id, seconds } = match;
  if (position.turn || position.size !== RATED_SIZE || !visitorSide || !match.rated) return null;
  const won = visitorSide === "X" ? position.margin > 0 : position.margin < 0;
  return { id, level: match.easiestLevel, won, seconds, helped: match.assisted };
}

function isVisitorSide({ visitorSide }: Match, side: Side | null): boolean {
  return side !== null && (visitorSide === null || visitorSide === side);
}
