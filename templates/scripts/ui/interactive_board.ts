// A board whose squares can be picked by mouse, by touch and by keyboard.
import type { Position } from "../rules/position.ts";
import { Board } from "./board.ts";
import type { BoardView } from "./board_svg.ts";
import { bindKeys } from "./dom.ts";
import type { Localizer } from "./localizer.ts";

/** `isConfirmed` is false for the first of the two taps that a small square needs. */
export type PickListener = (square: number, isConfirmed: boolean) => void;

const NO_SQUARE = -1;
const MIN_TAP_PIXELS = 24;

export class InteractiveBoard extends Board {
  /** Whether pointing at a legal move shows what it would flip. */
  previewsMoves = false;
  /** For the widget to bind on an element of its choice. */
  readonly arrowKeys = {
    arrowup: () => this.#moveCursor(-1, 0),
    arrowdown: () => this.#moveCursor(1, 0),
    arrowleft: () => this.#moveCursor(0, -1),
    arrowright: () => this.#moveCursor(0, 1),
  };
  /** The grid's one tab stop. */
  #cursor = 0;
  #touchedSquare = NO_SQUARE;
  /** The square that one more tap will pick. */
  #selectedSquare = NO_SQUARE;
  /** The square under the mouse, a finger or the focus. */
  #pointedSquare = NO_SQUARE;

  constructor(
    surface: HTMLElement,
    localizer: Localizer,
    position: Position,
    onPick: PickListener,
  ) {
    super(surface, localizer, position);
    this.#bindTouch(onPick);
    this.#bindMouse(onPick);
    this.#bindKeyboard(onPick);
  }

  override renderView(view: BoardView): void {
    this.#selectedSquare = NO_SQUARE;
    super.renderView(view);
    if (view.move === undefined) this.#previewSquare(this.#pointedSquare);
  }

  focusCursor(): void {
    this.cells[this.#cursor].focus();
  }

  /** Move the focus to `square`, if the visitor is using the keyboard on the board. */
  suggestSquare(square: number): void {
    if (this.grid.querySelector(":focus-visible")) this.cells[square].focus();
  }

  protected override createCells(size: number): void {
    const hadFocus = this.grid.matches(":focus-within");
    super.createCells(size);
    for (const cell of this.cells) cell.tabIndex = -1;
    this.#cursor = (size / 2 - 1) * (size + 1);
    this.#setCursor(this.#cursor);
    if (hadFocus) this.focusCursor();
  }

  #bindTouch(onPick: PickListener): void {
    const { grid } = this;
    const findSquareAt = ({ clientX, clientY }: PointerEvent) =>
      this.#findSquare(document.elementFromPoint(clientX, clientY));
    grid.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse") return;
      this.#touchedSquare = event.isPrimary ? findSquareAt(event) : NO_SQUARE;
      this.#previewSquare(this.#touchedSquare);
    });
    grid.addEventListener("pointermove", (event) => {
      const square = this.#touchedSquare;
      if (square !== NO_SQUARE && findSquareAt(event) !== square) this.#releasePointer();
    });
    grid.addEventListener("pointercancel", () => this.#releasePointer());
    // A long press fires no click, so a touch is picked here instead.
    grid.addEventListener("touchend", (event) => {
      if (event.cancelable) event.preventDefault();
      const square = this.#touchedSquare;
      this.#releasePointer();
      if (square === NO_SQUARE) return;
      const isLarge = grid.clientWidth / this.view.position.size >= MIN_TAP_PIXELS;
      const isConfirmed = isLarge || square === this.#selectedSquare;
      onPick(square, isConfirmed);
      this.#selectedSquare = isConfirmed ? NO_SQUARE : square;
      this.#previewSquare(NO_SQUARE);
    });
    grid.addEventListener("contextmenu", (event) => {
      if (this.#touchedSquare !== NO_SQUARE) event.preventDefault();
    });
  }

  #bindMouse(onPick: PickListener): void {
    const { grid } = this;
    grid.addEventListener("click", ({ target }) => {
      const square = this.#findSquare(target);
      if (square !== NO_SQUARE) onPick(square, true);
    });
    grid.addEventListener("mouseover", ({ target }) =>
      this.#previewSquare(this.#findSquare(target)),
    );
    grid.addEventListener("mouseleave", () => this.#releasePointer());
  }

  #bindKeyboard(onPick: PickListener): void {
    const { grid } = this;
    grid.addEventListener("focusout", () => this.#previewSquare(NO_SQUARE));
    grid.addEventListener("focusin", ({ target }) => {
      this.#setCursor(this.#findSquare(target));
      this.#previewSquare(this.#cursor);
    });
    const pickCursor = () => onPick(this.#cursor, true);
    bindKeys(grid, {
      ...this.arrowKeys,
      enter: pickCursor,
      " ": pickCursor,
      home: () => this.#moveCursor(0, -Infinity),
      end: () => this.#moveCursor(0, Infinity),
      "ctrl+home": () => this.#moveCursor(-Infinity, -Infinity),
      "ctrl+end": () => this.#moveCursor(Infinity, Infinity),
    });
  }

  #findSquare(cell: EventTarget | null): number {
    return this.cells.indexOf(cell as HTMLElement);
  }

  #releasePointer(): void {
    this.#touchedSquare = NO_SQUARE;
    this.#previewSquare(NO_SQUARE);
  }

  #setCursor(square: number): void {
    this.cells[this.#cursor].tabIndex = -1;
    this.#cursor = square;
    this.cells[square].tabIndex = 0;
  }

  /** The cursor stops at the edges. */
  #moveCursor(rowStep: number, columnStep: number): void {
    const { size } = this.view.position;
    const clampLine = (line: number) => Math.min(Math.max(line, 0), size - 1);
    const row = clampLine(Math.floor(this.#cursor / size) + rowStep);
    this.cells[row * size + clampLine((this.#cursor % size) + columnStep)].focus();
  }

  #previewSquare(square: number): void {
    this.#pointedSquare = square;
    const view = { ...this.view };
    const previewed = square === NO_SQUARE ? this.#selectedSquare : square;
    if (this.#selectedSquare !== NO_SQUARE) view.marks = [this.#selectedSquare];
    if (this.previewsMoves && view.position.isLegal(previewed)) view.move = previewed;
    this.drawView(view);
  }
}
