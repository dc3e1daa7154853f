import { InputError } from '../../core/errors.js';
import type { BySeat, Game, Outcome, Sensed } from '../../core/game.js';
import type { Point, Pose } from '../../core/geometry.js';
import { forwardKinematics, type Wheels } from '../../core/kinematics.js';
import { buildView, newRays, type Player } from './build-view.js';
import { seededGrid } from './grid.js';
import { withRayObjects } from './ray-objects.js';
import type { MazeSettings } from './settings.js';
import { gapBetween, isCatch, sweep } from './sweep.js';
import type { BareView, MazeMove, MazeRole, MazeView } from './view.js';
import { MAZE_ROLES } from './view.js';
import { peakMotorValue, wheelTravelOf } from './wheel-travel.js';
import { buildWorld, type World } from './world.js';

const CAT = 0;
const RAT = 1;

export interface MazeState {
  /** The cat, then the rat. */
  readonly players: readonly Player[];
  readonly caught: boolean;
}

export interface MazeResult extends Outcome {
  readonly winner: MazeRole;
  readonly ending: 'catch' | 'time';
  /** The distance between the two bodies' surfaces. */
  readonly gap: number;
}

export interface MazeGame extends Game<MazeState, MazeView, MazeMove, MazeResult>, World {
  readonly seats: readonly MazeRole[];
  readonly settings: MazeSettings;
  /** A cheaper `view` for a caller that reads it at once. The next call overwrites its rays. */
  transientView(state: MazeState, seat: number, sensed?: Sensed): BareView;
}

interface MazeGameOptions {
  readonly seed: number;
  readonly settings: MazeSettings;
  /** Played in place of the seed's maze. */
  readonly world?: World;
  readonly warn: (message: string) => void;
}

export function createMazeGame({ seed, settings, world: given, warn }: MazeGameOptions): MazeGame {
  const world = given ?? buildWorld(seededGrid(seed, settings.cells), settings, warn);
  const { walls, starts } = world;
  const transientRays = newRays();
  let warnedOfSpeed = false;

  function travelOf(seat: number, move: MazeMove): Wheels {
    const { maxMotor } = settings;
    const peak = peakMotorValue(move);
    if (!Number.isFinite(peak)) {
      throw new InputError(
        `The ${MAZE_ROLES[seat]}'s move needs finite numbers for left_motor and right_motor.`,
      );
    }
    if (peak > maxMotor && !warnedOfSpeed) {
      warnedOfSpeed = true;
      warn(
        `The ${MAZE_ROLES[seat]} sent a motor value past ±${maxMotor}. Such moves are scaled down, keeping their ` +
          'curve. Raise the limit with --set maxMotor=N.',
      );
    }
    return wheelTravelOf(move, maxMotor);
  }

  function stateOf(players: readonly Player[]): MazeState {
    return { players, caught: isCatch(players[CAT].pose, players[RAT].pose, walls, settings) };
  }

  function applyMove(state: MazeState, seat: number, move: MazeMove, isMeasured: boolean): MazeState {
    const { role, pose, moves, wheelTravel } = state.players[seat];
    const opponent = state.players[1 - seat].pose;
    const travel = travelOf(seat, move);
    const caught = (at: Point): boolean =>
      seat === CAT ? isCatch(at, opponent, walls, settings) : isCatch(opponent, at, walls, settings);
    const staysPut = isMeasured || state.caught;
    return stateOf(
      state.players.with(seat, {
        role,
        pose: staysPut
          ? pose
          : sweep(pose, forwardKinematics(travel, settings.track), opponent, caught, walls, settings),
        moves: moves + 1,
        wheelTravel: { left: wheelTravel.left + travel.left, right: wheelTravel.right + travel.right },
      }),
    );
  }

  function step(before: MazeState, moves: BySeat<MazeMove>, measured?: BySeat<Pose>): MazeState {
    if (before.caught) return before;
    let state = measured
      ? stateOf(before.players.map((player, seat) => ({ ...player, pose: measured[seat] ?? player.pose })))
      : before;
    for (const seat of [CAT, RAT]) {
      const move = moves[seat];
      if (move) state = applyMove(state, seat, move, measured?.[seat] !== undefined);
    }
    return state;
  }

  function result({ players: [cat, rat], caught }: MazeState): MazeResult | undefined {
    if (!caught && Math.min(cat.moves, rat.moves) < settings.turns) return undefined;
    const gap = gapBetween(cat.pose, rat.pose, settings);
    return caught ? { winner: 'cat', ending: 'catch', gap } : { winner: 'rat', ending: 'time', gap };
  }

  return {
    name: 'maze',
    seats: MAZE_ROLES,
    ...world,
    settings,
    start: () =>
      stateOf(
        MAZE_ROLES.map((role, seat) => ({
          role,
          pose: starts[seat],
          moves: 0,
          wheelTravel: { left: 0, right: 0 },
        })),
      ),
    // Each view has buffers of its own, since a bot may keep or change them.
    view: ({ players }, seat, sensed) =>
      withRayObjects(
        buildView(newRays(), players[seat], players[1 - seat], walls, settings, sensed),
        MAZE_ROLES[1 - seat],
      ),
    transientView: ({ players }, seat, sensed) =>
      buildView(transientRays, players[seat], players[1 - seat], walls, settings, sensed),
    step,
    result,
    bodies: ({ players }) =>
      players.map(({ role, pose: { x, y, heading } }) => ({ id: role, x, y, heading })),
    motion: (_state, seat, move) => forwardKinematics(travelOf(seat, move), settings.track),
  };
}
