/** Ridge regression on sparse samples, by the normal equations. */
export class RidgeRegression {
  /** The lower triangle of XᵀX. */
  private readonly gramRows: Float64Array[];
  /** Xᵀy. */
  private readonly moments: Float64Array;

  constructor(weightCount: number) {
    this.gramRows = Array.from({ length: weightCount }, (_, row) => new Float64Array(row + 1));
    this.moments = new Float64Array(weightCount);
  }

  /** Add the equation sum(values[i] * weights[indices[i]]) = target. An index may repeat. */
  addSample(indices: number[], values: number[], target: number): void {
    for (let first = 0; first < indices.length; first++) {
      const row = indices[first];
      const gramRow = this.gramRows[row];
      this.moments[row] += values[first] * target;
      for (let second = 0; second < indices.length; second++) {
        if (indices[second] <= row) gramRow[indices[second]] += values[first] * values[second];
      }
    }
  }

  /** Minimise the squared error plus `penalty` times the squared weights, by Cholesky's method. */
  solveWeights(penalty: number): Float64Array {
    const factorRows: Float64Array[] = [];
    const weights = this.moments.slice();
    for (const [row, gramRow] of this.gramRows.entries()) {
      const factorRow = gramRow.slice();
      factorRows.push(factorRow);
      for (let column = 0; column < row; column++) {
        factorRow[column] -= computeDotProduct(factorRow, factorRows[column], column);
        factorRow[column] /= factorRows[column][column];
      }
      const pivot = factorRow[row] + penalty - computeDotProduct(factorRow, factorRow, row);
      factorRow[row] = Math.sqrt(pivot);
      weights[row] = (weights[row] - computeDotProduct(factorRow, weights, row)) / factorRow[row];
    }
    for (let row = weights.length - 1; row >= 0; row--) {
      weights[row] /= factorRows[row][row];
      for (let column = 0; column < row; column++) {
        weights[column] -= factorRows[row][column] * weights[row];
      }
    }
    return weights;
  }
}

function computeDotProduct(first: Float64Array, second: Float64Array, length: number): number {
  let sum = 0;
  for (let index = 0; index < length; index++) sum += first[index] * second[index];
  return sum;
}
