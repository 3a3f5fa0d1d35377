// A puzzle that the visitor plays to the end, against the solver's perfect defence.
import { type Position, parsePosition } from "../rules/position.ts";
import { readMoves } from "../rules/transcript.ts";
import { PendingOperation, SearchWorkerClient } from "../runtime/worker_client.ts";
import {
  describeLastMove,
  describePass,
  describeRejectedPick,
  describeScore,
  describeStep,
  describeWinner,
  joinSentences,
} from "./commentary.ts";
import { bindActions, queryElement, renderVerdict, setStatus, waitForTimeout } from "./dom.ts";
import { InteractiveBoard } from "./interactive_board.ts";
import { Localizer } from "./localizer.ts";
import type { PuzzleSetup } from "./puzzle_controller.ts";

const MOVE_DELAY_MILLISECONDS = 700;
const SOLUTION_DELAY_MILLISECONDS = 1400;
const SOLVER_TIMEOUT_MILLISECONDS = 60_000;

export class EndgameController {
  readonly #root: HTMLElement;
  readonly #localizer: Localizer;
  readonly #start: Position;
  readonly #board: InteractiveBoard;
  readonly #worker = new SearchWorkerClient();
  readonly #operation = new PendingOperation();
  #position: Position;

  constructor(root: HTMLElement, setup: PuzzleSetup) {
    this.#root = root;
    this.#localizer = new Localizer(setup);
    this.#start = this.#position = parsePosition(setup.position);
    this.#board = new InteractiveBoard(
      queryElement(root, ".surface"),
      this.#localizer,
      this.#start,
      (square, isConfirmed) => this.#pickSquare(square, isConfirmed),
    );
    bindActions(root, {
      retry: () => this.#restartPuzzle(),
      solution: () => this.#playSolution(setup.solution as string),
    });
    this.#renderPosition(this.#start, true);
  }

  #renderPosition(position: Position, acceptsMove = false): void {
    this.#position = position;
    this.#board.previewsMoves = acceptsMove;
    this.#board.renderView({ position, legal: acceptsMove });
  }

  #restartPuzzle(): void {
    this.#operation.renewSignal();
    this.#renderPosition(this.#start, true);
    renderVerdict(this.#root, null, this.#localizer.formatMessage("endgame.your_move"));
  }

  #pickSquare(square: number, isConfirmed: boolean): void {
    if (!this.#board.previewsMoves) return;
    const rejection = describeRejectedPick(this.#localizer, this.#position, square, isConfirmed);
    if (rejection) renderVerdict(this.#root, null, rejection);
    else this.#playMove(square);
  }

  /** Play the visitor's move and then, while it still wins, the defence. */
  async #playMove(square: number): Promise<void> {
    const signal = this.#operation.renewSignal();
    const [root, localizer] = [this.#root, this.#localizer];
    const name = this.#position.formatSquare(square);
    this.#renderPosition(this.#position.playMove(square));
    setStatus(root, describeLastMove(localizer, this.#position));
    do {
      const delay = waitForTimeout(MOVE_DELAY_MILLISECONDS);
      const solution = await this.#solvePosition(signal);
      if (signal.aborted) return;
      if (!solution) {
        const heading = localizer.formatMessage("board.failure");
        renderVerdict(root, null, localizer.formatMessage("board.reload"), heading);
        return;
      }
      if (solution.margin <= 0) {
        const key = solution.margin ? "endgame.loses" : "endgame.draws";
        const text = localizer.formatMessage(key, { square: name, count: -solution.margin });
        renderVerdict(root, false, text, localizer.formatMessage("endgame.win_lost"));
        return;
      }
      if (!this.#isDefenderTurn) break;
      await delay;
      if (signal.aborted) return;
      this.#renderPosition(this.#position.playMove(solution.square));
    } while (this.#isDefenderTurn);
    this.#announceTurn();
  }

  get #isDefenderTurn(): boolean {
    return this.#position.turn !== null && this.#position.turn !== this.#start.turn;
  }

  /** The mover's best square and the visitor's final margin; null if the solver fails. */
  async #solvePosition(signal: AbortSignal): Promise<{ square: number; margin: number } | null> {
    const { board, turn, margin } = this.#position;
    if (!turn) return { square: -1, margin: this.#start.turn === "X" ? margin : -margin };
    const exact = this.#position.countSquares("-");
    const level = {
      depth: exact,
      exact,
      discs_below: 0,
      milliseconds: SOLVER_TIMEOUT_MILLISECONDS,
    };
    const request = { board, turn, level, seed: 0 };
    const result = await this.#worker.runTask("chooseMove", request, signal);
    if (!result || result.margin === null) return null;
    return { square: result.square, margin: this.#isDefenderTurn ? -result.margin : result.margin };
  }

  #announceTurn(): void {
    const [position, localizer] = [this.#position, this.#localizer];
    if (!position.turn) {
      const text = joinSentences(
        describeWinner(localizer, position),
        describeScore(localizer, position),
      );
      renderVerdict(this.#root, true, text, localizer.formatMessage("endgame.solved"));
      return;
    }
    this.#renderPosition(position, true);
    const text = joinSentences(
      describeLastMove(localizer, position),
      describePass(localizer, position),
      localizer.formatMessage("endgame.your_move"),
    );
    renderVerdict(this.#root, null, text, localizer.formatMessage("endgame.still_winning"));
  }

  async #playSolution(moves: string): Promise<void> {
    const signal = this.#operation.renewSignal();
    renderVerdict(this.#root, null, "");
    for (const position of readMoves(moves, this.#start).history) {
      if (signal.aborted) return;
      const [heading, text] = describeStep(this.#localizer, position);
      this.#renderPosition(position);
      setStatus(this.#root, text, heading);
      await waitForTimeout(SOLUTION_DELAY_MILLISECONDS);
    }
  }
}
