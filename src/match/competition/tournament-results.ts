import { appendFileSync } from 'node:fs';
import { z } from 'zod';
import { InputError } from '../../core/errors.js';
import { GAME_TICK } from '../../core/game.js';
import { writeAtomically, writing } from '../../files/atomic-write.js';
import { parseJson } from '../../files/json.js';
import { filledLines, placeIn } from '../../files/lines.js';
import { readText } from '../../files/text.js';
import { fileError } from '../../files/user-file.js';
import { bracketOf } from './bracket.js';
import { type Decision, decideMatch, drawn } from './ituro-match.js';
import type { Leaderboard } from './leaderboard.js';
import { differences, parseHead, parseSaved, RESULTS, RESULTS_VERSION } from './results-file.js';
import { type OnTwins, onTwinsSchema, resultSchema, wholeNumbers } from './scoring.js';
import { standingsOf } from './standings.js';
import { transfersOf } from './transfer.js';

const planSchema = z.strictObject({
  /** The version of twinrig that played the games. Files from 0.1.0 do not state it. */
  twinrig: z.string().default('0.1.0'),
  game: z.string(),
  seed: z.int(),
  /** The number of games, over all shards. */
  games: z.int().positive(),
  bots: z
    .array(z.strictObject({ name: z.string(), source: z.string(), digest: z.string().optional() }))
    .min(1)
    .max(256),
  /** The digests of the files that a plug-in's game came with. */
  plugins: z.array(z.string()).optional(),
  settings: z.record(z.string(), z.unknown()),
  arena: z.strictObject({ path: z.string(), digest: z.string().optional() }).optional(),
  /** Its digest is of the rig file and those that it names. */
  rig: z
    .strictObject({ path: z.string(), digest: z.string().optional(), truth: z.enum(['robot', 'sim']) })
    .optional(),
});
const playedSchema = z.strictObject({
  number: z.int().positive(),
  seed: z.int(),
  lineUp: wholeNumbers,
  ...resultSchema.shape,
  ...onTwinsSchema.partial().shape,
});
const headSchema = z.looseObject({
  version: z.literal(RESULTS_VERSION),
  plan: planSchema,
  games: z.array(playedSchema).default([]),
});

export type Plan = z.output<typeof planSchema>;
export type Played = z.output<typeof playedSchema>;

export interface Results {
  readonly plan: Plan;
  /** In order of their numbers. */
  readonly games: readonly Played[];
}

/** Reads a `--results` file, which has a header line and then a line for each game, or the output of `--json`. */
export function readResults(path: string): Results {
  const text = readText(path, RESULTS);
  const [first] = filledLines(text);
  const isIndented = first.text.trim() === '{';
  const head = (isIndented ? text : first.text).trimStart();
  const { plan, games } = parseHead(path, head, headSchema, 'tournament', first.line);
  const unended = placeIn(text, text.length).line;
  for (const { line, text: game } of isIndented ? [] : filledLines(text)) {
    // An invalid last line with no newline was being written when the run was killed, and is skipped.
    const isCut = line === unended && !playedSchema.safeParse(parseJson(game)).success;
    if (line > first.line && !isCut) games.push(parseSaved(path, game, playedSchema, line));
  }
  const stray = games.find(
    (game) =>
      game.number > plan.games ||
      game.lineUp.some((bot) => bot >= plan.bots.length) ||
      isOnTwins(game) !== (plan.rig !== undefined) ||
      [game, game.simulated ?? game]
        .flatMap(({ winningSeats, failedSeats }) => [...winningSeats, ...failedSeats])
        .some((seat) => seat >= game.lineUp.length),
  );
  if (stray) throw fileError(path, `Game ${stray.number} is not one of this tournament's. Remove it.`);
  return { plan, games: inOrder(games) };
}

function isOnTwins(game: Played): game is Played & OnTwins {
  return [game.twins, game.simulated, game.blocked, game.limited].every((field) => field !== undefined);
}

/** Returns a function that appends a game to the file. Its first call rewrites the file with the header and `games`. */
export function resultsWriter(path: string, { plan, games }: Results): (game: Played) => void {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  let head: string | undefined = [{ version: RESULTS_VERSION, plan }, ...games].map(line).join('');
  return (game) => {
    if (head !== undefined) writeAtomically(path, head);
    head = undefined;
    writing(path, () => appendFileSync(path, line(game)));
  };
}

export function mergeResults(paths: readonly string[]): Results {
  const shards = paths.map(readResults);
  const [{ plan }] = shards;
  for (const [at, shard] of shards.entries()) {
    const changed = differences(plan, shard.plan);
    if (changed)
      throw fileError(
        paths[at],
        `This is from a tournament with other ${changed} than ${paths[0]}. Run every shard with the same flags and files.`,
      );
  }
  const games = inOrder(shards.flatMap((shard) => shard.games));
  if (games.length === plan.games) return { plan, games };
  const gap = games.findIndex(({ number }, at) => number !== at + 1);
  throw new InputError(
    `These files lack ${plan.games - games.length} of the ${plan.games} games, from game ${(gap < 0 ? games.length : gap) + 1}. Add the missing shards, or let them finish.`,
  );
}

/** Sorts games by number, and keeps the last of any that share one. */
export function inOrder(games: readonly Played[]): Played[] {
  return [...new Map(games.map((game) => [game.number, game])).values()].sort((a, b) => a.number - b.number);
}

/** The standings, and for a finished round robin the knockout that its games would have decided. */
export function leaderboardOf({ plan, games }: Results): Leaderboard {
  const names = plan.bots.map(({ name }) => name);
  const winners = plan.game === 'maze' ? matchWinners(games) : undefined;
  const transfers = plan.rig && transfersOf(names, games.filter(isOnTwins));
  const standings = standingsOf(names, games)
    .map((standing, bot) => ({
      ...standing,
      ...transfers?.[bot],
      matches: winners?.filter((winner) => winner === bot).length,
    }))
    .sort((a, b) => b.points - a.points || (b.matches ?? 0) - (a.matches ?? 0) || b.winRate - a.winRate);
  if (games.length < plan.games || games.some(({ lineUp }) => lineUp.length !== 2))
    return { names, standings };
  const bracket = bracketOf(names.length, plan.seed, (_id, sides, lot) =>
    headToHead({ plan, games }, sides, lot),
  );
  return { names, standings, bracket };
}

/**
 * The bot that won each maze match, or undefined for an exact tie. A match is an odd-numbered game and the next: one
 * maze from both sides.
 */
function matchWinners(games: readonly Played[]): (number | undefined)[] {
  return games.flatMap((first, at) => {
    if (first.number % 2 === 0 || games[at + 1]?.number !== first.number + 1) return [];
    const rounds = [first, games[at + 1]].map((round) => ({ ...round, seconds: round.turns * GAME_TICK }));
    return first.lineUp[decideMatch(rounds, -1).side ?? -1];
  });
}

function headToHead({ plan, games }: Results, sides: readonly number[], lot: number): Decision {
  const between = games.filter(({ lineUp }) => sides.every((side) => lineUp.includes(side)));
  const winners = {
    games: between.map(({ lineUp, winningSeats }) => lineUp[winningSeats[0]]),
    matches: plan.game === 'maze' ? matchWinners(between) : [],
  };
  for (const [what, won] of Object.entries(winners)) {
    const [one, other] = sides.map((side) => won.filter((winner) => winner === side).length);
    const reason = `${Math.max(one, other)} to ${Math.min(one, other)} on ${what}`;
    if (one !== other) return { side: one > other ? 0 : 1, reason };
  }
  return drawn(lot);
}
