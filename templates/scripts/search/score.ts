/** Scores are integers, in hundredths of a disc, for the side to move. */
export const DISC_SCORE = 100;
export const INFINITE_SCORE = 1_000_000;
