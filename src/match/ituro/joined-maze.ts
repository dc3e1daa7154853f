// The game definition for a round on another server. It has one body, whose pose is whatever that server reports.

import { mazeKit } from '../../bots/ituro/kit.js';
import { loadRig } from '../../config/load.js';
import type { Rig } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import { cornersOf, facesOf } from '../../core/floor-plan.js';
import { type Pose, scalePose } from '../../core/geometry.js';
import { AT_REST } from '../../core/kinematics.js';
import { Walls } from '../../core/walls.js';
import { type MazeSettings, mazeSettings } from '../../games/maze/settings.js';
import type { MazeMove, MazeRole, MazeView } from '../../games/maze/view.js';
import { robotsCalled } from '../../session/one-robot.js';
import { roomFor } from '../../session/room-layout.js';
import { placeRobots } from '../../session/starts.js';
import { createMaze } from '../games/create-maze.js';
import type { Choices, GameDefinition, GameInstance } from '../games/definition.js';
import { rayFrameOf } from '../games/maze.js';
import { type Stage, scaleStage } from '../games/stage.js';
import type { PlayOptions } from '../options.js';

export const JOINED_MAZE = 'joined-maze';

interface JoinedState {
  readonly pose: Pose;
  /** What the server sent, which a replay no longer has. */
  readonly view?: MazeView;
}

/** `starts` are the texts of `--start`. */
export function joinedMaze(
  role: MazeRole,
  starts?: readonly string[],
): GameDefinition<JoinedState, MazeView, MazeMove> {
  return {
    kind: 'game',
    name: JOINED_MAZE,
    truths: ['sim'],
    takesArena: true,
    setUp: (choices) => setUp(role, choices, starts),
    describe: ({ winner }) => [winner === null ? 'The server named no winner.' : `The ${winner} won.`],
  };
}

/** The rig with only the robot that mirrors `role`: the one asked for, or else the role's own, or else the first. */
export function rigFor(
  role: MazeRole,
  options: Pick<PlayOptions, 'rig' | 'calibration' | 'onWarning'> & { robot?: string; loadedRig?: Rig },
): Rig | undefined {
  if (options.rig === undefined) return undefined;
  const rig = options.loadedRig ?? loadRig(options.rig, options);
  const candidates = robotsCalled(rig, options.robot);
  const robot = candidates.find(({ id, seat = id }) => seat.toLowerCase() === role) ?? candidates[0];
  for (const { id } of rig.robots.filter((other) => other !== robot && !other.twin))
    options.onWarning?.(`Only robot "${robot.id}" plays. Take robot "${id}" off the floor.`);
  return { ...rig, robots: [{ ...robot, seat: role }] };
}

function setUp(
  role: MazeRole,
  choices: Choices,
  starts: readonly string[] | undefined,
): GameInstance<JoinedState, MazeView, MazeMove> {
  const seat = role === 'cat' ? 0 : 1;
  const { settings, ...floor } = floorOf(seat, choices);
  const usual: Stage = { ...floor, seats: [role], headed: false };
  const { rig, recordedArena } = choices;
  // Until the server reports a position, the robot stays where it stands.
  const [placed] =
    rig && !roomFor(rig) && !recordedArena
      ? placeRobots(rig, rig.robots, scaleStage(usual, rig.scale), starts)
      : [];
  const stage = rig && placed ? { ...usual, starts: [scalePose(placed.start, 1 / rig.scale)] } : usual;
  return {
    game: {
      name: JOINED_MAZE,
      seats: stage.seats,
      settings,
      start: () => ({ pose: stage.starts[0] }),
      view({ view }) {
        if (view) return view;
        throw new Error('Only the server has a view to give.');
      },
      step: (state, _moves, measured) => ({ pose: measured?.[0] ?? state.pose }),
      result: () => undefined,
      bodies: ({ pose }) => [{ id: role, ...pose }],
      motion: () => AT_REST,
    },
    defaultBots: [role],
    kit: () => mazeKit(seat),
    stage: () => stage,
    sketch: () => ({
      caption: `The ${role}, on another server`,
      looks: [{ shape: 'player', team: seat, radius: settings.bodyRadius }],
    }),
    rays: ({ pose, view }) => ({
      ...rayFrameOf(pose, settings),
      ranges: Array.from(view?.ranges ?? []),
      hits: Array.from(view?.hitsOpponent ?? []),
    }),
  };
}

function floorOf(
  seat: number,
  choices: Choices,
): Pick<Stage, 'walls' | 'starts'> & { settings: MazeSettings } {
  const { recordedArena, rig, arena = rig?.arena } = choices;
  const settings = mazeSettings(choices.settings);
  if (recordedArena) {
    const { faces, starts } = recordedArena;
    if (starts.length !== 1)
      throw new InputError('The recorded round must have exactly one start. Record the run again.');
    return { settings, walls: new Walls(faces), starts };
  }
  if (arena !== undefined) {
    const game = createMaze(choices);
    return { settings: game.settings, walls: game.walls, starts: [game.starts[seat]] };
  }
  const half = settings.size / 2;
  const boundary = cornersOf({ minX: -half, minY: -half, maxX: half, maxY: half });
  // The middle of the role's corner cell, as in a game of our own.
  const corner = (seat === 0 ? -1 : 1) * (half - half / settings.cells);
  const start = { x: corner, y: corner, heading: seat * Math.PI };
  return { settings, walls: new Walls(facesOf(boundary, 'inside')), starts: [start] };
}
