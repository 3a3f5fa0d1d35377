// The text around the game's board: its counters, status line and statistics.
import type { Side } from "../rules/position.ts";
import { getResult, isVisitorTurn, type Match } from "../state/match.ts";
import { type GameResult, summarizeLevel } from "../state/statistics.ts";
import {
  describeLastMove,
  describePass,
  describeScore,
  describeTurn,
  describeWinner,
  formatDuration,
  joinSentences,
} from "./commentary.ts";
import { createElement, queryElements, renderCounts, setFields, setStatus } from "./dom.ts";
import type { Localizer } from "./localizer.ts";

const NO_VALUE = "–";

export class GamePanel {
  readonly #root: HTMLElement;
  readonly #localizer: Localizer;

  constructor(root: HTMLElement, localizer: Localizer) {
    this.#root = root;
    this.#localizer = localizer;
  }

  /** `ceiling` is the most discs that one move can flip on this board. */
  renderCounters(match: Match, ceiling: number): void {
    const { position, visitorSide } = match;
    const localizer = this.#localizer;
    // A finished game that the visitor has only opened from a link was played by others.
    const hasPlayerNames = visitorSide && (position.turn || match.id);
    const getPlayerName = (side: Side) =>
      hasPlayerNames
        ? localizer.formatMessage(side === visitorSide ? "game.you" : "game.computer")
        : "";
    const count = Math.max(0, ...position.moves.map((move) => move.flips.length));
    renderCounts(this.#root, position);
    setFields(this.#root, {
      blackPlayer: getPlayerName("X"),
      whitePlayer: getPlayerName("O"),
      biggest: localizer.formatMessage("game.flip_record", { count, ceiling }),
    });
    this.renderClock(match);
  }

  renderClock({ seconds }: Match): void {
    setFields(this.#root, { time: formatDuration(seconds) });
  }

  /** `event` is announced in place of the last move. */
  renderStatus(match: Match, event = describeLastMove(this.#localizer, match.position)): void {
    const { position, visitorSide } = match;
    const localizer = this.#localizer;
    if (!position.turn) {
      // The board shows the last move, but a screen reader must still announce it.
      const lastMove = createElement("span", { className: "visually-hidden" }, `${event} `);
      this.#renderResult(match).prepend(lastMove);
      return;
    }
    const side = localizer.getSideName(position.turn);
    const prompt = visitorSide
      ? localizer.formatMessage(isVisitorTurn(match) ? "game.your_move" : "game.thinking", { side })
      : describeTurn(localizer, position.turn);
    if (position.followsPass) {
      setStatus(this.#root, prompt, joinSentences(event, describePass(localizer, position)));
      return;
    }
    // The computer may have moved again before the visitor read about their pass.
    const wasSkipped = position.lastMove?.before.followsPass && visitorSide === position.turn;
    const heading = wasSkipped ? localizer.formatMessage("game.skipped") : "";
    setStatus(this.#root, joinSentences(event, prompt), heading);
  }

  /** Show a passing message, which follows the result of a finished game. */
  renderNotice(match: Match, text: string): void {
    if (match.position.turn) setStatus(this.#root, text);
    else this.#renderResult(match).append(` ${text}`);
  }

  renderStatistics(results: readonly GameResult[], levelNames: readonly string[]): void {
    const rows = queryElements(this.#root, ".statistics tbody tr");
    const percentFormat = new Intl.NumberFormat(this.#localizer.language, { style: "percent" });
    levelNames.forEach((level, levelIndex) => {
      const summary = summarizeLevel(results, level);
      const values = [
        summary.playedCount,
        summary.winCount,
        summary.playedCount
          ? percentFormat.format(summary.winCount / summary.playedCount)
          : NO_VALUE,
        summary.streak,
        summary.bestStreak,
        summary.bestSeconds < Infinity ? formatDuration(summary.bestSeconds) : NO_VALUE,
      ];
      rows.forEach((row, rowIndex) => {
        row.children[levelIndex + 1].textContent = `${values[rowIndex]}`;
      });
    });
  }

  #renderResult(match: Match): HTMLElement {
    const localizer = this.#localizer;
    const praise = Boolean(getResult(match)?.won) && localizer.formatMessage("game.praise");
    const heading = joinSentences(describeWinner(localizer, match.position), praise);
    return setStatus(this.#root, describeScore(localizer, match.position), heading);
  }
}
