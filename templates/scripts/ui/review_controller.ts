// The review of one game. It shows a board of its own in place of the widget's, and has no access
// to storage, so it cannot change the saved game.
import type { Position, Side } from "../rules/position.ts";
import { PendingOperation, SearchWorkerClient } from "../runtime/worker_client.ts";
import type { AnalysisResult } from "../search/analyse_move.ts";
import {
  computeEvaluations,
  computeLoss,
  findMistakes,
  getMoveTimeLimit,
  type Mistake,
} from "../state/review.ts";
import { createStepView } from "./board.ts";
import { describeRejectedPick, describeStep } from "./commentary.ts";
import {
  bindActions,
  bindKeys,
  queryElement,
  renderCounts,
  renderVerdict,
  revealElement,
  setStatus,
  setVisible,
} from "./dom.ts";
import { InteractiveBoard } from "./interactive_board.ts";
import { type Catalog, Localizer } from "./localizer.ts";
import { ReviewPanel } from "./review_panel.ts";

/** For a move in a position that the review has already solved in far less time. */
const RETRY_SOLVE_MILLISECONDS = 5000;

export interface ReviewOptions {
  root: HTMLElement;
  catalog: Catalog;
  final: Position;
  /** Whose mistakes to list; null for both sides'. */
  side: Side | null;
  /** Called when the visitor steps to another move. */
  onStep?: (ply: number) => void;
  /** Called when the visitor presses Close. The widget then calls `disposeReview`. */
  onClose: () => void;
}

export class ReviewController {
  /** For the widget to bind too, so that they work wherever its own keys do. */
  readonly stepKeys = {
    arrowleft: () => this.#stepToPly(Math.max(this.#ply - 1, 0)),
    arrowright: () => this.#stepToPly(Math.min(this.#ply + 1, this.#options.final.moves.length)),
  };
  readonly #options: ReviewOptions;
  readonly #localizer: Localizer;
  readonly #panel: ReviewPanel;
  readonly #board: InteractiveBoard;
  readonly #widgetSurface: HTMLElement;
  readonly #surface: HTMLElement;
  readonly #worker = new SearchWorkerClient();
  readonly #analysis = new AbortController();
  readonly #listeners = new AbortController();
  readonly #verdict = new PendingOperation();
  readonly #analyses: AnalysisResult[] = [];
  #mistakes: Mistake[] = [];
  #retriedMistake: Mistake | null = null;
  #ply = 0;

