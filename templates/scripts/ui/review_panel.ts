// The review's region: progress, the graph and its text equivalent, and the costliest moves.
import type { Position } from "../rules/position.ts";
import type { AnalysisResult } from "../search/analyse_move.ts";
import { type Evaluation, findReason, type Mistake } from "../state/review.ts";
import { joinSentences } from "./commentary.ts";
import { createButton, createElement, queryElement, setFields, setVisible } from "./dom.ts";
import type { Localizer } from "./localizer.ts";
import { computeRange, drawGraph } from "./review_graph.ts";

type Evaluations = readonly (Evaluation | null)[];

export class ReviewPanel {
  readonly region: HTMLElement;
  readonly slider: HTMLInputElement;
  readonly #localizer: Localizer;
  readonly #final: Position;

  constructor(region: HTMLElement, localizer: Localizer, final: Position) {
    this.region = region;
    this.#localizer = localizer;
    this.#final = final;
    this.slider = queryElement(region, "input");
    this.slider.max = `${final.moves.length}`;
    this.renderSummary("", [], () => {});
  }

  renderProgress(analysedCount: number): void {
    const progress = queryElement<HTMLProgressElement>(this.region, "progress");
    progress.value = analysedCount / this.#final.moves.length;
    setVisible(this.region, ".progress", true);
  }

  renderGraph(evaluations: Evaluations, ply: number, mistakes: readonly Mistake[]): void {
    const mistakePlies = mistakes.map(({ number }) => number);
    queryElement(this.region, ".graph svg").innerHTML = drawGraph(evaluations, ply, mistakePlies);
    const margin = computeRange(evaluations);
    const evaluation = this.#describeEvaluation(evaluations[ply]);
    setFields(this.region, {
      top: this.#describeEvaluation({ margin, exact: true }),
      bottom: this.#describeEvaluation({ margin: -margin, exact: true }),
      evaluation,
    });
    this.slider.value = `${ply}`;
    const step = this.#localizer.formatMessage(ply ? "move.number" : "move.start", { number: ply });
    this.slider.ariaValueText = joinSentences(step, evaluation);
  }

  renderTable(evaluations: Evaluations): void {
    const rows = this.#final.moves.map(({ square }, index) => {
      const texts = [
        `${index + 1}. ${this.#final.formatSquare(square)}`,
        this.#describeEvaluation(evaluations[index + 1]),
      ];
      return createElement("tr", {}, ...texts.map((text) => createElement("td", {}, text)));
    });
    queryElement(this.region, "tbody").replaceChildren(...rows);
  }

  /** Replaces the progress bar. */
  renderSummary(text: string, mistakes: readonly Mistake[], onRetry: (mistake: Mistake) => void) {
    // The Cancel button is about to be hidden.
    if (this.region.querySelector(".progress:focus-within")) this.region.focus();
    setVisible(this.region, ".progress", false);
    setFields(this.region, { summary: text });
    const items = mistakes.map((mistake) => {
      const label = this.#localizer.formatMessage("review.retry");
      const button = createButton(label, () => onRetry(mistake));
      return createElement("li", {}, this.#describeMistake(mistake), button);
    });
    queryElement(this.region, "ol").replaceChildren(...items);
  }

  /** How many discs a move loses, marked as an estimate unless `analysis` is exact. */
  describeLoss(analysis: AnalysisResult, count: number): string {
    const key = analysis.exact ? "review.exact_loss" : "review.estimated_loss";
    return this.#localizer.formatMessage(key, { count });
  }

  #describeMistake({ move, number, analysis, loss }: Mistake): HTMLElement {
    const localizer = this.#localizer;
    const { before, square } = move;
    const reason = findReason(before, square, analysis.bestSquare);
    const text = joinSentences(
      localizer.formatMessage("review.mistake", {
        side: localizer.getSideName(move.side),
        square: before.formatSquare(square),
      }),
      this.describeLoss(analysis, loss),
      reason !== null && localizer.formatMessage(`review.${reason.key}`, reason.values),
      // Last, so that the loss and the reason cannot be read as the better move's.
      localizer.formatMessage("review.alternative", {
        square: before.formatSquare(analysis.bestSquare),
      }),
    );
    const heading = createElement("b", {}, localizer.formatMessage("move.number", { number }));
    const lesson = reason && this.region.querySelector(`[hidden] [data-lesson=${reason.lesson}]`);
    return createElement("p", {}, heading, ` ${text} `, lesson?.cloneNode(true) ?? "");
  }

  #describeEvaluation(evaluation: Evaluation | null): string {
    if (!evaluation) return "";
    const { margin, exact } = evaluation;
    const value = this.#localizer.formatMessage(margin ? "review.lead" : "review.even", {
      side: this.#localizer.getSideName(margin > 0 ? "X" : "O"),
      count: Math.abs(margin),
    });
    return exact ? value : this.#localizer.formatMessage("review.estimate", { value });
  }
}
