// The games that counted, shared by every page of the site.
import { deserializeResults } from "./serialization.ts";
import type { GameResult } from "./statistics.ts";
import { StorageEntry } from "./storage.ts";

export class ResultStore {
  readonly entry = new StorageEntry("statistics", deserializeResults);

  readResults(): GameResult[] {
    return this.entry.readValue() ?? [];
  }

  /** Append `result` unless its game has counted already. Returns whether it is stored. */
  recordResult(result: GameResult): boolean {
    const results = this.readResults();
    if (results.some(({ id }) => id === result.id)) return true;
    return this.entry.writeData({ games: [...results, result] });
  }
}
