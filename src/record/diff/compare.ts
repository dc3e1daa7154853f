import { InputError } from '../../core/errors.js';
import type { Field } from '../../core/game.js';
import { distance, ORIGIN, type Pose } from '../../core/geometry.js';
import { largest, rms } from '../../core/statistics.js';
import type { Metres } from '../../core/units.js';
import { printable } from '../../files/user-file.js';
import { wrappedOffset } from '../../games/soccer/field.js';
import type { Recording } from '../format.js';
import { gameOf, trackOf } from '../track.js';

/** In game units: how far apart two runs may be before they count as diverged. Only simulations can agree exactly. */
const TOLERANCE = { robots: 1, simulations: 1e-9 };

interface BodyError {
  readonly id: string;
  readonly rms: number;
  readonly max: number;
  readonly maxAtTurn: number;
}

/** One body in both runs. Each list is indexed by the turn. */
export interface Pairing extends BodyError {
  readonly paths: readonly [readonly Pose[], readonly Pose[]];
  readonly errors: readonly number[];
}

/** Lengths are in game units. */
export interface Comparison {
  readonly rms: number;
  readonly max: number;
  /** The first turn after which a body is more than `tolerance` from its counterpart. */
  readonly firstDivergence: number | null;
  readonly tolerance: number;
  /** The length of a game unit, if either run had a rig. */
  readonly scale?: Metres;
  readonly turns: readonly [number, number];
  /** Whether one run replayed only these first turns on request, so that the rest of the other is left out. */
  readonly partial: boolean;
  readonly bodies: readonly Pairing[];
}

/** Compares turn by turn. A body that has left its run, or whose run is over, stays where it last was. */
export function compareRuns(a: Recording, b: Recording, mostTolerance = Infinity): Comparison {
  const [first, second] = [a, b].map(gameOf);
  if (first.name !== second.name) {
    throw new InputError(
      printable(`${a.name} is ${first.name}, and ${b.name} is ${second.name}. Give two runs of one game.`),
    );
  }
  const [pathsA, pathsB] = [a, b].map(pathsOf);
  const [turnsA, turnsB] = [pathsA, pathsB].map((paths) =>
    largest([...paths.values()].map(({ length }) => length - 1)),
  );
  const partial = turnsA !== turnsB && isPartial(turnsA < turnsB ? a : b);
  const last = partial ? Math.min(turnsA, turnsB) : Infinity;
  const bodies = [...pathsA].flatMap(([id, path]) => {
    const other = pathsB.get(id);
    return other ? pair(id, [path.slice(0, last + 1), other.slice(0, last + 1)], first.arena.field) : [];
  });
  const errors = bodies.flatMap((body) => body.errors.slice(1));
  const tolerance = Math.min(mostTolerance, TOLERANCE[a.run.rig || b.run.rig ? 'robots' : 'simulations']);
  const divergences = bodies
    .map((body) => body.errors.findIndex((error) => error > tolerance))
    .filter((turn) => turn >= 0);
  return {
    rms: errors.length > 0 ? rms(errors) : 0,
    max: largest(bodies.map(({ max }) => max)),
    firstDivergence: divergences.length > 0 ? Math.min(...divergences) : null,
    tolerance,
    scale: [b, a].find(({ run }) => run.rig)?.run.scale,
    turns: [Math.min(turnsA, last), Math.min(turnsB, last)],
    partial,
    bodies,
  };
}

function isPartial(recording: Recording): boolean {
  const [end] = recording.entries('end');
  return end?.report?.partial === true;
}

function pathsOf(recording: Recording): Map<string, Pose[]> {
  const paths = new Map<string, Pose[]>();
  let turn = 0;
  for (const { bodies } of trackOf(recording)) {
    for (const body of bodies) {
      const path = paths.get(body.id) ?? [];
      paths.set(body.id, path);
      while (path.length < turn) path.push(path.at(-1) ?? body);
      path.push(body);
    }
    turn++;
  }
  if (paths.size > 0) return paths;
  throw new InputError(
    printable(
      `${recording.name} ended before its game began, so there is nothing to compare. Record the run again.`,
    ),
  );
}

function pair(id: string, paths: Pairing['paths'], field: Field | undefined): Pairing {
  const errors = Array.from({ length: Math.max(paths[0].length, paths[1].length) }, (_, turn) => {
    const [one, other] = paths.map((path) => path[Math.min(turn, path.length - 1)]);
    return field ? distance(ORIGIN, wrappedOffset(one, other, field)) : distance(one, other);
  });
  const max = largest(errors);
  const afterOpening = errors.length > 1 ? errors.slice(1) : errors;
  return { id, paths, errors, rms: rms(afterOpening), max, maxAtTurn: errors.indexOf(max) };
}
