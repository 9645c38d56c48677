/** Mulberry32: draws from 0 up to 1, the same for the same seed on every machine. */
export function seededUniform(seed: number): () => number {
  const state = Int32Array.of(seed);
  return () => {
    let bits = (state[0] = ((state[0] ?? 0) + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
