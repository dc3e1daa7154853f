import { Random } from '../../core/random.js';

export interface Fixture {
  /** Counted from 1. */
  readonly number: number;
  readonly seed: number;
  /** For each seat, the index of its bot in the tournament's list. */
  readonly lineUp: readonly number[];
}

export function derivedSeed(seed: number, purpose: string): number {
  return new Random(seed, purpose).below(2 ** 31);
}

/** Every two bots play `games` games, rounded up so that each seed is played from both sides. All pairs get the same seeds. */
export function roundRobin(bots: number, games: number, seed: number): Fixture[] {
  const fixtures: Fixture[] = [];
  for (let leg = 0; leg < games / 2; leg++) {
    const shared = derivedSeed(seed, `game ${leg}`);
    for (let a = 0; a < bots; a++) {
      for (let b = a + 1; b < bots; b++) {
        fixtures.push({ number: fixtures.length + 1, seed: shared, lineUp: [a, b] });
        fixtures.push({ number: fixtures.length + 1, seed: shared, lineUp: [b, a] });
      }
    }
  }
  return fixtures;
}

/** Teams drawn anew for each game. Each seat goes to a bot that has had the fewest, so no two differ by more than one. */
export function randomTeams(bots: number, games: number, seats: number, seed: number): Fixture[] {
  const random = new Random(seed, 'teams');
  let deck: number[] = [];
  return Array.from({ length: games }, (_, game) => {
    const hand: number[] = [];
    while (hand.length < seats) {
      // The deck is dealt from its end, so the bots that are not yet in this game are sorted there.
      if (deck.length === 0)
        deck = random
          .shuffled([...Array(bots).keys()])
          .sort((a, b) => Number(hand.includes(b)) - Number(hand.includes(a)));
      hand.push(...deck.splice(-1));
    }
    return { number: game + 1, seed: derivedSeed(seed, `game ${game}`), lineUp: random.shuffled(hand) };
  });
}
