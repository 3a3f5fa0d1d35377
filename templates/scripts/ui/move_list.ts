// A replay's list of moves.
import type { GameCursor } from "../state/variation_tree.ts";
import { createButton, createElement, queryElements } from "./dom.ts";
import type { Localizer } from "./localizer.ts";

/** The transcript in a list as the build rendered it, which saves a page from carrying it twice. */
export function readListedMoves(list: HTMLElement): string {
  const entries = queryElements(list, ":scope > :not(.pass)");
  return entries.map((entry) => entry.textContent.match(/[a-z]\d+/)).join(" ");
}

export class MoveList {
  readonly #element: HTMLElement;
  readonly #localizer: Localizer;
  readonly #onSelect: (ply: number) => void;
  #renderedLine: GameCursor["line"] | undefined;

  constructor(element: HTMLElement, localizer: Localizer, onSelect: (ply: number) => void) {
    this.#element = element;
    this.#localizer = localizer;
    this.#onSelect = onSelect;
  }

  /** The current move is the list's one tab stop, and stays in view without scrolling the page. */
  renderCursor({ line, ply }: GameCursor): void {
    const list = this.#element;
    const hadFocus = list.matches(":focus-within");
    if (line !== this.#renderedLine) this.#renderLine(line);
    const buttons = queryElements(list, "button");
    const tabStop = buttons[Math.max(ply - 1, 0)];
    buttons.forEach((button, index) => {
      button.tabIndex = button === tabStop ? 0 : -1;
      button.ariaCurrent = `${index === ply - 1}`;
    });
    if (!tabStop) return;
    if (hadFocus) tabStop.focus({ preventScroll: true });
    // Measuring forces a layout, so it waits until every replay on the page has rendered.
    queueMicrotask(() => {
      const minScrollTop = tabStop.offsetTop + tabStop.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(Math.max(list.scrollTop, minScrollTop), tabStop.offsetTop);
    });
  }

  #renderLine(line: GameCursor["line"]): void {
    this.#renderedLine = line;
    this.#element.replaceChildren();
    line.positions.forEach((position, ply) => {
      if (!position.lastMove) return;
      const { glyph = "", comment, variations } = line.notes.get(ply) ?? {};
      const label = position.formatSquare(position.lastMove.square) + glyph;
      const button = createButton(label, () => this.#onSelect(ply));
      button.classList.toggle("annotated", Boolean(comment || variations));
      button.classList.toggle("alternative", Boolean(line.parent) && ply > line.branchPly);
      this.#element.append(button, " ");
      if (!position.followsPass) return;
      const passLabel = this.#localizer.formatMessage("replay.pass");
      this.#element.append(createElement("span", { className: "pass" }, passLabel), " ");
    });
  }
}
