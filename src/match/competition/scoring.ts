// What a tournament keeps of a game. Seats are counted from 0.
import { z } from 'zod';
import type { GameInstance } from '../games/definition.js';
import type { Report } from '../options.js';

export const wholeNumbers = z.array(z.int().nonnegative());

export const resultSchema = z.strictObject({
  winner: z.string().nullable(),
  ending: z.string(),
  turns: z.int(),
  gap: z.number().optional(),
  /** In soccer: by how many goals team 1 led. */
  score: z.number().optional(),
  winningSeats: wholeNumbers,
  failedSeats: wholeNumbers,
  /** Why the first of `failedSeats` failed. */
  failure: z.string().optional(),
  /** The message of the hardware fault, if one ended the game. */
  fault: z.string().optional(),
});

/** What a game on twins adds. */
export const onTwinsSchema = z.strictObject({
  /** The seed of the twins, as `play --twins` takes it. */
  twins: z.int(),
  simulated: resultSchema,
  /** For each seat, the turns in which a wall blocked its robot, and those that asked for more than its limits. */
  blocked: wholeNumbers,
  limited: wholeNumbers,
  /** Why those who won in simulation did not win on twins. */
  cost: z
    .enum([
      'sliding',
      'walls',
      'keeping clear',
      'limits',
      'lag',
      'sensor noise',
      'fault',
      'chance',
      'unknown',
    ])
    .optional(),
});

export type Result = z.output<typeof resultSchema>;
export type OnTwins = z.output<typeof onTwinsSchema>;
export type LossCause = NonNullable<OnTwins['cost']>;

export function resultOf(report: Report, seats: readonly string[], teams: GameInstance['teams']): Result {
  const { winner, ending, turns } = report;
  const { gap, score }: Record<string, unknown> = { ...report };
  const failures = report.botFailures.filter(({ playedOn }) => !playedOn);
  const failedSeats = failures.map(({ seat }) => seats.indexOf(seat));
  const winners = winner === null ? [] : (teams?.[winner] ?? [winner]).map((seat) => seats.indexOf(seat));
  return {
    winner,
    ending,
    turns,
    gap: typeof gap === 'number' ? gap : undefined,
    score: report.game === 'soccer' && typeof score === 'number' ? score : undefined,
    // A bot that failed scores no point, even if its team won.
    winningSeats: winners.filter((seat) => !failedSeats.includes(seat)),
    failedSeats,
    failure: failures[0]?.reason,
  };
}
