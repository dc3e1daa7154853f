import type { BySeat, Game, Outcome } from '../../core/game.js';
import { Random } from '../../core/random.js';
import { sum } from '../../core/statistics.js';
import { fight } from './combat.js';
import type { DroidWarzMove } from './commands.js';
import { deploy } from './deployment.js';
import { move, sense } from './physics.js';
import { Reaction } from './reaction.js';
import type { DroidWarzSettings } from './settings.js';
import type {
  Asset,
  BadCommand,
  Contact,
  Craft,
  CraftById,
  DroidWarzState,
  DroidWarzView,
  Lock,
} from './state.js';

const LISTED_BAD_COMMANDS = 10;

export interface DroidWarzResult extends Outcome {
  readonly ending: 'destruction' | 'time';
  /** The hit points left to each player's carrier. */
  readonly hitpoints: Readonly<Record<string, number>>;
  /** The first ten bad commands of each player. `badCommandCounts` has the totals. */
  readonly badCommands: readonly BadCommand[];
  readonly badCommandCounts: Readonly<Record<string, number>>;
}

interface DroidWarzGame extends Game<DroidWarzState, DroidWarzView, DroidWarzMove, DroidWarzResult> {
  readonly settings: DroidWarzSettings;
}

export function createDroidWarzGame(options: { seed: number; settings: DroidWarzSettings }): DroidWarzGame {
  const { seed, settings } = options;
  const seats = Array.from({ length: settings.players }, (_, seat) => `PLAYER${seat + 1}`);
  const deployed = deploy(seats, seed, settings);
  const sensed = (craft: readonly Craft[]): Pick<DroidWarzState, 'craft' | 'seen'> => ({
    craft,
    seen: seats.map((team) => sense(craft, team, settings)),
  });

  /**
   * Runs the reaction and combat phases, and then the next step's physics and sensors, so that each state is one that
   * players react to.
   */
  function step(state: DroidWarzState, moves: BySeat<DroidWarzMove>): DroidWarzState {
    if (moves.length === 0) return state;
    const turn = state.turn + 1;
    const craftById: CraftById = new Map(state.craft.map((craft) => [craft.id, { ...craft }]));
    const locks: Lock[] = [];
    const [bombsReleased, badCommandCounts] = [{ ...state.bombsReleased }, { ...state.badCommandCounts }];
    const badCommands = [...state.badCommands];

    for (const [seat, team] of seats.entries()) {
      if (isOut(state, seat)) continue;
      const released = bombsReleased[team] ?? 0;
      const reaction = new Reaction(craftById, team, state.seen[seat], turn, released, settings);
      for (const command of moves[seat] ?? []) {
        const reason = reaction.execute(command);
        if (reason === undefined) continue;
        badCommandCounts[team] = (badCommandCounts[team] ?? 0) + 1;
        if (badCommandCounts[team] <= LISTED_BAD_COMMANDS) badCommands.push({ seat: team, turn, reason });
      }
      locks.push(...reaction.locks);
      bombsReleased[team] = reaction.bombsReleased;
    }
    const combat = fight(craftById, locks, turn, new Random(seed, `combat ${turn}`), settings);
    move(craftById, settings);
    const craft = [...craftById.values()];
    return { turn, ...sensed(craft), ...combat, bombsReleased, badCommands, badCommandCounts };
  }

  function result(state: DroidWarzState): DroidWarzResult | undefined {
    const { turn, craft, badCommands, badCommandCounts } = state;
    const carriers = craft.slice(0, seats.length);
    const alive = carriers.filter(({ hitpoints }) => hitpoints > 0);
    if (alive.length > 1 && turn < settings.turns) return undefined;
    const drones = ({ team }: Craft): number =>
      sum(craft.filter((one) => one.team === team && one.class === 'drone').map((one) => one.hitpoints));
    const lead = (a: Craft, b: Craft): number => a.hitpoints - b.hitpoints || drones(a) - drones(b);
    const [first, second] = alive.toSorted((a, b) => lead(b, a));
    return {
      winner: first && (!second || lead(first, second) > 0) ? first.team : null,
      ending: alive.length > 1 ? 'time' : 'destruction',
      hitpoints: Object.fromEntries(carriers.map(({ team, hitpoints }) => [team, hitpoints])),
      badCommands,
      badCommandCounts,
    };
  }

  return {
    name: 'droidwarz',
    seats,
    settings,
    start: () => ({
      turn: 0,
      ...sensed(deployed),
      bombsReleased: {},
      shots: [],
      blasts: [],
      badCommands: [],
      badCommandCounts: {},
    }),
    view: ({ craft, seen }, seat) => ({
      team: seats[seat],
      assets: Object.fromEntries(
        craft.filter(({ team }) => team === seats[seat]).map((own) => [own.id, assetOf(own)]),
      ),
      sitrep: Object.fromEntries(
        craft.filter(({ id }) => seen[seat].has(id)).map((other) => [other.id, contactOf(other)]),
      ),
    }),
    step,
    result,
    bodies: ({ craft }) => craft.map(({ id, position, heading }) => ({ id, ...position, heading })),
    // Robots only mirror this game, so no move asks anything of them.
    motion: () => ({ push: { x: 0, y: 0 }, drag: 0 }),
  };
}

export function isOut({ craft }: DroidWarzState, seat: number): boolean {
  return craft[seat].hitpoints <= 0;
}

/** Copies the vectors, so that a bot in this process cannot change the state through its view. */
function contactOf({ class: kind, team, position, velocity }: Craft): Contact {
  return { class: kind, team, position: { ...position }, velocity: { ...velocity } };
}

function assetOf(craft: Craft): Asset {
  const { heading, thrust, hitpoints, weapon, docked } = craft;
  return { ...contactOf(craft), heading, thrust, hitpoints, weapon, docked };
}
