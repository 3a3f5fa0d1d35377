// The game: applies the visitor's and the computer's moves to the stored session, and renders it.
import { formatLink } from "../rules/link.ts";
import type { Side } from "../rules/position.ts";
import { formatTranscript } from "../rules/transcript.ts";
import { createSeed, PendingOperation, SearchWorkerClient } from "../runtime/worker_client.ts";
import type { Level, SearchResult } from "../search/choose_move.ts";
import {
  getResult,
  isComputerTurn,
  isInProgress,
  isVisitorTurn,
  type Match,
  playComputerMove,
  playVisitorMove,
} from "../state/match.ts";
import { ResultStore } from "../state/result_store.ts";
import { canUndo, startNewGame, undoLastAction } from "../state/session.ts";
import { type GameDefaults, SessionStore } from "../state/session_store.ts";
import { hasEarnedNextLevel } from "../state/statistics.ts";
import { describeReaderError, describeRejectedPick } from "./commentary.ts";
import {
  bindActions,
  dispatchKey,
  queryElement,
  readSetup,
  setActionsEnabled,
  setFields,
  setStatus,
  setVisible,
  waitForTimeout,
} from "./dom.ts";
import { GameMenu } from "./game_menu.ts";
import { GamePanel } from "./game_panel.ts";
import { explainHint } from "./hint.ts";
import { InteractiveBoard } from "./interactive_board.ts";
import { type Catalog, Localizer, type MessageValues } from "./localizer.ts";
import { ReviewLauncher } from "./review_launcher.ts";

interface LevelSetup {
  name: string;
  title: string;
  /** A one-line description. */
  line: string;
  plan: Level;
}

interface GameSetup extends Catalog, GameDefaults {
  /** From the weakest to the strongest. */
  levels: LevelSetup[];
  ceilings: Record<number, number>;
}

// The visitor needs time to see their own move, and longer to read about a pass.
const REPLY_DELAY_MILLISECONDS = 650;
const PASS_DELAY_MILLISECONDS = 1600;

export class GameController {
  readonly #root: HTMLElement;
  readonly #setup: GameSetup;
  readonly #levelNames: string[];
  readonly #localizer: Localizer;
  readonly #store: SessionStore;
  readonly #results = new ResultStore();
  readonly #board: InteractiveBoard;
  readonly #panel: GamePanel;
  readonly #menu: GameMenu;
  readonly #worker = new SearchWorkerClient();
  readonly #search = new PendingOperation();
  readonly #review = new ReviewLauncher();
  /** While another tab is writing this game, this one runs neither the clock nor the computer. */
  #isFollower = false;

