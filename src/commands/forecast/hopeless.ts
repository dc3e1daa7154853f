import { loadRig } from '../../config/load.js';
import { InputError } from '../../core/errors.js';
import { findGame } from '../../match/games/index.js';
import type { PlayOptions } from '../../match/options.js';
import { setUp } from '../../match/round/setup.js';
import { emptyRoom } from '../../session/room.js';
import { RigSession } from '../../session/session.js';
import { isBlind } from './cures.js';
import { describeCure, findCure, rehearse, turnsOf } from './rehearse.js';
import { twinsOf } from './twins.js';

/** A round has no chance if this many twins are all lost in the first half of it. */
const TWINS = 3;
/** So that the answer comes at once, no more turns than this are played. */
const MOST = { lost: 400, cured: 1000 };

/** Refuses, before anything is armed, a round of a bundled game in which the robots are sure to be lost. */
export async function refuseHopelessRound(game: string, options: PlayOptions): Promise<void> {
  const definition = findGame(game);
  if (!definition || options.rig === undefined || !loadRig(options.rig, options).robots.some(isBlind)) return;
  const { rig, instance, bots } = setUp(definition, { ...options, onWarning: undefined });
  if (!rig) return;
  const { settings, arena, starts, mirror, truth, pace, seed = 1, signal } = options;
  // The user's own bots are not run twice. The usual ones drive in their place, which is ground only for a warning.
  const bundled = bots.map((bot, seat) =>
    typeof bot === 'string' && Object.hasOwn(instance.kit(seat).bundled, bot)
      ? bot
      : instance.defaultBots[seat],
  );
  const round = { game, settings, arena, starts, mirror, truth, pace, seed, signal, bots: bundled };
  const asked = turnsOf(rig, round);

  let [furthest, cause] = [0, ''];
  for (let twin = 0; twin < TWINS; twin++) {
    const {
      turns,
      problem = '',
      lost,
    } = await rehearse(twinsOf(rig), round, Math.min(Math.ceil(asked / 2), MOST.lost), seed + twin);
    if (!lost) return;
    [furthest, cause] = [Math.max(furthest, turns), problem];
  }
  if (bots.some((bot, seat) => bot !== undefined && bot !== bundled[seat])) {
    options.onWarning?.(
      `With the bundled bots in place of yours, ${TWINS} twins of this rig were all lost by turn ${furthest}. ` +
        'Expect the same unless yours move much less. "twinrig doctor" names the cheapest cure.',
    );
    return;
  }
  // A port that will not open is the first thing to mend, and has an exit status of its own.
  if (!rig.robots[0].twin) await (await RigSession.open(rig, emptyRoom(rig.robots), { signal })).disconnect();
  const cure = await findCure(rig, round, Math.min(asked, MOST.cured));
  throw new InputError(
    `${rig.path}: This round has no chance of lasting ${asked} turns: ${TWINS} twins of the rig were all lost by turn ${furthest}. ` +
      `${cure ? describeCure(cure) : cause} Nothing has moved. Ask for fewer --turns, or add --no-forecast to play until it is lost.`,
  );
}
