import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { writeAtomically } from '../../files/atomic-write.js';
import type { FileLock } from '../../files/lock.js';
import { readText } from '../../files/text.js';
import { fileError, quote } from '../../files/user-file.js';
import { MAZE_ROLES } from '../../games/maze/view.js';
import { bracketOf, type Match } from './bracket.js';
import { decideMatch } from './ituro-match.js';
import type { Leaderboard } from './leaderboard.js';
import { differences, parseHead, RESULTS, RESULTS_VERSION } from './results-file.js';
import { type Standing, standingsOf } from './standings.js';

const planSchema = z.strictObject({
  entrants: z.array(z.string()),
  seed: z.int(),
  /** Set where twinrig drew the seed. */
  secret: z.boolean().optional(),
  settings: z.record(z.string(), z.unknown()),
  arena: z.string().optional(),
  /** The digest of a ROS map's image. */
  image: z.string().optional(),
});
/** A bot that twinrig ran. The digest is of its `--bot` text and its files. */
const hostedSchema = z.strictObject({ digest: z.string(), conclusive: z.boolean() }).optional();
const roundSchema = z.strictObject({
  match: z.int(),
  round: z.literal([1, 2]),
  cat: z.string(),
  rat: z.string(),
  seed: z.int(),
  winner: z.enum(MAZE_ROLES).nullable(),
  ending: z.enum(['catch', 'time', 'forfeit', 'void']),
  turns: z.int(),
  seconds: z.number(),
  gap: z.number().optional(),
  /** A seat that is left out was a client's. */
  bots: z.strictObject({ cat: hostedSchema, rat: hostedSchema }).optional(),
});
const fileSchema = z.strictObject({
  version: z.literal(RESULTS_VERSION),
  event: planSchema,
  rounds: z.array(roundSchema),
});

type EventPlan = z.output<typeof planSchema>;
export type PlayedRound = z.output<typeof roundSchema>;
export type SavedBot = NonNullable<z.output<typeof hostedSchema>>;

/** The mode of a results file that holds a secret seed. */
const OWNER_ONLY = 0o600;

/** An event's rounds so far, which are saved after each one. The bracket and the standings are derived from them. */
export class EventResults {
  readonly rounds: PlayedRound[] = [];
  readonly plan: EventPlan;
  /** How many saved rounds were set aside, to be played again. */
  readonly discardedRounds: number = 0;

  /**
   * If `wanted` has no seed, the saved one is used, or else a secret one is drawn. `hosted` has the bots that twinrig
   * runs, by entrant.
   */
  constructor(
    private readonly path: string,
    private readonly lock: FileLock,
    wanted: Omit<EventPlan, 'seed'> & { readonly seed?: number },
    hosted: ReadonlyMap<string, SavedBot>,
  ) {
    if (!existsSync(path)) {
      const secret = wanted.seed === undefined || undefined;
      this.plan = { ...wanted, seed: wanted.seed ?? secretSeed(), secret };
      // Saved before any round, since the draw is about to be shown.
      this.save(this.plan.secret ? OWNER_ONLY : undefined);
      return;
    }
    const { event, rounds } = parseHead(path, readText(path, RESULTS), fileSchema, 'event');
    const { seed = event.seed } = wanted;
    const changed =
      differences(event, { ...wanted, seed, secret: event.secret, image: event.image && wanted.image }) ??
      changedBots(rounds, hosted);
    if (changed)
      throw fileError(
        path,
        `This is from an event with other ${changed}. Change that back to resume, or name a new file with --results.`,
      );
    this.plan = event;
    this.rounds = reusableRounds(rounds);
    this.discardedRounds = rounds.length - this.rounds.length;
  }

  add(round: PlayedRound): void {
    this.rounds.push(round);
    this.save();
  }

  roundsOf(match: number): PlayedRound[] {
    return this.rounds.filter((round) => round.match === match).sort((a, b) => a.round - b.round);
  }

  bracket(): Match[][] {
    return bracketOf(this.plan.entrants.length, this.plan.seed, (id, _sides, lot) => {
      const rounds = this.roundsOf(id);
      return rounds.length < 2 ? undefined : decideMatch(rounds, lot);
    });
  }

  /** Ranked by how far each got, and then by rounds won. */
  table(): Leaderboard {
    const names = this.plan.entrants;
    const bracket = this.bracket();
    const scored = this.rounds
      .filter(({ cat, rat }) => names.includes(cat) && names.includes(rat))
      .map(({ cat, rat, winner, ending }) => {
        const winningSeats = winner === null ? [] : [winner === 'cat' ? 0 : 1];
        const failedSeats =
          ending === 'catch' || ending === 'time'
            ? []
            : [0, 1].filter((seat) => !winningSeats.includes(seat));
        return { lineUp: [cat, rat].map((name) => names.indexOf(name)), winningSeats, failedSeats };
      });
    const reach = ({ bot }: Standing): number =>
      bracket.flat().filter(({ winner }) => winner === names.indexOf(bot)).length;
    const standings = standingsOf(names, scored).sort((a, b) => reach(b) - reach(a) || b.points - a.points);
    return { names, bracket, standings };
  }

  private save(mode?: number): void {
    this.lock.check();
    const content = { version: RESULTS_VERSION, event: this.plan, rounds: this.rounds };
    writeAtomically(this.path, `${JSON.stringify(content, null, 1)}\n`, mode);
  }
}

/** A random seed that uses all 53 bits of a safe integer. */
function secretSeed(): number {
  return Number(randomBytes(8).readBigUInt64BE() >> 11n);
}

/** Names an entrant whose bot is not the one that played its saved rounds. */
function changedBots(
  rounds: readonly PlayedRound[],
  hosted: ReadonlyMap<string, SavedBot>,
): string | undefined {
  for (const round of rounds) {
    for (const role of MAZE_ROLES) {
      const [then, now] = [round.bots?.[role], hosted.get(round[role])];
      if (then && now && then.digest !== now.digest) return `bots: that of ${quote(round[role])} has changed`;
    }
  }
  return undefined;
}

/**
 * The saved rounds that can be kept: those before the first whose bot may have changed without its digest showing it,
 * since later pairings depend on that round. If any client has played, all are kept, because its rounds cannot be
 * repeated without it.
 */
function reusableRounds(rounds: PlayedRound[]): PlayedRound[] {
  if (rounds.some(({ bots }) => !bots?.cat || !bots.rat)) return rounds;
  const first = rounds.findIndex(({ bots }) => MAZE_ROLES.some((role) => !bots?.[role]?.conclusive));
  return first < 0 ? rounds : rounds.slice(0, first);
}
