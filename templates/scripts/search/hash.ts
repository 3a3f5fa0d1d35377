/** Combine `value` into the 32-bit `hash`. */
export function mixHash(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** A pseudo-random number in [0, 1) that depends only on `seed` and `index`. */
export function getSeededRandom(seed: number, index: number): number {
  return (mixHash(mixHash(mixHash(1, seed), index), 1) >>> 0) / 2 ** 32;
}
