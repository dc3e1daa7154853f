// One club's evening, through the command line: "setup --yes", and then whole rounds.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { distance, type Point, type Pose, scalePose } from '../../src/core/geometry.js';
import { readRoom } from '../../src/maps/room.js';
import { startService, startTwinrig } from '../../test/support/cli.js';
import { type Club, writeClub } from './club.js';

/** Of the trace, in metres. */
const UNIT = 0.01;
const NO_TIMEOUT = { timeout: undefined };
/** A robot in the trace that is within this of a wall or of another has touched it. */
const TOUCHING = 0.0005;

export interface Order extends Club {
  readonly folder: string;
  /** Behind ptys, on the wall clock. */
  readonly pty?: boolean;
  /** By default a whole round. */
  readonly turns?: number;
}

export interface Outcome {
  readonly fault?: string;
  readonly contacts: number;
  readonly setupSeconds?: number;
  /** Of each round. */
  readonly turns: readonly number[];
}

export async function tryClub(order: Order): Promise<Outcome> {
  const rig = writeClub(order, order.folder);
  return order.pty ? overPtys(order, rig) : evening(order, rig);
}

async function evening({ seed, robots, turns: most }: Order, rig: string): Promise<Outcome> {
  const run = async (...args: string[]) => {
    const all = [...args, '--rig', rig, '--seed', String(seed), '--json'];
    const { status, stdout, stderr } = await startTwinrig(all, NO_TIMEOUT).finished;
    if (status !== 0)
      throw new Error(`${args[0]} ended with ${status}: ${stderr.trim().split('\n').slice(-5).join('\n')}`);
    return JSON.parse(stdout);
  };
  const outcome = { contacts: 0, setupSeconds: undefined, turns: [] as number[] };
  try {
    const { rigSeconds, contacts = 0 } = await run('setup', '--yes');
    Object.assign(outcome, { contacts, setupSeconds: rigSeconds });
    for (const game of robots > 1 ? ['maze', 'soccer'] : ['maze']) {
      const report = await run('play', game, ...(most ? ['--turns', String(most)] : []));
      outcome.turns.push(report.turns);
      for (const robot of report.robots) outcome.contacts += robot.contacts ?? 0;
    }
    return outcome;
  } catch (error) {
    // A set-up that stopped has left its count of contacts in its file of progress.
    if (outcome.setupSeconds === undefined) outcome.contacts = contactsIn(`${rig}.setup.json`);
    return { ...outcome, fault: (error as Error).message };
  }
}

function contactsIn(progress: string): number {
  return existsSync(progress) ? (JSON.parse(readFileSync(progress, 'utf8')).contacts ?? 0) : 0;
}

/** The rig file that is set up knows nothing of the twins or their room. */
async function overPtys(order: Order, rig: string): Promise<Outcome> {
  const [twins, trace] = ['twins.yaml', 'trace.jsonl'].map((name) => join(order.folder, name));
  const typed = parse(readFileSync(rig, 'utf8'));
  const bodies = typed.robots.map((robot: { twin: { truly: { wheels: object } } }) => ({
    ...robot,
    wheels: robot.twin.truly.wheels,
  }));
  writeFileSync(
    twins,
    stringify({ ...typed, twinRoom: typed.room, scale: `${UNIT} m`, tick: '50 ms', robots: bodies }),
  );
  const emulator = await startService(
    ['emulate', '--rig', twins, '--link', 'pty', '--trace', trace],
    NO_TIMEOUT,
  );
  let outcome: Outcome;
  try {
    const served = parse(readFileSync(emulator.ready.rig, 'utf8')).robots;
    const robots = typed.robots.map((robot: object, index: number) => {
      const { link, lidar } = served[index];
      return { ...robot, twin: undefined, link, lidar };
    });
    writeFileSync(rig, stringify({ version: 1, robots }));
    outcome = await evening(order, rig);
  } finally {
    await emulator.stop();
  }
  const radius = Number.parseFloat(typed.robots[0].footprint) / 2000;
  return { ...outcome, contacts: touches(trace, join(order.folder, typed.room), radius) };
}

function touches(trace: string, room: string, radius: number): number {
  const { walls } = readRoom(room);
  const touching = readFileSync(trace, 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const robots: Point[] = JSON.parse(line).robots.map((pose: Pose) => scalePose(pose, UNIT));
      const [first, second] = robots;
      const met = second !== undefined && distance(first, second) < 2 * radius + TOUCHING;
      return met || robots.some(({ x, y }) => walls.clearance(x, y, 2 * radius) < radius + TOUCHING);
    });
  return touching.filter((now, at) => now && !touching[at - 1]).length;
}
