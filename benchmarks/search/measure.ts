/** The clock, statistics and Markdown tables of the search benchmarks. */

/**
 * Make `performance.now()` count this thread's CPU time, so that other work on the machine changes
 * neither a timing nor the depth that a time-limited search reaches.
 */
export function useCpuClock(): void {
  const getWallTime = performance.now.bind(performance);
  let lastReadTime = -Infinity;
  let cpuTime = 0;
  performance.now = () => {
    // A search reads the clock too often to make a system call each time.
    if (getWallTime() - lastReadTime > 0.1) {
      const { user, system } = process.threadCpuUsage();
      cpuTime = (user + system) / 1000;
      lastReadTime = getWallTime();
    }
    return cpuTime;
  };
}

export function measureCall<Result>(call: () => Result): Result & { milliseconds: number } {
  const startTime = performance.now();
  return { ...call(), milliseconds: performance.now() - startTime };
}

export function computeMean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function computeQuantile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(fraction * (values.length - 1))];
}

export function formatMilliseconds(milliseconds: number): string {
  return `${Math.round(milliseconds).toLocaleString("en")} ms`;
}

export function printTableHeader(...headings: string[]): void {
  console.log();
  printTableRow(...headings);
  console.log(`|---${"|--:".repeat(headings.length - 1)}|`);
}

export function printTableRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}
