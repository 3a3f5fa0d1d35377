// A game to step through by buttons, keys or its list of moves, with its annotations.
import { formatLink, parseLink } from "../rules/link.ts";
import { readMoves } from "../rules/transcript.ts";
import { GameCursor, type LineData } from "../state/variation_tree.ts";
import { Board, createStepView } from "./board.ts";
import { describeStep } from "./commentary.ts";
import {
  bindActions,
  bindKeys,
  createButton,
  createElement,
  queryElement,
  readSetup,
  renderCounts,
  setActionsEnabled,
  setStatus,
} from "./dom.ts";
import { type Catalog, Localizer } from "./localizer.ts";
import { MoveList, readListedMoves } from "./move_list.ts";

interface ReplaySetup extends Catalog {
  /** The start position, in the format of a link. */
  start: string;
  after: number;
  annotations?: LineData;
}

export class ReplayController {
  protected readonly root: HTMLElement;
  protected readonly setup: ReplaySetup;
  protected readonly localizer: Localizer;
  protected readonly board: Board;
  protected cursor: GameCursor;
  readonly #moveList: MoveList;

  constructor(root: HTMLElement) {
    this.root = root;
    this.setup = readSetup(root);
    this.localizer = new Localizer(this.setup);
    const list = queryElement(root, ".transcript");
    const final = readMoves(readListedMoves(list), parseLink(this.setup.start));
    this.cursor = new GameCursor(final, this.setup.annotations);
    this.cursor.goToPly(this.setup.after);
    this.board = new Board(queryElement(root, ".surface"), this.localizer, this.cursor.position);
    Object.assign(this.board.grid, { tabIndex: 0, ariaReadOnly: "true" });
    this.#moveList = new MoveList(list, this.localizer, (ply) => this.goToPly(ply));
    this.#bindControls();
    this.renderCursor();
  }

  protected goToPly(ply: number): void {
    this.cursor.goToPly(ply);
    this.renderCursor();
  }

  protected renderCursor(): void {
    const { root, cursor } = this;
    const { position } = cursor;
    const [hasPrevious, hasNext] = [cursor.ply > 0, cursor.ply < cursor.lastPly];
    this.board.renderView(createStepView(position));
    renderCounts(root, position);
    setActionsEnabled(root, {
      first: hasPrevious,
      back: hasPrevious,
      forward: hasNext,
      last: hasNext,
    });
    this.#moveList.renderCursor(cursor);
    this.#renderNote();
    const playLink = root.querySelector<HTMLAnchorElement>(".play-on");
    if (playLink) playLink.hash = formatLink(position);
    const [heading, text] = describeStep(this.localizer, position);
    setStatus(root, text, heading);
  }

  #bindControls(): void {
    const first = () => this.goToPly(0);
    const back = () => this.goToPly(this.cursor.ply - 1);
    const forward = () => this.goToPly(this.cursor.ply + 1);
    const last = () => this.goToPly(Infinity);
    bindActions(this.root, { first, back, forward, last });
    bindKeys(this.root, {
      home: first,
      "ctrl+home": first,
      arrowleft: back,
      arrowright: forward,
      end: last,
      "ctrl+end": last,
    });
    this.root.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.cursor.line.parent) this.#leaveVariation();
    });
  }

  #leaveVariation(): void {
    this.cursor.leaveVariation();
    this.renderCursor();
  }

  /** Render the current move's comment, and the buttons that enter and leave variations. */
  #renderNote(): void {
    const panel = this.root.querySelector<HTMLElement>(".note");
    if (!panel) return;
    const { cursor, localizer } = this;
    const { comment = "", variations = [] } = cursor.note;
    const buttons = variations.map((variation) => {
      const label = localizer.formatMessage("replay.variation", {
        number: cursor.ply,
        square: variation.moves.split(" ")[0] + (variation.notes?.[1]?.glyph ?? ""),
      });
      return createButton(label, () => {
        cursor.enterVariation(variation);
        this.renderCursor();
      });
    });
    if (cursor.line.parent) {
      const label = localizer.formatMessage("replay.leave_variation");
      buttons.push(createButton(label, () => this.#leaveVariation()));
    }
    // A focused button is about to be removed, and the keys must keep working.
    if (panel.matches(":focus-within")) panel.focus({ preventScroll: true });
    panel.replaceChildren(...buttons, createElement("p", { dir: "auto" }, comment));
  }
}
