import { fitEnclosure, squaringTurn } from '../../control/enclosure.js';
import { InputError } from '../../core/errors.js';
import { boundingBox } from '../../core/face.js';
import { compose, DEGREE, type Point } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import { fileError } from '../../files/user-file.js';
import { polygonProblem } from '../../maps/polygon-check.js';
import type { Turn } from '../../protocol/lidar/turns.js';
import { type LidarChoice, readCapture } from '../lidar/capture.js';
import { isSerialPort, watchLidar } from '../lidar/live.js';

const TURNS_TO_READ = 20;
/** Anything nearer is taken to be the robot itself. */
const MIN_RANGE: Metres = 0.1;
/** A narrow gap in the scan is a blind sector, and a wide one is a missing wall. */
const MAX_GAP_DEGREES = 60;

/** Fits a polygon to the walls around a stationary lidar, from a port or a capture. Returns the text of a wall list. */
export async function measureEnclosure(
  source: string,
  lidar: LidarChoice & { readonly baud?: number },
): Promise<string> {
  const ring = medianScan(source, await readTurns(source, lidar));
  const seen = fitEnclosure(ring);
  if (seen.length < 3 || polygonProblem(seen) !== undefined)
    throw fileError(
      source,
      'The lidar does not see a simple pen of straight walls. Clear the floor, or type the walls.',
    );

  const heading = squaringTurn(seen);
  const squared = seen.map(({ x, y }) => compose({ x: 0, y: 0, heading }, { x, y, heading: 0 }));
  const { minX: left, minY: bottom } = boundingBox(squared);
  const written = ({ x, y }: Point): string =>
    `[${Math.round((x - left) * 1000)}, ${Math.round((y - bottom) * 1000)}]`;
  return [
    `# Measured by a lidar that stood at ${written({ x: 0, y: 0 })}, facing ${(heading / DEGREE).toFixed(1)} deg.`,
    'version: 1',
    'unit: mm',
    'boundary:',
    ...squared.map((corner) => `  - ${written(corner)}`),
    '',
  ].join('\n');
}

async function readTurns(source: string, lidar: LidarChoice): Promise<readonly Turn[]> {
  if (isSerialPort(source)) {
    const turns: Turn[] = [];
    await watchLidar(source, { ...lidar, turns: TURNS_TO_READ, onTurn: (turn) => turns.push(turn) });
    return turns;
  }
  const { scans, problem } = readCapture(source, lidar);
  if (problem !== undefined) throw new InputError(problem);
  return scans;
}

/** The median reading in each degree, which leaves out noise and anything that passed by. */
function medianScan(source: string, turns: readonly Turn[]): Point[] {
  const bins = Array.from({ length: 360 }, (): Turn['points'][number][] => []);
  for (const { points } of turns) {
    for (const point of points) if (point[1] >= MIN_RANGE) bins[Math.round(point[0]) % 360].push(point);
  }
  const filled = bins.filter(({ length }) => length > 0 && length >= turns.length / 5);
  const medians = filled.map((bin) => bin.sort((a, b) => a[1] - b[1])[bin.length >> 1]);
  if (medians.length < 2) throw fileError(source, 'The lidar sees no walls. Stand it inside the pen.');
  medians.forEach(([from], index) => {
    const [to] = medians[(index + 1) % medians.length];
    if ((to - from + 360) % 360 <= MAX_GAP_DEGREES) return;
    throw fileError(
      source,
      `The lidar sees no wall from ${from.toFixed(0)}° to ${to.toFixed(0)}°. Close the pen with walls higher than the lidar, and stand it near the middle.`,
    );
  });
  return medians.map(([degrees, range]) => ({
    x: range * Math.cos(degrees * DEGREE),
    y: range * Math.sin(degrees * DEGREE),
  }));
}
