import { loadRig } from '../../config/load.js';
import { InputError } from '../../core/errors.js';
import { findGame } from '../../match/games/index.js';
import type { PlayOptions, RoundOptions } from '../../match/options.js';
import { setUp } from '../../match/round/setup.js';
import { emptyRoom } from '../../session/empty-room.js';
import { RigSession } from '../../session/session.js';
import { describeUpgrade, dryRun, findUpgrade, turnLimitOf } from './dry-run.js';
import { twinsOf } from './twins.js';
import { hasNoPoseSensor } from './upgrades.js';

/** A round has no chance if this many twins are all lost in the first half of it. */
const TRIAL_COUNT = 3;
/** Turn limits for the trials and for testing an upgrade, so that the answer comes quickly. */
const MAX_TURNS = { lost: 400, upgraded: 1000 };

/** Refuses, before anything is armed, a round of a bundled game in which the robots are sure to be lost. */
export async function refuseHopelessRound(game: string, options: PlayOptions & RoundOptions): Promise<void> {
  const definition = findGame(game);
  if (!definition || options.rig === undefined) return;
  if (!(options.loadedRig ?? loadRig(options.rig, options)).robots.some(hasNoPoseSensor)) return;
  const { rig, instance, bots } = setUp(definition, { ...options, onWarning: undefined });
  if (!rig) return;
  const { settings, arena, starts, mirror, truth, pace, seed = 1, signal } = options;
  // The user's own bots are not run twice. The default bots play in their place, so a failure then gives only a
  // warning.
  const bundled = bots.map((bot, seat) =>
    typeof bot === 'string' && Object.hasOwn(instance.kit(seat).bundled, bot)
      ? bot
      : instance.defaultBots[seat],
  );
  const round = { game, settings, arena, starts, mirror, truth, pace, seed, signal, bots: bundled };
  const asked = turnLimitOf(rig, round);

  let [furthest, cause] = [0, ''];
  for (let twin = 0; twin < TRIAL_COUNT; twin++) {
    const {
      turns,
      problem = '',
      lost,
    } = await dryRun(twinsOf(rig), round, Math.min(Math.ceil(asked / 2), MAX_TURNS.lost), seed + twin);
    if (!lost) return;
    [furthest, cause] = [Math.max(furthest, turns), problem];
  }
  if (bots.some((bot, seat) => bot !== undefined && bot !== bundled[seat])) {
    options.onWarning?.(
      `With the bundled bots in place of yours, ${TRIAL_COUNT} twins of this rig were all lost by turn ${furthest}. ` +
        'Expect the same unless yours move much less. "twinrig doctor" names the cheapest fix.',
    );
    return;
  }
  // Connect first: a port that will not open is the more basic problem, and has its own exit status.
  if (!rig.robots[0].twin) await (await RigSession.open(rig, emptyRoom(rig.robots), { signal })).disconnect();
  const upgrade = await findUpgrade(rig, round, Math.min(asked, MAX_TURNS.upgraded));
  throw new InputError(
    `${rig.path}: This round has no chance of lasting ${asked} turns: ${TRIAL_COUNT} twins of the rig were all lost by turn ${furthest}. ` +
      `${upgrade ? describeUpgrade(upgrade) : cause} Nothing has moved. Ask for fewer --turns, or add --no-forecast to play until it is lost.`,
  );
}
