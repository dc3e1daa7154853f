// Where walls made two runs differ: a simulated body slides along them, and a robot stops short.
import { distance, type Point, type Pose, relative } from '../../core/geometry.js';
import { sum } from '../../core/statistics.js';
import type { Recording } from '../format.js';
import { gameOf } from '../track.js';
import type { Cause } from './causes.js';
import type { Comparison, Pairing } from './compare.js';
import { inUnits, pathsPlot } from './paths.js';

/** In game units. A move along an arc has no sideways component beyond this rounding error. */
const ROUNDING = 1e-6;
const MIN_SLIDE = 1;
/** A slide that begins up to this many turns after the runs diverge may still be the cause. */
const SLIDE_GRACE_TURNS = 5;

/** The turns in which a wall held one body's robot, in run 0 or 1. */
export interface Hold {
  readonly body: string;
  readonly run: number;
  readonly turns: readonly number[];
}

/** The turns, among those compared, in which a wall blocked each robot. Version 1 recordings do not have them. */
export function holdsOf(runs: readonly Recording[], comparison: Comparison): Hold[] {
  return runs.flatMap((recording, run) => {
    const turnsOf = new Map(comparison.bodies.map(({ id }): [string, number[]] => [id, []]));
    for (const { turn, held = [] } of recording.entries('turn'))
      if (turn <= comparison.turns[run]) for (const id of held) turnsOf.get(id)?.push(turn);
    return [...turnsOf].flatMap(([body, turns]) => (turns.length > 0 ? { body, run, turns } : []));
  });
}

export function describeHold({ body, run, turns }: Hold, runs: readonly Recording[]): string {
  return `In ${runs[run].name} a wall held ${body}'s robot for ${describeTurns(turns)}.`;
}

/** The places where a wall blocked this body's robot, as marks for `pathsPlot`. */
export function heldPlaces({ id, paths }: Pairing, holds: readonly Hold[]): [string, Point[]] {
  const own = holds.filter(({ body }) => body === id);
  return ['held by a wall', own.flatMap(({ run, turns }) => turns.flatMap((turn) => paths[run][turn] ?? []))];
}

/**
 * Finds the bodies that slid along walls in one run and not in the other, if the runs diverge there or a wall blocked
 * the robot.
 */
export function slidingCauses(
  runs: readonly Recording[],
  comparison: Comparison,
  holds: readonly Hold[],
): Cause[] {
  const { arena } = gameOf(runs[0]);
  if (arena.headed === false) return [];
  return comparison.bodies.flatMap((body): Cause[] => {
    const { id, paths, errors } = body;
    const slides = paths.map((path, run) => (isSimulated(runs[run], id) ? slidesOf(path) : []));
    const slid = slides.map((turns, run) =>
      sum(turns.map((turn) => distance(paths[run][turn - 1], paths[run][turn]))),
    );
    const run = slid[0] > slid[1] ? 0 : 1;
    const parted = errors.findIndex((error) => error > MIN_SLIDE);
    if (parted < 0 || slid[run] <= MIN_SLIDE + 2 * slid[1 - run]) return [];
    if (slides[run][0] > parted + SLIDE_GRACE_TURNS && !holds.some((hold) => hold.body === id)) return [];
    return [
      {
        cause: 'sliding along walls',
        body: id,
        finding: `In ${runs[run].name} it slid ${inUnits(slid[run], comparison.scale)} along walls, in ${describeTurns(slides[run])}.`,
        advice:
          'A robot cannot slide, and stops short of a wall. Have the bot steer clear, and try it with --set walls=stop.',
        evidence: () =>
          pathsPlot(body, arena, [
            ['sliding', slides[run].map((turn) => paths[run][turn])],
            heldPlaces(body, holds),
          ]),
      },
    ];
  });
}

function isSimulated({ run }: Recording, id: string): boolean {
  return !run.rig?.robots.some(({ body }) => body === id);
}

/** The turns in which a simulated body moved sideways, which only a wall can make it do. */
function slidesOf(path: readonly Pose[]): number[] {
  return [...path.keys()].slice(1).filter((turn) => {
    const { x, y, heading } = relative(path[turn - 1], path[turn]);
    return Math.abs(y * Math.cos(heading / 2) - x * Math.sin(heading / 2)) > ROUNDING;
  });
}

function describeTurns(turns: readonly number[]): string {
  return turns.length === 1 ? `one turn, turn ${turns[0]}` : `${turns.length} turns, from turn ${turns[0]}`;
}