  constructor(options: ReviewOptions) {
    const { root, final } = options;
    this.#options = options;
    this.#localizer = new Localizer(options.catalog);
    this.#panel = new ReviewPanel(queryElement(root, ".review"), this.#localizer, final);
    this.#widgetSurface = queryElement(root, ".surface");
    this.#surface = this.#widgetSurface.cloneNode() as HTMLElement;
    this.#surface.innerHTML = "<svg></svg>";
    this.#widgetSurface.replaceWith(this.#surface);
    this.#board = new InteractiveBoard(this.#surface, this.#localizer, final, (...pick) =>
      this.#pickSquare(...pick),
    );
    this.#bindControls();
    this.#setOpen(true);
    this.#stepToPly(final.moves.length);
    this.#panel.region.focus();
    this.#analyseGame();
  }

  showPly(ply: number): void {
    const { root, final } = this.#options;
    const position = final.history[ply];
    this.#verdict.renewSignal();
    this.#ply = ply;
    this.#retriedMistake = null;
    this.#board.previewsMoves = false;
    this.#board.renderView(createStepView(position));
    renderCounts(root, position);
    const [heading, text] = describeStep(this.#localizer, position);
    setStatus(root, text, heading);
    this.#renderGraph();
  }

  disposeReview(): void {
    const { root } = this.#options;
    const hadFocus = [this.#panel.region, this.#surface].some((element) =>
      element.matches(":focus-within"),
    );
    this.#listeners.abort();
    this.#analysis.abort();
    this.#verdict.renewSignal();
    this.#worker.terminateIdleWorker();
    this.#surface.replaceWith(this.#widgetSurface);
    this.#setOpen(false);
    if (hadFocus) root.focus({ preventScroll: true });
  }

  #setOpen(isOpen: boolean): void {
    this.#options.root.classList.toggle("reviewing", isOpen);
    setVisible(this.#options.root, ".review", isOpen);
  }

  #bindControls(): void {
    const { region, slider } = this.#panel;
    const { signal } = this.#listeners;
    const handlers = { cancel: () => this.#analysis.abort(), close: this.#options.onClose };
    bindActions(region, handlers, signal);
    const moveCount = this.#options.final.moves.length;
    bindKeys(region, this.stepKeys, signal);
    slider.addEventListener("input", () => this.#stepToPly(slider.valueAsNumber), { signal });
    const graph = queryElement(region, ".graph");
    const stepToPointer = ({ clientX, buttons, type }: MouseEvent) => {
      if (type !== "click" && !buttons) return;
      const { left, width } = graph.getBoundingClientRect();
      const fraction = Math.min(Math.max((clientX - left) / width, 0), 1);
      this.#stepToPly(Math.round(fraction * moveCount));
      slider.focus({ preventScroll: true });
    };
    graph.addEventListener("click", stepToPointer, { signal });
    graph.addEventListener("pointermove", stepToPointer, { signal });
  }

  #stepToPly(ply: number): void {
    this.#options.onStep?.(ply);
    this.showPly(ply);
  }

  #renderGraph(): void {
    const evaluations = computeEvaluations(this.#options.final, this.#analyses);
    this.#panel.renderGraph(evaluations, this.#ply, this.#mistakes);
  }

  #analyseMove(position: Position, square: number, signal: AbortSignal, mustSolve = false) {
    const milliseconds = mustSolve
      ? RETRY_SOLVE_MILLISECONDS
      : getMoveTimeLimit(position, this.#options.final.moves.length);
    const request = { board: position.board, turn: position.turn as Side, square, milliseconds };
    return this.#worker.runTask("analyseMove", request, signal);
  }

  async #analyseGame(): Promise<void> {
    const { final, side } = this.#options;
    const { signal } = this.#analysis;
    this.#panel.renderTable([]);
    for (const { before, square } of final.moves) {
      this.#panel.renderProgress(this.#analyses.length);
      const analysis = await this.#analyseMove(before, square, signal);
      if (this.#listeners.signal.aborted) return;
      if (!analysis) break;
      this.#analyses.push(analysis);
      this.#renderGraph();
    }
    this.#mistakes = findMistakes(final, this.#analyses, side);
    let key = this.#mistakes.length ? "review.mistakes" : "review.no_mistakes";
    if (this.#analyses.length < final.moves.length) {
      key = signal.aborted ? "review.cancelled" : "board.failure";
    }
    this.#renderGraph();
    this.#panel.renderTable(computeEvaluations(final, this.#analyses));
    this.#panel.renderSummary(this.#localizer.formatMessage(key), this.#mistakes, (mistake) =>
      this.#retryMistake(mistake),
    );
  }

  #retryMistake(mistake: Mistake): void {
    const { before, square } = mistake.move;
    this.#stepToPly(mistake.number - 1);
    this.#retriedMistake = mistake;
    this.#board.previewsMoves = true;
    this.#board.renderView({ position: before, legal: true });
    const prompt = this.#localizer.formatMessage("review.retry_prompt", {
      side: this.#localizer.getSideName(mistake.move.side),
      square: before.formatSquare(square),
    });
    const heading = this.#localizer.formatMessage("move.number", { number: mistake.number });
    revealElement(setStatus(this.#options.root, prompt, heading));
    revealElement(this.#surface);
    this.#board.focusCursor();
  }

  async #pickSquare(square: number, isConfirmed: boolean): Promise<void> {
    const mistake = this.#retriedMistake;
    if (!mistake) return;
    const [{ root }, localizer] = [this.#options, this.#localizer];
    const position = mistake.move.before;
    const signal = this.#verdict.renewSignal();
    const rejection = describeRejectedPick(localizer, position, square, isConfirmed);
    if (rejection) return renderVerdict(root, null, rejection);

    this.#board.renderView({ position, legal: true, move: square, marks: [square] });
    // The two moves that the review has named keep the values that it gave them.
    let analysis: AnalysisResult | null = mistake.analysis;
    if (square === analysis.bestSquare) analysis = { ...analysis, playedValue: analysis.bestValue };
    else if (square !== mistake.move.square) {
      analysis = await this.#analyseMove(position, square, signal, analysis.exact);
    }
    if (signal.aborted) return;
    if (!analysis) return renderVerdict(root, null, localizer.formatMessage("board.failure"));

    const loss = computeLoss(analysis);
    const values = {
      square: position.formatSquare(square),
      played: position.formatSquare(mistake.move.square),
    };
    // A second estimate may rank the moves differently from the one that named the best move.
    const isBest = analysis.exact || square === mistake.analysis.bestSquare;
    const praiseKey = isBest ? "review.best" : "review.near_best";
    const comparisonKey = loss < mistake.loss ? "review.better" : "review.no_better";
    const heading = localizer.formatMessage(loss ? comparisonKey : praiseKey, values);
    renderVerdict(root, !loss, loss ? this.#panel.describeLoss(analysis, loss) : "", heading);
  }
}
