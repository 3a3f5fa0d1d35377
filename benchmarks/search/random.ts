/** Seeded random choices and positions. */

import { createStartPosition, type Position } from "../../templates/scripts/rules/position.ts";
import { getSeededRandom } from "../../templates/scripts/search/hash.ts";

/** Returns numbers in [0, 1). */
export type RandomSource = () => number;

export function createRandomSource(seed: number): RandomSource {
  let index = 0;
  return () => getSeededRandom(seed, index++);
}

export function chooseRandomItem<Item>(items: Item[], getRandom: RandomSource): Item {
  return items[Math.floor(getRandom() * items.length)];
}

/** An unfinished position after `moveCount` random moves. */
export function playRandomMoves(moveCount: number, getRandom: RandomSource, size = 8): Position {
  let position = createStartPosition(size);
  while (position.moves.length < moveCount) {
    position = position.playMove(chooseRandomItem(position.legalMoves, getRandom));
    if (!position.turn) position = createStartPosition(size);
  }
  return position;
}
