/**
 * Seeded random numbers (the sfc32 generator). Each purpose draws from a stream of its own, so that
 * drawing more for one never changes another.
 */
export class Random {
  private readonly state = new Int32Array(4);
  private spareNormal = Number.NaN;

  constructor(seed: number, purpose: string) {
    let hash = 0x811c9dc5;
    for (const character of `${seed}/${purpose}`)
      hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
    this.state.set([hash, seed, purpose.length, 1]);
    for (let warmUp = 0; warmUp < 16; warmUp++) this.next();
  }

  /** Uniform in [0, 1). */
  next(): number {
    const s = this.state;
    const output = (s[0] + s[1] + s[3]++) | 0;
    s[0] = s[1] ^ (s[1] >>> 9);
    s[1] = s[2] + (s[2] << 3);
    s[2] = ((s[2] << 21) | (s[2] >>> 11)) + output;
    return (output >>> 0) / 2 ** 32;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** A whole number in [0, count). */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** Mean 0 and standard deviation 1, by Marsaglia's polar method, which yields two at a time. */
  normal(): number {
    const spare = this.spareNormal;
    if (!Number.isNaN(spare)) {
      this.spareNormal = Number.NaN;
      return spare;
    }
    for (;;) {
      const u = 2 * this.next() - 1;
      const v = 2 * this.next() - 1;
      const square = u * u + v * v;
      if (square >= 1 || square === 0) continue;
      const factor = Math.sqrt((-2 * Math.log(square)) / square);
      this.spareNormal = v * factor;
      return u * factor;
    }
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const pick = this.below(last + 1);
      [order[last], order[pick]] = [order[pick], order[last]];
    }
    return order;
  }
}
