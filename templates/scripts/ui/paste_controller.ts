// A replay with a box for the visitor's own game, which is kept in the tab's history entry.
import { readGameText } from "../rules/game_text.ts";
import { findLink, formatLink, parseLink } from "../rules/link.ts";
import type { Position } from "../rules/position.ts";
import { ReaderError } from "../rules/reader_error.ts";
import { updateHistoryState } from "../state/storage.ts";
import { GameCursor } from "../state/variation_tree.ts";
import { describeReaderError } from "./commentary.ts";
import {
  bindActions,
  queryElement,
  queryElements,
  revealElement,
  setFields,
  setVisible,
} from "./dom.ts";
import { ReplayController } from "./replay_controller.ts";
import { ReviewLauncher } from "./review_launcher.ts";

export class PasteController extends ReplayController {
  readonly #stateKey: string;
  readonly #defaultSize = this.cursor.position.size;
  readonly #review = new ReviewLauncher();
  readonly #textarea = queryElement<HTMLTextAreaElement>(this.root, "textarea");
  readonly #alert = queryElement(this.root, "[role=alert]");
  #pasted: { text: string; final: Position } | null = null;

  /** `index` is the widget's index among the page's paste boxes. */
  constructor(root: HTMLElement, index: number) {
    super(root);
    this.#stateKey = `reversi-pages:pasted:${index + 1}`;
    queryElement(root, ".paste").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submitText(this.#textarea.value);
    });
    bindActions(root, { review: () => this.#openReview() });
    // A jump to an anchor creates a history entry without state.
    addEventListener("hashchange", () => this.#saveState());
    const saved = history.state?.[this.#stateKey];
    if (!saved) return;
    this.#textarea.value = saved.text;
    this.#loadGame(saved.text, parseLink(saved.game), saved.ply);
  }

  protected override goToPly(ply: number): void {
    super.goToPly(ply);
    this.#review.controller?.showPly(this.cursor.ply);
    this.#saveState();
  }

  #submitText(text: string): void {
    try {
      const link = findLink(text);
      const final = link ? parseLink(link) : readGameText(text, this.#defaultSize);
      this.#loadGame(text, final, Infinity);
    } catch (error) {
      if (!(error instanceof ReaderError)) throw error;
      this.#reportError(describeReaderError(this.localizer, error));
      return;
    }
    this.#alert.textContent = "";
    this.board.grid.focus();
  }

  #reportError(message: string): void {
    this.#alert.textContent = message;
    revealElement(this.#alert);
  }

  #loadGame(text: string, final: Position, ply: number): void {
    this.#review.closeReview();
    this.#pasted = { text, final };
    this.cursor = new GameCursor(final);
    // These described the author's game.
    for (const element of queryElements(this.root, "figcaption, .note, .notes")) element.remove();
    setFields(this.root, { blackPlayer: "", whitePlayer: "" });
    setVisible(this.root, "[data-action=review]", final.lastMove);
    this.goToPly(ply);
  }

  #saveState(): void {
    if (!this.#pasted) return;
    const { text, final } = this.#pasted;
    const state = { text, game: formatLink(final), ply: this.cursor.ply };
    updateHistoryState({ [this.#stateKey]: state });
  }

  async #openReview(): Promise<void> {
    if (!this.#pasted) return;
    const isLoaded = await this.#review.openReview({
      root: this.root,
      catalog: this.setup,
      final: this.#pasted.final,
      side: null,
      onStep: (ply) => super.goToPly(ply),
      onClose: () => {
        this.#review.closeReview();
        this.renderCursor();
      },
    });
    if (!isLoaded) this.#reportError(this.localizer.formatMessage("board.reload"));
  }
}
