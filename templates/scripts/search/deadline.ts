/** Reading the clock costs about as much as visiting a node. */
const NODES_PER_CLOCK_READ = 64;

class SearchTimeout extends Error {}

/** Interrupts a search when its time is up. */
export class Deadline {
  /** On the `performance.now()` clock. */
  private expiryTime = Infinity;
  private nodeCount = 0;

  /** Call `search`, and abandon it at `expiryTime`, which leaves its board in mid-variation. */
  runUntil(expiryTime: number, search: () => void): void {
    this.expiryTime = expiryTime;
    this.nodeCount = 0;
    try {
      search();
    } catch (error) {
      if (!(error instanceof SearchTimeout)) throw error;
    }
  }

  /** Count one node, and throw if the time is up. */
  countNode(): void {
    if (this.nodeCount++ % NODES_PER_CLOCK_READ === 0 && performance.now() > this.expiryTime) {
      throw new SearchTimeout();
    }
  }
}