  /** `index` is the widget's index among the page's games. */
  constructor(root: HTMLElement, index: number) {
    this.#root = root;
    this.#setup = readSetup(root);
    this.#levelNames = this.#setup.levels.map(({ name }) => name);
    this.#localizer = new Localizer(this.#setup);
    this.#store = new SessionStore(index, this.#setup);
    this.#panel = new GamePanel(root, this.#localizer);
    this.#menu = new GameMenu(root, (name, value) => this.#changeSetting(name, value));
    this.#board = new InteractiveBoard(
      queryElement(root, ".surface"),
      this.#localizer,
      this.#match.position,
      (square, isConfirmed) => this.#pickSquare(square, isConfirmed),
    );
    this.#bindControls(index);
    this.#bindPageEvents();
    this.#renderSession();
  }

  get #match(): Match {
    return this.#store.session.match;
  }

  get #levelIndex(): number {
    return Math.max(this.#levelNames.indexOf(this.#store.session.preferences.level), 0);
  }

  #bindControls(index: number): void {
    const root = this.#root;
    const restart = () => this.#runAction(() => this.#restartGame(this.#match.position.size));
    const undo = () => this.#runAction(() => this.#undoMove());
    const hint = () => this.#runAction(() => this.#showHint());
    const fullScreen = () =>
      document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.();
    const playLink = root.querySelector<HTMLAnchorElement>(".console > a");
    const pageUrl = (playLink ?? location).href.split("#")[0];
    bindActions(root, {
      restart,
      undo,
      hint,
      fullScreen,
      copyMoves: () => this.#copyText("game.moves_copied", formatTranscript(this.#match.position)),
      copyLink: () =>
        this.#copyText("game.link_copied", `${pageUrl}#${formatLink(this.#match.position)}`),
      review: () => this.#openReview(),
      nextLevel: () => this.#startNextLevel(),
      ownGame: () => {
        location.hash = "";
      },
    });
    root.classList.toggle("windowed", !document.fullscreenEnabled);

    const keys = { ...this.#board.arrowKeys, n: restart, u: undo, h: hint, f: fullScreen };
    const handleKey = (event: KeyboardEvent) =>
      dispatchKey(event, { ...keys, ...this.#review.controller?.stepKeys });
    root.addEventListener("keydown", handleKey);
    // On a page that is mainly the game, its keys also work before anything has the focus.
    const isPlayPage = root.closest("body.wide") || playLink?.pathname === location.pathname;
    if (index > 0 || !isPlayPage) return;
    addEventListener("keydown", (event) => {
      const { top, height } = queryElement(root, ".surface").getBoundingClientRect();
      const isInView = top + height / 2 > 0 && top + height / 2 < innerHeight;
      if (event.target === document.body && isInView) handleKey(event);
    });
  }

  #bindPageEvents(): void {
    const renderStatistics = () =>
      this.#panel.renderStatistics(this.#results.readResults(), this.#levelNames);
    const resumeGame = () => {
      if (document.hidden) return;
      this.#takeControl();
      renderStatistics();
    };
    for (const type of ["pageshow", "focus", "visibilitychange"])
      addEventListener(type, resumeGame);
    addEventListener("hashchange", () => this.#store.followLocation() && this.#renderSession());
    this.#store.entry.addChangeListener(() => this.#followOtherTab());
    this.#results.entry.addChangeListener(renderStatistics);
    // Another game on this page may have finished, which fires no storage event here.
    this.#root.querySelector(".statistics")?.addEventListener("toggle", renderStatistics);
    setInterval(() => this.#advanceClock(), 1000);
  }

  /** Adopt what another tab has stored. Returns whether it had stored anything. */
  #followOtherTab(): boolean {
    const change = this.#store.refreshSession();
    if (change === "none") return false;
    this.#isFollower = true;
    if (change === "game") this.#renderSession();
    else this.#panel.renderClock(this.#match);
    return true;
  }

  /** Make this the tab that runs the game. Returns whether the board on screen was current. */
  #takeControl(): boolean {
    const isCurrent = this.#store.refreshSession() !== "game";
    const owesReply = this.#isFollower && isComputerTurn(this.#match);
    this.#isFollower = false;
    if (!isCurrent || owesReply) this.#renderSession();
    return isCurrent;
  }

  /** An action aimed at an outdated board is dropped. */
  #runAction(action: () => void): void {
    if (this.#takeControl()) action();
  }

  #pickSquare(square: number, isConfirmed: boolean): void {
    if (this.#menu.isDismissing || !this.#takeControl() || !isVisitorTurn(this.#match)) return;
    const { position } = this.#match;
    const rejection = describeRejectedPick(this.#localizer, position, square, isConfirmed);
    if (rejection) {
      setStatus(this.#root, rejection);
      return;
    }
    playVisitorMove(this.#match, square);
    this.#store.session.interrupted = null;
    this.#store.adoptLinkedGame();
    this.#commitChange();
  }

  #restartGame(size: number): void {
    startNewGame(this.#store.session, this.#store.createStart(size));
    this.#store.adoptLinkedGame();
    const key = this.#store.session.interrupted ? "game.restarted_with_undo" : "game.restarted";
    this.#commitChange(this.#formatMessage(key));
  }

  #undoMove(): void {
    const { session } = this.#store;
    if (!canUndo(session) || this.#review.controller) return;
    const event = session.interrupted ? undefined : this.#formatMessage("game.undone");
    undoLastAction(session);
    this.#commitChange(event);
  }

  #changeSetting(name: string, value: string): void {
    this.#takeControl();
    const { preferences } = this.#store.session;
    if (name === "level") preferences.level = value;
    if (name === "colour") preferences.colour = value as Side;
    if (name !== "size" && this.#store.link) this.#store.savePreferences();
    if (name === "level") this.#commitChange();
    else this.#restartGame(name === "size" ? Number(value) : this.#match.position.size);
  }

  #startNextLevel(): void {
    this.#changeSetting("level", this.#levelNames[this.#levelIndex + 1]);
    this.#restartGame(this.#match.position.size);
    this.#board.focusCursor();
  }

  async #showHint(): Promise<void> {
    const { position } = this.#match;
    if (!isVisitorTurn(this.#match) || this.#review.controller) return;
    this.#match.assisted = true;
    this.#commitChange();
    setStatus(this.#root, this.#formatMessage("hint.searching"));
    const result = await this.#searchPosition(this.#levelNames.length - 1, 0);
    if (!result) return;
    const { square } = result;
    this.#board.renderView({ position, legal: true, move: square, marks: [square] });
    this.#board.suggestSquare(square);
    const heading = this.#formatMessage("hint.try", { square: position.formatSquare(square) });
    setStatus(this.#root, explainHint(this.#localizer, position, result), heading);
  }

  async #playReply(): Promise<void> {
    const { followsPass } = this.#match.position;
    const delay = followsPass ? PASS_DELAY_MILLISECONDS : REPLY_DELAY_MILLISECONDS;
    const levelIndex = this.#levelIndex;
    const result = await this.#searchPosition(levelIndex, delay);
    if (!result) return;
    playComputerMove(this.#match, result.square, this.#levelNames[levelIndex], this.#levelNames);
    this.#commitChange();
  }

  /** Takes at least `delay` milliseconds. Null if it fails, or the game changes meanwhile. */
  async #searchPosition(levelIndex: number, delay: number): Promise<SearchResult | null> {
    const signal = this.#search.renewSignal();
    const { board, turn } = this.#match.position;
    const level = this.#setup.levels[levelIndex].plan;
    const request = { board, turn: turn as Side, level, seed: createSeed() };
    const [result] = await Promise.all([
      this.#worker.runTask("chooseMove", request, signal),
      waitForTimeout(delay),
    ]);
    this.#followOtherTab();
    if (signal.aborted) return null;
    if (!result) this.#reportFailure();
    return result;
  }

  #reportFailure(): void {
    const [text, heading] = ["board.reload", "board.failure"].map((key) =>
      this.#formatMessage(key),
    );
    setStatus(this.#root, text, heading);
  }

  async #openReview(): Promise<void> {
    const { position, visitorSide, id } = this.#match;
    const isLoaded = await this.#review.openReview({
      root: this.#root,
      catalog: this.#setup,
      final: position,
      // Until the visitor moves in a linked game, neither side is theirs.
      side: id ? visitorSide : null,
      onClose: () => this.#renderSession(),
    });
    if (!isLoaded) this.#reportFailure();
    if (!this.#review.controller) return;
    // The computer waits until the review is closed.
    this.#search.renewSignal();
    // They would act on the saved game, and not on the position that the review shows.
    setActionsEnabled(this.#root, { undo: false, hint: false });
  }

  async #copyText(successKey: string, text: string): Promise<void> {
    this.#menu.closeMenu();
    let key = text ? successKey : "game.no_moves";
    try {
      if (text) await navigator.clipboard.writeText(text);
    } catch {
      key = "game.copy_manually";
    }
    this.#panel.renderNotice(this.#match, this.#formatMessage(key, { text }));
  }

  #advanceClock(): void {
    const isPaused = document.hidden || this.#review.controller;
    if (isPaused || this.#followOtherTab() || this.#isFollower || !isInProgress(this.#match))
      return;
    this.#match.seconds++;
    this.#panel.renderClock(this.#match);
    this.#store.saveSession();
  }

  /** Store the session after a change, and render it. `event` describes the change. */
  #commitChange(event?: string): void {
    const result = getResult(this.#match);
    this.#store.linkError = null;
    const isSaved = this.#store.saveSession();
    const isRecorded = !result || this.#results.recordResult(result);
    setVisible(this.#root, ".unsaved", !isSaved || !isRecorded);
    this.#renderSession(event);
  }

  #renderSession(event?: string): void {
    const [root, match] = [this.#root, this.#match];
    const { position, visitorSide } = match;
    const { session, link, linkError } = this.#store;
    const level = this.#setup.levels[this.#levelIndex];
    const canMove = isVisitorTurn(match);
    this.#search.renewSignal();
    this.#review.closeReview();
    this.#board.previewsMoves = canMove;
    this.#board.renderView({ position, legal: canMove });
    this.#menu.renderChoices({ level: level.name, colour: visitorSide ?? "", size: position.size });
    this.#panel.renderCounters(match, this.#setup.ceilings[position.size]);
    this.#panel.renderStatus(match, event);
    if (linkError) {
      const heading = this.#formatMessage("game.invalid_link");
      setStatus(root, describeReaderError(this.#localizer, linkError), heading);
    }
    setFields(root, { level: level.title, line: level.line });
    setActionsEnabled(root, { undo: canUndo(session), hint: canMove });
    const isReviewable = position.lastMove && (!position.turn || (link && !match.rated));
    setVisible(root, "[data-action=review]", isReviewable);
    const isTemporary = link && position.turn && (match.id || event);
    setVisible(root, ".temporary", isTemporary && this.#store.hasOwnGameInProgress());
    this.#renderRecord();
    if (isComputerTurn(match) && !this.#isFollower) this.#playReply();
  }

  /** Render the statistics, and suggest the next level after a winning streak at this one. */
  #renderRecord(): void {
    const results = this.#results.readResults();
    const result = getResult(this.#match);
    const [level, nextLevel] = this.#setup.levels.slice(this.#levelIndex);
    const isEarned = result?.won && nextLevel && hasEarnedNextLevel(results, level.name);
    this.#panel.renderStatistics(results, this.#levelNames);
    setVisible(this.#root, ".suggestion", isEarned);
    if (!isEarned) return;
    setFields(this.#root, {
      suggestion: this.#formatMessage("game.suggestion", { level: level.title }),
      nextLevel: this.#formatMessage("game.next_level", { level: nextLevel.title }),
    });
  }

  #formatMessage(key: string, values?: MessageValues): string {
    return this.#localizer.formatMessage(key, values);
  }
}
