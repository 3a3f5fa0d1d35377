// Where a session lives. localStorage holds the visitor's own game and is its source of truth.
// A game opened from a link lives in the tab's history, so that it cannot replace their own.
import { isLink, parseLink } from "../rules/link.ts";
import { createStartPosition, type Position, parsePosition } from "../rules/position.ts";
import { ReaderError } from "../rules/reader_error.ts";
import { createMatch, isInProgress } from "./match.ts";
import { deserializeSession, serializeSession } from "./serialization.ts";
import type { Session } from "./session.ts";
import { StorageEntry, updateHistoryState } from "./storage.ts";

export interface GameDefaults {
  level: string;
  size: number;
  players: number;
  /** The author's start position, in place of the standard one. */
  start: string | null;
}

/** What another tab has changed. */
export type ExternalChange = "none" | "clock" | "game";

export class SessionStore {
  session: Session;
  /** The URL fragment that the session came from; empty for the visitor's own game. */
  link = "";
  /** Set when `link` is not a legal game. */
  linkError: ReaderError | null = null;
  readonly entry: StorageEntry<Session>;
  readonly #defaults: GameDefaults;
  readonly #opensLinks: boolean;

  /** `index` is the widget's index among the page's games. Only the first opens links. */
  constructor(index: number, defaults: GameDefaults) {
    const name = `game:${location.pathname}:${index + 1}:${defaults.players}`;
    // With the start in the key, a game is never resumed under a position that has been edited.
    const suffix = defaults.start ? `:${defaults.start}` : "";
    this.entry = new StorageEntry(name + suffix, deserializeSession);
    this.#defaults = defaults;
    this.#opensLinks = index === 0;
    this.session = this.#loadOwnSession();
    this.followLocation();
  }

  /** Where a new game starts. */
  createStart(size: number): Position {
    const { start } = this.#defaults;
    return start ? parsePosition(start) : createStartPosition(size);
  }

  /** Adopt whatever another tab has stored since this one last read or wrote. */
  refreshSession(): ExternalChange {
    const stored = !this.link && this.entry.hasChanged() && this.entry.readValue();
    if (!stored) return "none";
    this.session.match.seconds = stored.match.seconds;
    const [current, next] = [this.session, stored].map(serializeSession);
    if (JSON.stringify(current) === JSON.stringify(next)) return "clock";
    this.session = stored;
    return "game";
  }

  /** Returns whether the session was stored. */
  saveSession(): boolean {
    const data = serializeSession(this.session);
    if (!this.link) return this.entry.writeData(data);
    updateHistoryState({ ...data, interrupted: data.interrupted, link: this.link });
    return true;
  }

  /** Store the menu's choices without touching the visitor's own game. */
  savePreferences(): void {
    const { preferences } = this.session;
    this.entry.writeData(serializeSession({ ...this.#loadOwnSession(), preferences }));
  }

  hasOwnGameInProgress(): boolean {
    const { match, interrupted } = this.#loadOwnSession();
    return isInProgress(match) || interrupted !== null;
  }

  /** Make a linked game the visitor's own, unless that would replace one in progress. */
  adoptLinkedGame(): void {
    if (!this.link || this.hasOwnGameInProgress()) return;
    this.link = "";
    updateHistoryState({ link: "", game: "" }, location.href.split("#")[0]);
  }

  /** Switch to the game of the current history entry. Returns whether the session changed. */
  followLocation(): boolean {
    if (!this.#opensLinks) return false;
    const fragment = location.hash.slice(1);
    // A jump to an anchor creates an entry without state, which continues the current game.
    const link = isLink(fragment) ? fragment : fragment && (history.state?.link ?? this.link);
    const hasChanged = link !== this.link;
    if (hasChanged) {
      this.link = link;
      this.linkError = null;
      this.session = link ? this.#loadLinkedSession() : this.#loadOwnSession();
    }
    if (link && !this.linkError) this.saveSession();
    else if (fragment) updateHistoryState({ link });
    return hasChanged;
  }

  #loadOwnSession(): Session {
    const match = this.#createMatch();
    const preferences = { level: this.#defaults.level, colour: match.visitorSide ?? "X" };
    return this.entry.readValue() ?? { match, interrupted: null, preferences };
  }

  #loadLinkedSession(): Session {
    const { preferences } = this.#loadOwnSession();
    try {
      return deserializeSession({ ...history.state, ...preferences });
    } catch {
      // The history entry holds no game until its link has been opened once.
    }
    try {
      return { match: this.#createMatch(parseLink(this.link)), interrupted: null, preferences };
    } catch (error) {
      if (!(error instanceof ReaderError)) throw error;
      this.linkError = error;
      return { match: this.#createMatch(), interrupted: null, preferences };
    }
  }

  #createMatch(position = this.createStart(this.#defaults.size)) {
    return createMatch(position, this.#defaults.players === 1 ? (position.turn ?? "X") : null);
  }
}
