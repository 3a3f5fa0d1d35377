// A one-move puzzle: the visitor picks a square, and reads the verdict computed at build time.
import { parsePosition } from "../rules/position.ts";
import { describeObstacle, joinSentences } from "./commentary.ts";
import { queryElement, renderVerdict } from "./dom.ts";
import { InteractiveBoard } from "./interactive_board.ts";
import { type Catalog, Localizer } from "./localizer.ts";

export interface PuzzleSetup extends Catalog {
  position: string;
  /** Whether to ring the legal moves. */
  legal: boolean;
  answers: string[];
  /** By square name. */
  verdicts: Record<string, string>;
  /** A winning line, for a puzzle that is played to the end. */
  solution?: string;
}

export function mountPuzzle(root: HTMLElement, setup: PuzzleSetup): void {
  const { legal, answers, verdicts } = setup;
  const localizer = new Localizer(setup);
  const position = parsePosition(setup.position);
  const surface = queryElement(root, ".surface");
  const board = new InteractiveBoard(surface, localizer, position, (square, isConfirmed) => {
    const name = position.formatSquare(square);
    const move = isConfirmed && position.isLegal(square) ? square : undefined;
    board.renderView({ position, legal, move, marks: [square] });
    if (!isConfirmed) {
      renderVerdict(root, null, localizer.formatMessage("puzzle.tap_again", { square: name }));
      return;
    }
    const isCorrect = answers.includes(name);
    const text = joinSentences(describeObstacle(localizer, position, square), verdicts[name]);
    const heading = localizer.formatMessage(isCorrect ? "puzzle.right" : "puzzle.wrong");
    renderVerdict(root, isCorrect, text, heading);
  });
  board.renderView({ position, legal });
}
