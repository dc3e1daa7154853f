import type { Sensed } from '../../core/game.js';
import { DEGREE, distance, type Point, type Pose } from '../../core/geometry.js';
import type { Wheels } from '../../core/kinematics.js';
import { rayToDisc, scanWalls } from '../../core/scan.js';
import { RAYS } from '../../core/scan-rays.js';
import type { Radians } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';
import type { MazeSettings } from './settings.js';
import type { BareView, MazeRole } from './view.js';

/** The contest was played in 3D, and reports this as every body's height. */
const HEIGHT = 0.5;

export interface Player {
  readonly role: MazeRole;
  readonly pose: Pose;
  readonly moves: number;
  /** What each wheel has been told to travel so far. */
  readonly wheelTravel: Wheels;
}

type Rays = Pick<BareView, 'ranges' | 'hitsOpponent'>;

export function newRays(): Rays {
  return { ranges: new Float64Array(RAYS), hitsOpponent: new Uint8Array(RAYS) };
}

/** The view that `player` is given after a move. Its rays overwrite the buffers that are passed in. */
export function buildView(
  { ranges, hitsOpponent }: Rays,
  player: Player,
  opponent: Player,
  walls: Walls,
  settings: MazeSettings,
  sensed?: Sensed,
): BareView {
  const { pose } = player;
  const firstRay = settings.rayFrame === 'body' ? pose.heading : 0;
  const scan = sensed?.rays(firstRay);
  if (scan) ranges.set(scan.distances);
  else scanWalls(walls, pose.x, pose.y, firstRay, ranges);
  hitsOpponent.fill(0);
  addDiscToScan(ranges, hitsOpponent, pose, firstRay, opponent.pose, settings.bodyRadius);
  // The opponent is drawn from its own pose, so no sensor measured those rays.
  const measured = scan?.measured.slice();
  for (let ray = 0; measured && ray < RAYS; ray++) if (hitsOpponent[ray]) measured[ray] = 0;
  if (settings.rayDirection === 'clockwise') {
    for (const rays of [ranges, hitsOpponent, measured]) rays?.subarray(1).reverse();
  }

  const { left, right } = sensed?.wheelTravel ?? player.wheelTravel;
  return {
    position: { x: pose.x, y: HEIGHT, z: pose.y },
    ranges,
    hitsOpponent,
    odometry: { heading: pose.heading, left, right },
    rig: sensed && measured && { poseAge: sensed.poseAge, poseSource: sensed.poseSource, measured },
  };
}

/** Adds a disc to a scan: shortens the rays that hit it before any wall, and marks them in `hits`. */
export function addDiscToScan(
  ranges: Float64Array,
  hits: Uint8Array,
  origin: Point,
  firstRay: Radians,
  centre: Point,
  radius: number,
): void {
  const apart = distance(origin, centre);
  const middle = (Math.atan2(centre.y - origin.y, centre.x - origin.x) - firstRay) / DEGREE;
  const halfWidth = apart > radius ? Math.asin(radius / apart) / DEGREE : RAYS / 2;
  for (let degrees = Math.floor(middle - halfWidth); degrees <= Math.ceil(middle + halfWidth); degrees++) {
    const ray = ((degrees % RAYS) + RAYS) % RAYS;
    if (ranges[ray] < apart - radius) continue;
    const angle = firstRay + ray * DEGREE;
    const range = rayToDisc(origin.x, origin.y, Math.cos(angle), Math.sin(angle), centre, radius);
    if (range < ranges[ray]) {
      ranges[ray] = range;
      hits[ray] = 1;
    }
  }
}
