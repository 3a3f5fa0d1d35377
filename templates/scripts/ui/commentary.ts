// Sentences about moves, passes, results and invalid input.
import { getOpponent, type Position, type Side } from "../rules/position.ts";
import type { ReaderError } from "../rules/reader_error.ts";
import type { Localizer } from "./localizer.ts";

export function joinSentences(...sentences: (string | false)[]): string {
  return sentences.filter(Boolean).join(" ");
}

export function describeLastMove(localizer: Localizer, position: Position): string {
  const move = position.lastMove;
  if (!move) return "";
  return localizer.formatMessage("move.played", {
    side: localizer.getSideName(move.side),
    square: position.formatSquare(move.square),
    count: move.flips.length,
  });
}

export function describeTurn(localizer: Localizer, turn: Side): string {
  return localizer.formatMessage("move.turn", { side: localizer.getSideName(turn) });
}

export function describePass(localizer: Localizer, { followsPass, turn }: Position): string {
  if (!followsPass || !turn) return "";
  return localizer.formatMessage("move.pass", { side: localizer.getSideName(getOpponent(turn)) });
}

/** `position` is finished. */
export function describeWinner(localizer: Localizer, { margin }: Position): string {
  const side = localizer.getSideName(margin > 0 ? "X" : "O");
  return localizer.formatMessage(margin ? "result.win" : "result.draw", { side });
}

/** `position` is finished. */
export function describeScore(localizer: Localizer, position: Position): string {
  const { board, margin } = position;
  return joinSentences(
    board.includes("-") && localizer.formatMessage("result.blocked"),
    localizer.formatMessage("result.discs", {
      black: localizer.getSideName("X"),
      white: localizer.getSideName("O"),
      count: position.countSquares("X"),
      white_count: position.countSquares("O"),
    }),
    localizer.formatMessage("result.score", {
      black_score: (board.length + margin) / 2,
      white_score: (board.length - margin) / 2,
    }),
  );
}

/** The heading and the text that describe a position while stepping through a game. */
export function describeStep(localizer: Localizer, position: Position): [string, string] {
  const number = position.moves.length;
  const next = position.turn
    ? describePass(localizer, position) || describeTurn(localizer, position.turn)
    : joinSentences(describeWinner(localizer, position), describeScore(localizer, position));
  return [
    localizer.formatMessage(number ? "move.number" : "move.start", { number }),
    joinSentences(describeLastMove(localizer, position), next),
  ];
}

/** Why `square` is illegal; empty if it is legal. */
export function describeObstacle(localizer: Localizer, position: Position, square: number): string {
  const obstacle = position.findObstacle(square);
  if (!obstacle || !position.turn) return "";
  return localizer.formatMessage(`obstacle.${obstacle.replaceAll("-", "_")}`, {
    square: position.formatSquare(square),
    player: localizer.getSideName(position.turn),
    opponent: localizer.getSideName(getOpponent(position.turn)),
  });
}

/** Why picking `square` plays no move yet: it is illegal, or needs a second tap. Else empty. */
export function describeRejectedPick(
  localizer: Localizer,
  position: Position,
  square: number,
  isConfirmed: boolean,
): string {
  const values = { square: position.formatSquare(square) };
  const request = isConfirmed ? "" : localizer.formatMessage("board.tap_again", values);
  return describeObstacle(localizer, position, square) || request;
}

export function describeReaderError(localizer: Localizer, { key, values }: ReaderError): string {
  const side = localizer.getSideName(values.side as Side);
  return localizer.formatMessage(`reader.${key}`, { ...values, side });
}

export function formatDuration(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
