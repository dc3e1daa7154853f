import { DEGREE, type Pose } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { Beam } from './sweep.js';

/** An unbroken stretch of measured surface, in the map's frame, as x0, y0, x1, y1 and so on. */
export type Contour = ArrayLike<number>;

/** In standard deviations of a range: returns that differ by more are on different surfaces. */
const GATE = 3;
/** The filter uses pairs of neighbours up to `halfWidth` metres along the surface, within these numbers of pairs. */
const WINDOW = { halfWidth: 0.025, minPairs: 2, maxPairs: 6 };
/** A surface is assumed to continue across lost returns for up to 5°. */
const MAX_GAP_COSINE = Math.cos(5 * DEGREE);

/**
 * Filters a sweep's noise, and splits it into contours at its breakpoints. It uses no map. An isolated return is
 * dust or a mixed pixel, and is dropped.
 */
export function contoursOf(pose: Pose, beams: readonly Beam[], noise: Metres): Contour[] {
  const [cos, sin] = [Math.cos(pose.heading), Math.sin(pose.heading)];
  const gate = GATE * noise;
  const contours: Contour[] = [];
  let contour: number[] = [];
  for (let index = 0; index < beams.length; index++) {
    const beam = beams[index];
    const share = filteredRange(beams, index, gate) / beam.range;
    const x = beam.sensorX + share * (beam.x - beam.sensorX);
    const y = beam.sensorY + share * (beam.y - beam.sensorY);
    contour.push(pose.x + cos * x - sin * y, pose.y + sin * x + cos * y);
    if (index + 1 < beams.length && joinsNext(beams, index, gate)) continue;
    if (contour.length > 2) contours.push(contour);
    contour = [];
  }
  return contours;
}

/**
 * A sigma filter (Lee, 1983), which keeps edges: the mean of a return and of the chords between its neighbours,
 * out to the first chord that disagrees. Chords keep a straight wall straight at any slant.
 */
function filteredRange(beams: readonly Beam[], index: number, gate: Metres): Metres {
  let sum = beams[index].range;
  let count = 1;
  for (let pair = 1; pair <= WINDOW.maxPairs; pair++) {
    if (pair > WINDOW.minPairs && pair * DEGREE * beams[index].range > WINDOW.halfWidth) break;
    const range = rangeToChord(beams, index, pair);
    if (!(Math.abs(range - sum / count) < gate)) break;
    sum += 2 * range;
    count += 2;
  }
  return sum / count;
}

/** Whether two returns are on one surface: they are at much the same range, or in line with a third. */
function joinsNext(beams: readonly Beam[], index: number, gate: Metres): boolean {
  const a = beams[index];
  const b = beams[index + 1];
  const dot = (a.x - a.sensorX) * (b.x - b.sensorX) + (a.y - a.sensorY) * (b.y - b.sensorY);
  if (dot < MAX_GAP_COSINE * a.range * b.range) return false;
  return (
    Math.abs(a.range - b.range) < Math.SQRT2 * gate ||
    Math.abs(rangeToChord(beams, index, 1) - a.range) < gate ||
    Math.abs(rangeToChord(beams, index + 1, 1) - b.range) < gate
  );
}

/** Where a beam crosses the line through the returns `offset` before and after it. NaN if one is missing. */
function rangeToChord(beams: readonly Beam[], index: number, offset: number): Metres {
  if (index < offset || index + offset >= beams.length) return Number.NaN;
  const { x, y, sensorX, sensorY, range } = beams[index];
  const from = beams[index - offset];
  const to = beams[index + offset];
  const chordX = to.x - from.x;
  const chordY = to.y - from.y;
  const toChord = (from.x - sensorX) * chordY - (from.y - sensorY) * chordX;
  return (range * toChord) / ((x - sensorX) * chordY - (y - sensorY) * chordX);
}
