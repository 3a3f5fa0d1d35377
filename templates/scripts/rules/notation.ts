// Patterns for written moves, shared by the modules that read pasted text.

/** Compose a global, multiline, case-insensitive pattern, with each of `parts` as a group. */
export function createPattern(strings: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  return new RegExp(String.raw(strings, ...parts.map(({ source }) => `(?:${source})`)), "gimu");
}

export const SQUARE = /[a-z]\d\d?(?!\d)/gi;
export const COLOUR = /\b(?:black|white)\b/;
/** Enough adjacent squares to be a game, wherever they stand in a line. */
export const LONG_RUN = createPattern`${SQUARE}{3}|\b(?:${SQUARE}[ ,]+(?:\d+\. ?)?){3}${SQUARE}`;
export const SHORT_RUN = createPattern`\b${SQUARE}(?:[-\s,]*(?:\d+\. ?)?${SQUARE})+`;

export function countSquares(text: string): number {
  return text.match(SQUARE)?.length ?? 0;
}
