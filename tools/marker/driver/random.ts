/** A seeded stand-in for Math.random: a Weyl sequence, scrambled. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x632be5ab);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}
