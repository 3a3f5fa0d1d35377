import { getOpponent, type Position, type Side } from "../rules/position.ts";
import { generateReplies, getCorners } from "../rules/strategy.ts";
import type { SearchResult } from "../search/choose_move.ts";
import type { Localizer } from "./localizer.ts";

/** The first reason for the suggested move that is true of `position`. */
export function explainHint(
  localizer: Localizer,
  position: Position,
  { square, depth, margin }: SearchResult,
): string {
  const { legalMoves } = position;
  if (legalMoves.length === 1) return localizer.formatMessage("hint.only_move");
  if (margin !== null) {
    const key = margin > 0 ? "hint.wins" : margin < 0 ? "hint.loses" : "hint.draws";
    return localizer.formatMessage(key, { count: Math.abs(margin) });
  }
  if (getCorners(position).includes(square)) return localizer.formatMessage("hint.corner");
  const replyCounts = legalMoves.map((move) => generateReplies(position, move).length);
  const count = replyCounts[legalMoves.indexOf(square)];
  if (count === Math.min(...replyCounts) && count < Math.max(...replyCounts)) {
    const side = localizer.getSideName(getOpponent(position.turn as Side));
    return localizer.formatMessage("hint.fewest_replies", { side, count });
  }
  return localizer.formatMessage("hint.depth", { count: Math.max(depth, 1) });
}
