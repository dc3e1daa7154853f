// One drawn robot: its runs before and after calibration.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { calibrate } from '../../src/commands/calibrate/calibrate.js';
import { loadRig } from '../../src/config/load.js';
import type { Effect, Family } from '../../src/config/twin-schema.js';
import { messageOf } from '../../src/core/errors.js';
import type { Bot } from '../../src/core/game.js';
import { SIDES } from '../../src/core/kinematics.js';
import type { MazeMove, MazeView } from '../../src/games/maze/view.js';
import { maze } from '../../src/match/games/maze.js';
import type { PlayOptions, Report } from '../../src/match/options.js';
import { play, playMaze } from '../../src/match/play.js';
import { replay } from '../../src/match/replay/replay.js';
import type { InternalOptions } from '../../src/match/round/observer.js';
import { trueParametersOf } from '../../src/twin/true-parameters.js';
import { drawRobot, type LinkKind } from './draw.js';
import { Probe } from './probe.js';

export const RUNS = ['cat', 'ram', 'path'] as const;
export const STAGES = ['raw', 'calibrated'] as const;
export type RunKind = (typeof RUNS)[number];
export type Stage = (typeof STAGES)[number];

const TURNS: Record<RunKind, number> = { cat: 300, ram: 160, path: 200 };
/** A run has not finished if it takes this many times its ticks, and half a minute to start. */
const SLOWEST = 6;

export interface Order {
  readonly seed: number;
  readonly link?: LinkKind;
  readonly without: readonly Effect[];
  readonly runs: readonly RunKind[];
  readonly stages: readonly Stage[];
  /** For its rig file, calibration and path. */
  readonly folder: string;
  /** Whether to record each run there too. */
  readonly record?: boolean;
}

export interface Run {
  readonly kind: RunKind;
  readonly stage: Stage;
  /** Why it did not finish. Nothing is ever wrong with these robots, so every fault is a false one. */
  readonly fault?: string;
  readonly contacts: number;
  readonly topSpeed: number;
  readonly signChanges: number;
  readonly metres: number;
  readonly warnings: readonly string[];
  /** Rig time over game time. */
  readonly slowdown?: number;
  /** In game units. */
  readonly pathRms?: number;
}

export interface Calibration {
  readonly fault?: string;
  readonly contacts: number;
  /** The worst of the two diameters and the track: as a share, and in its stated standard deviations. */
  readonly sizeError?: number;
  readonly sigmas?: number;
}

export interface Outcome {
  readonly seed: number;
  readonly family: Family;
  readonly link: LinkKind;
  readonly runs: readonly Run[];
  readonly calibration?: Calibration;
  /** The same, given one taped length. No run is played with it. */
  readonly taped?: Calibration;
}

export async function surveyRobot(order: Order): Promise<Outcome> {
  const { seed, folder, stages } = order;
  const { family, link, rig: file } = drawRobot(seed, order.without, order.link);
  const [rig, out, path] = ['rig.yaml', 'calibration.yaml', 'path.mcap'].map((name) => join(folder, name));
  writeFileSync(rig, stringify(file, { aliasDuplicateObjects: false }));
  if (order.runs.includes('path'))
    await playMaze({ seed, bots: { rat: 'still' }, settings: { turns: TURNS.path }, record: path });

  const calibration = stages.includes('calibrated') ? await calibrated(rig, out, seed) : undefined;
  const taped = calibration && (await calibrated(rig, join(folder, 'taped.yaml'), seed, true));
  const runs: Run[] = [];
  for (const stage of stages) {
    for (const kind of order.runs) {
      const record = order.record ? join(folder, `${stage}-${kind}.mcap`) : undefined;
      const options = { rig, seed, record, calibration: stage === 'raw' ? undefined : out };
      const unplayed = stage === 'calibrated' && calibration?.fault !== undefined;
      runs.push({ kind, stage, ...(unplayed ? UNCALIBRATED : await watched(kind, options, path)) });
    }
  }
  return { seed, family, link, runs, calibration, taped };
}

type Figures = Omit<Run, 'kind' | 'stage'>;
type Options = Pick<PlayOptions, 'seed' | 'record' | 'calibration' | 'signal' | 'onWarning'> & {
  readonly rig: string;
};

const UNCALIBRATED: Figures = {
  fault: 'it has no calibration',
  contacts: 0,
  topSpeed: 0,
  signChanges: 0,
  metres: 0,
  warnings: [],
};

async function watched(kind: RunKind, options: Options, path: string): Promise<Figures> {
  const { tick } = loadRig(options.rig);
  const probe = new Probe(30 + SLOWEST * TURNS[kind] * tick);
  const warnings: string[] = [];
  const onWarning = (message: string): void => void warnings.push(message);
  const all = { ...options, onWarning, observers: [probe], signal: probe.overdue.signal };
  const ending = await played(kind, all, path).then(
    ({ robots: [robot], rigSeconds, turns }) => ({
      fault: probe.overdue.signal.aborted
        ? `it had made only ${turns} of ${TURNS[kind]} turns when its time ran out`
        : robot.timesLost > 0
          ? 'it was lost'
          : undefined,
      slowdown: kind === 'ram' || turns === 0 ? undefined : rigSeconds / (turns * tick),
      pathRms: kind === 'path' ? robot.trackingRms : undefined,
    }),
    (error: unknown) => ({ fault: messageOf(error) }),
  );
  const { contacts, topSpeed, signChanges, metres } = probe;
  return { ...ending, contacts, topSpeed, signChanges, metres, warnings };
}

function played(kind: RunKind, options: Options & InternalOptions, path: string): Promise<Report> {
  if (kind === 'path') return replay(path, options);
  const bots = { cat: kind === 'ram' ? rammer() : 'cat', rat: 'still' };
  return play(maze, { ...options, bots, settings: { turns: TURNS[kind] } });
}

/** Drives into what is ahead and stays on it, backs into what is behind, turns aside, and begins again. */
function rammer(): Bot<MazeView, MazeMove> {
  let turn = 0;
  return {
    act() {
      const phase = turn++ % 80;
      const [left_motor, right_motor] = phase < 45 ? [20, 20] : phase < 74 ? [-20, -20] : [-10, 10];
      return { left_motor, right_motor };
    },
  };
}

async function calibrated(rig: string, out: string, seed: number, tapedRun = false): Promise<Calibration> {
  const operator = (): never => {
    throw new Error('A twin needs no person');
  };
  try {
    const { robots } = await calibrate({ rig, out, seed, operator, tapedRun, restart: true });
    const [{ estimate, problem, contacts = 0 }] = robots;
    if (problem !== undefined || !estimate) return { fault: problem, contacts };
    const { model, uncertainty } = estimate;
    const truth = trueParametersOf(loadRig(rig).robots[0], seed);
    const sizes = [
      [model.track, truth.track, uncertainty.track],
      ...SIDES.map((side) => [
        model.wheelDiameter[side],
        truth.wheelDiameter[side],
        uncertainty.wheelDiameter?.[side] ?? 0,
      ]),
    ];
    return {
      contacts,
      sizeError: Math.max(...sizes.map(([found, real]) => Math.abs(found / real - 1))),
      sigmas: Math.max(...sizes.map(([found, real, deviation]) => Math.abs(found - real) / deviation)),
    };
  } catch (error) {
    return { fault: messageOf(error), contacts: 0 };
  }
}
