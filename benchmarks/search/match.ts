import type { Position } from "../../templates/scripts/rules/position.ts";
import { playRandomMoves, type RandomSource } from "./random.ts";

/** Returns the square to play. */
export type Player = (position: Position) => number | Promise<number>;

const OPENING_LENGTH = 6;

/** Play each random opening with both colours, and return `player`'s margin in each game. */
export async function playMatch(
  player: Player,
  opponent: Player,
  gameCount: number,
  getRandom: RandomSource,
): Promise<number[]> {
  const margins = [];
  while (margins.length < gameCount) {
    const opening = playRandomMoves(OPENING_LENGTH, getRandom);
    for (const side of ["X", "O"]) {
      let position = opening;
      while (position.turn) {
        position = position.playMove(await (position.turn === side ? player : opponent)(position));
      }
      margins.push(side === "X" ? position.margin : -position.margin);
    }
  }
  return margins;
}
