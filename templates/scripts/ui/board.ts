// The board on screen: an SVG drawing under an ARIA grid.
import type { Position, Side } from "../rules/position.ts";
import { type BoardView, drawBoard, getBorderWidth, getSideClass } from "./board_svg.ts";
import { createElement, queryElement, queryElements } from "./dom.ts";
import type { Localizer } from "./localizer.ts";

const FLIP_MILLISECONDS = 400;
const FLIP_STAGGER_MILLISECONDS = 50;

/** The view of a position in a replayed game, with its last move's flips marked. */
export function createStepView(position: Position): BoardView {
  return { position, marks: position.lastMove?.flips.toSorted((a, b) => a - b) };
}

export class Board {
  readonly grid: HTMLElement;
  protected cells: HTMLElement[] = [];
  protected view: BoardView;
  readonly #surface: HTMLElement;
  readonly #localizer: Localizer;
  #lastMoveTime = -Infinity;

  /** `surface` holds an SVG drawing, which each render replaces. */
  constructor(surface: HTMLElement, localizer: Localizer, position: Position) {
    this.#surface = surface;
    this.#localizer = localizer;
    this.view = { position };
    const ariaLabel = localizer.formatMessage("board.label");
    this.grid = surface.appendChild(createElement("div", { role: "grid", ariaLabel }));
  }

  renderView(view: BoardView): void {
    const { position } = view;
    if (position !== this.view.position) {
      const isNextMove = position.lastMove?.before === this.view.position;
      this.#lastMoveTime = isNextMove ? performance.now() : -Infinity;
    }
    this.view = view;
    if (this.cells.length !== position.board.length) this.createCells(position.size);
    this.cells.forEach((cell, square) => {
      const disc = position.board[square];
      const isLegal = Boolean(view.legal) && position.isLegal(square);
      const key = isLegal ? "board.legal" : disc === "-" ? "board.empty" : "board.disc";
      cell.toggleAttribute("data-legal", isLegal);
      cell.ariaLabel = this.#localizer.formatMessage(key, {
        square: position.formatSquare(square),
        side: this.#localizer.getSideName(disc as Side),
      });
    });
    this.drawView(view);
  }

  protected createCells(size: number): void {
    const border = getBorderWidth(size);
    this.grid.style.inset = `${(100 * border) / (10 * size + 2 * border)}%`;
    const row = `<div role="row">${'<div role="gridcell"></div>'.repeat(size)}</div>`;
    this.grid.innerHTML = row.repeat(size);
    this.cells = queryElements(this.grid, "[role=gridcell]");
  }

  protected drawView(view: BoardView): void {
    queryElement(this.#surface, "svg").outerHTML = drawBoard(view);
    this.#animateFlips(view.position);
  }

  /** A preview may redraw the board during a flip, so each animation resumes at its offset. */
  #animateFlips(position: Position): void {
    const { lastMove, size } = position;
    const elapsed = performance.now() - this.#lastMoveTime;
    if (!lastMove || elapsed > FLIP_MILLISECONDS + FLIP_STAGGER_MILLISECONDS * size) return;
    const circles = queryElements(this.#surface, `.${getSideClass(lastMove.side)} circle`);
    const discs = position.getSquares(lastMove.side);
    for (const square of lastMove.flips) {
      const columnDistance = Math.abs((square % size) - (lastMove.square % size));
      const distance = columnDistance || Math.abs(square - lastMove.square) / size;
      const circle = circles[discs.indexOf(square)];
      circle.classList.add("turning");
      circle.style.animationDelay = `${FLIP_STAGGER_MILLISECONDS * distance - elapsed}ms`;
    }
  }
}
