// Access to localStorage and to the tab's history entry, either of which may be unavailable.
import type { StoredData } from "./serialization.ts";

const FORMAT_VERSION = 1;

/** One localStorage entry. Unreadable data may be a newer version's, and is never overwritten. */
export class StorageEntry<T> {
  readonly #key: string;
  readonly #deserialize: (data: StoredData) => T;
  #lastText: string | null = null;
  #isReadable = true;

  constructor(name: string, deserialize: (data: StoredData) => T) {
    this.#key = `reversi-pages:${name}`;
    this.#deserialize = deserialize;
  }

  /** Whether the entry differs from what this object last read or wrote. */
  hasChanged(): boolean {
    return this.#readText() !== this.#lastText;
  }

  /** Null if the entry is absent or unreadable. */
  readValue(): T | null {
    this.#lastText = this.#readText();
    this.#isReadable = true;
    if (this.#lastText === null) return null;
    try {
      const data = JSON.parse(this.#lastText);
      if (data.version === FORMAT_VERSION) return this.#deserialize(data);
    } catch {}
    this.#isReadable = false;
    return null;
  }

  /** Returns whether `data` was stored. */
  writeData(data: StoredData): boolean {
    if (this.hasChanged()) this.readValue();
    if (!this.#isReadable) return false;
    const text = JSON.stringify({ version: FORMAT_VERSION, ...data });
    try {
      localStorage.setItem(this.#key, text);
    } catch {
      return false;
    }
    this.#lastText = text;
    return true;
  }

  /** `listener` is called when another tab writes this entry. */
  addChangeListener(listener: () => void): void {
    addEventListener("storage", ({ key }) => key === this.#key && listener());
  }

  #readText(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }
}

/** Merge `fields` into the state of the current history entry, which other scripts may share. */
export function updateHistoryState(fields: StoredData, url?: string): void {
  try {
    history.replaceState({ ...history.state, ...fields }, "", url);
  } catch {
    // Safari throws when the call rate exceeds its limit; the next call stores the state.
  }
}
