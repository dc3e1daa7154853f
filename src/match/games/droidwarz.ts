import { droidWarzKit } from '../../bots/droidwarz/kit.js';
import { Random } from '../../core/random.js';
import type { DroidWarzMove } from '../../games/droidwarz/commands.js';
import { createDroidWarzGame, type DroidWarzResult, isOut } from '../../games/droidwarz/game.js';
import { sightOf } from '../../games/droidwarz/physics.js';
import { type DroidWarzSettings, droidWarzSettings } from '../../games/droidwarz/settings.js';
import type { DroidWarzState, DroidWarzView } from '../../games/droidwarz/state.js';
import type { Sketch } from '../../record/format.js';
import type { PlayOptions, Report } from '../options.js';
import type { GameDefinition } from './definition.js';
import { fenceAround } from './fence.js';

export type DroidWarzOptions = PlayOptions<DroidWarzView, DroidWarzMove, DroidWarzSettings>;
export type DroidWarzReport = Report<DroidWarzResult>;

/** The radii with which craft are drawn, in km. The rules treat them as points. */
const RADII = { carrier: 6, drone: 2, bomb: 1 };

export const droidwarz: GameDefinition<DroidWarzState, DroidWarzView, DroidWarzMove, DroidWarzResult> = {
  kind: 'game',
  name: 'droidwarz',
  truths: ['sim'],

  setUp({ seed, settings: changes, botCount }) {
    const settings = droidWarzSettings({ players: Math.max(2, botCount), ...changes });
    const game = createDroidWarzGame({ seed, settings });
    const starts = game.bodies(game.start());
    const walls = fenceAround({ width: settings.size, height: settings.size });
    return {
      game,
      // The one bot that needs no Tcl.
      defaultBots: game.seats.map(() => 'swarm-ts'),
      kit: (seat) => droidWarzKit(new Random(seed, `rand ${seat}`).below(2 ** 31)),
      standIn: () => [{ command: 'resign' }],
      isOut,
      stage: () => ({ seats: starts.map(({ id }) => id), starts, walls, headed: false }),
      sketch: (state) => sketch(state, game.seats, settings),
    };
  },

  describe({ winner, ending, hitpoints = {}, badCommands = [], badCommandCounts = {} }) {
    const won =
      ending === 'time'
        ? `Time is up. ${winner} won on hit points.`
        : `${winner} won: its carrier is the last.`;
    const carriers = Object.entries(hitpoints).map(([team, left]) => `${team} ${Math.ceil(left)}`);
    const skipped = Object.entries(badCommandCounts).map(([team, count]) => {
      const first = badCommands.find(({ seat }) => seat === team);
      return `${team} gave ${count === 1 ? 'a bad command' : `${count} bad commands, first`} on turn ${first?.turn}: ${first?.reason}`;
    });
    return [winner === null ? 'A draw.' : won, `Carriers' hit points: ${carriers.join(', ')}.`, ...skipped];
  },
};

function sketch(
  { craft, seen, shots, blasts }: DroidWarzState,
  seats: readonly string[],
  settings: DroidWarzSettings,
): Sketch {
  return {
    caption: seats.map((team, seat) => `${team} ${Math.ceil(craft[seat].hitpoints)}`).join(' · '),
    looks: craft.map((one) => ({
      shape: one.docked ? 'none' : one.hitpoints > 0 ? one.class : 'wreck',
      team: seats.indexOf(one.team),
      radius: RADII[one.class],
      sight: sightOf(one, settings),
      seenBy: seats.flatMap((_, seat) => (seen[seat].has(one.id) ? seat : [])),
    })),
    locks: shots.map(({ shooter, target, hit }) => ({ from: shooter, to: target, hit })),
    // A blast is drawn out to the distance at which it destroys an undamaged drone.
    blasts: blasts.map(({ x, y }) => ({ x, y, radius: Math.sqrt(settings.blast / settings.droneHitpoints) })),
  };
}
