// Plays one game in simulation and then on twins. If the winner differs, an ablation study finds the cause.
import type { Rig } from '../../config/rig.js';
import { EFFECTS } from '../../config/twin-schema.js';
import { HardwareError } from '../../core/errors.js';
import { largest } from '../../core/statistics.js';
import type { GameDefinition } from '../games/definition.js';
import type { PlayOptions, Report } from '../options.js';
import { play } from '../play.js';
import type { InternalOptions } from '../round/observer.js';
import { NOTABLE_SHARE } from '../round/scorecard.js';
import { seatRobots } from '../round/seating.js';
import { type Setup, setUp } from '../round/setup.js';
import { derivedSeed } from './schedule.js';
import { type LossCause, type OnTwins, type Result, resultOf } from './scoring.js';

const SENSOR_EFFECTS = EFFECTS.filter((effect) => effect.startsWith('lidar-'));
/** Holonomic bodies cannot use the stepped pace, so to remove their lag the tick is made this many times as long. */
const SLOW_TICK_FACTOR = 3;
/** Collision avoidance is blamed if it changed more than this share of the commanded velocity. */
const MUCH_AVOIDANCE = 0.25;
const NO_GAME: Result = { winner: null, ending: 'fault', turns: 0, winningSeats: [], failedSeats: [] };

type Options = PlayOptions & InternalOptions & { readonly loadedRig: Rig; readonly twins: number };

/** The robots' poses count where the game allows it, since robots that only mirror a game cannot change its result. */
export function authorityForTournaments({ truths }: GameDefinition): NonNullable<PlayOptions['truth']> {
  return truths.includes('robot') ? 'robot' : 'sim';
}

/** The seed from which one game's twins are built, as `play --twins` takes it. */
export function twinsOfGame(seed: number, game: number): number {
  return derivedSeed(seed, `twins ${game}`);
}

/** The simulated game is recorded beside `options.record`, as NAME.sim.mcap. */
export async function playOnTwins(game: GameDefinition, options: Options): Promise<Result & OnTwins> {
  const setup = setUp(game, options);
  const { instance } = setup;
  const attempt = async (changes: Partial<Options>): Promise<Result & { report?: Report }> => {
    try {
      const report = await play(game, { ...options, record: undefined, ...changes });
      return { ...resultOf(report, instance.game.seats, instance.teams), report };
    } catch (error) {
      if (error instanceof HardwareError) return { ...NO_GAME, fault: error.message };
      throw error;
    }
  };
  const { record } = options;
  const { report: _, ...simulated } = await attempt({
    withoutRobots: true,
    record: record?.replace(/(\.mcap)?$/, '.sim.mcap'),
  });
  const { report, ...onTwins } = await attempt({ record });
  const seated = seatRobots(options.loadedRig, instance.stage().seats);
  const robots = instance.game.seats.map((_, seat) =>
    report?.robots.find(({ id }) => id === seated[seat]?.id),
  );
  const count = (key: 'blockedAtWalls' | 'limitedTurns'): number[] =>
    robots.map((robot) => robot?.[key] ?? 0);
  const played = {
    ...onTwins,
    twins: options.twins,
    simulated,
    blocked: count('blockedAtWalls'),
    limited: count('limitedTurns'),
  };

  const losers = simulated.winningSeats.filter((seat) => !onTwins.winningSeats.includes(seat));
  if (losers.length === 0) return played;
  if (!report) return { ...played, cost: 'fault' };
  const share = (key: 'blockedAtWalls' | 'limitedTurns'): number =>
    largest(losers.map((seat) => count(key)[seat])) / Math.max(1, report.turns);
  const wins = async (changes: Partial<Options>): Promise<boolean> =>
    (await attempt(changes)).winningSeats.includes(losers[0]);
  const shares = {
    blocked: share('blockedAtWalls'),
    limited: share('limitedTurns'),
    avoided: largest(losers.map((seat) => robots[seat]?.avoidance ?? 0)),
  };
  return { ...played, cost: await findLossCause(options, setup, shares, wins) };
}

/** Plays the game again with one thing changed at a time, cheapest first, until the loss is explained. */
async function findLossCause(
  { settings, twins, without = [], loadedRig }: Options,
  { instance }: Setup,
  shares: { readonly blocked: number; readonly limited: number; readonly avoided: number },
  wins: (changes: Partial<Options>) => Promise<boolean>,
): Promise<LossCause> {
  const slides = 'walls' in instance.game.settings && instance.game.settings.walls === 'slide';
  const withoutSliding = { withoutRobots: true, settings: { ...settings, walls: 'stop' } };
  if (slides && shares.blocked > 0 && !(await wins(withoutSliding))) return 'sliding';
  // The control experiment: a close game can be turned by any change, and would otherwise be blamed on the first one
  // tried.
  if (await wins({ twins: twins + 1 })) return 'chance';
  if (instance.rays && (await wins({ idealSensing: true, without: [...without, ...SENSOR_EFFECTS] })))
    return 'sensor noise';
  const withoutLag: Partial<Options> =
    instance.stage().headed === false
      ? { loadedRig: { ...loadedRig, tick: SLOW_TICK_FACTOR * loadedRig.tick } }
      : { pace: 'stepped' };
  if (await wins({ ...withoutLag, without: [...without, 'latency'] }))
    return shares.limited > NOTABLE_SHARE ? 'limits' : 'lag';
  if (shares.blocked > NOTABLE_SHARE) return 'walls';
  return shares.avoided > MUCH_AVOIDANCE ? 'keeping clear' : 'unknown';
}
