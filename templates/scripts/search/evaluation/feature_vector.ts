/** Weights per pattern of `squareCount` squares. Swapping the colours only negates a pattern. */
function countPatternWeights(squareCount: number): number {
  return (3 ** squareCount + 1) / 2;
}

// The layout of one set of weights: where each group starts.
export const SCALAR_WEIGHTS = 0;
export const QUADRANT_WEIGHTS = SCALAR_WEIGHTS + 12;
export const CORNER_ACCESS_WEIGHTS = QUADRANT_WEIGHTS + 48;
export const DIAGONAL_WEIGHTS = CORNER_ACCESS_WEIGHTS + 6 ** 3;
export const HALF_EDGE_WEIGHTS = DIAGONAL_WEIGHTS + countPatternWeights(4);
export const EDGE_ENDS_WEIGHTS = HALF_EDGE_WEIGHTS + countPatternWeights(6);
export const WEIGHT_COUNT = EDGE_ENDS_WEIGHTS + countPatternWeights(6);

const MAX_FEATURE_COUNT = 64;

/** The sparse input of the linear evaluation: `values[i]` multiplies the weight `indices[i]`. */
export class FeatureVector {
  readonly indices = new Int32Array(MAX_FEATURE_COUNT);
  readonly values = new Float64Array(MAX_FEATURE_COUNT);
  length = 0;

  addFeature(index: number, value: number): void {
    this.indices[this.length] = index;
    this.values[this.length++] = value;
  }

  /** `pattern` is a balanced ternary number, with the digits player 1, empty 0 and opponent -1. */
  addPattern(group: number, pattern: number): void {
    this.addFeature(group + Math.abs(pattern), (pattern >> 31) - ((0 - pattern) >> 31));
  }
}
