// The visitor's record, computed from the list of games that counted.

/** Stored as it is, so the field names are fixed by docs/game.md. */
export interface GameResult {
  id: string;
  level: string;
  won: boolean;
  seconds: number;
  helped: boolean;
}

export interface LevelSummary {
  playedCount: number;
  winCount: number;
  streak: number;
  bestStreak: number;
  /** Infinity until there is an unassisted win. */
  bestSeconds: number;
}

const PROMOTION_STREAK = 3;

export function summarizeLevel(results: readonly GameResult[], level: string): LevelSummary {
  const summary = { playedCount: 0, winCount: 0, streak: 0, bestStreak: 0, bestSeconds: Infinity };
  for (const { won, seconds, helped } of results.filter((result) => result.level === level)) {
    summary.playedCount++;
    if (won) summary.winCount++;
    summary.streak = won ? summary.streak + 1 : 0;
    summary.bestStreak = Math.max(summary.bestStreak, summary.streak);
    if (won && !helped) summary.bestSeconds = Math.min(summary.bestSeconds, seconds);
  }
  return summary;
}

export function hasEarnedNextLevel(results: readonly GameResult[], level: string): boolean {
  return summarizeLevel(results, level).streak >= PROMOTION_STREAK;
}
