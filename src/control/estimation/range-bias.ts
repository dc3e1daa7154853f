import type { Face } from '../../core/face.js';
import { norm, type Pose } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import { MAP_STD_DEV } from '../map-error.js';
import { RecursiveLeastSquares } from './recursive-least-squares.js';
import type { Surface, Surfaces } from './surfaces.js';
import type { Beam, BeamBuffer } from './sweep.js';

/** A wall with fewer returns than this may be something else. */
const MIN_RETURNS = 6;
/** A ROS map's walls all come in pieces shorter than this. */
const MAX_PIECE_LENGTH: Metres = 0.2;
/** Pieces that face the same way within a square of this size count as one wall. */
const GROUP_SIZE: Metres = 0.5;

type Wall = Face | string;

export interface RangeStdDev {
  readonly scale: number;
  readonly offset: Metres;
}

/** Sums over one wall's returns. */
interface WallResiduals {
  count: number;
  residual: Metres;
  readonly slopes: number[];
}

/**
 * Estimates a lidar's range bias, as a scale and an offset. One wall cannot show it, since the wall may be
 * misplaced. So each wall is one observation with the map's error, and its weight falls each time that it is seen
 * again.
 */
export class RangeBias {
  /** The scale and the offset, followed by one sweep's pose error (x, y, heading) as nuisance parameters. */
  private readonly fit: RecursiveLeastSquares;
  private readonly timesSeen = new Map<Wall, number>();
  private readonly isInPieces: boolean;

  constructor(
    { scale, offset }: RangeStdDev,
    private readonly surfaces: Surfaces,
  ) {
    this.fit = new RecursiveLeastSquares([scale, offset, 0, 0, 0]);
    this.isInPieces = surfaces.walls.faces.every(
      ({ ax, ay, bx, by }) => norm(bx - ax, by - ay) < MAX_PIECE_LENGTH,
    );
  }

  get scale(): number {
    return this.fit.values[0];
  }

  get offset(): Metres {
    return this.fit.values[1];
  }

  /** Takes the bias out of each beam, in place. */
  correct(beams: BeamBuffer): void {
    const { scale, offset } = this;
    for (const beam of beams) {
      const share = 1 - scale - offset / beam.range;
      beam.x = beam.sensorX + share * (beam.x - beam.sensorX);
      beam.y = beam.sensorY + share * (beam.y - beam.sensorY);
      beam.range *= share;
    }
  }

  /** Takes corrected beams, and the pose at which they fit the map. */
  learn(pose: Pose, beams: readonly Beam[]): void {
    const { fit, timesSeen, surfaces } = this;
    for (const index of [2, 3, 4]) fit.reset(index, surfaces.reach);
    for (const [wall, { count, residual, slopes }] of this.residualsByWall(pose, beams)) {
      if (count < MIN_RETURNS) continue;
      const times = (timesSeen.get(wall) ?? 0) + 1;
      timesSeen.set(wall, times);
      const variance = (times * MAP_STD_DEV) ** 2 + surfaces.noise ** 2 / count;
      fit.observe(
        slopes.map((slope) => slope / count),
        residual / count,
        variance,
      );
    }
  }

  private residualsByWall(pose: Pose, beams: readonly Beam[]): Map<Wall, WallResiduals> {
    const { surfaces, scale, offset } = this;
    const [cos, sin] = [Math.cos(pose.heading), Math.sin(pose.heading)];
    const residualsByWall = new Map<Wall, WallResiduals>();
    for (const beam of beams) {
      const x = pose.x + cos * beam.x - sin * beam.y;
      const y = pose.y + sin * beam.x + cos * beam.y;
      const sensorX = pose.x + cos * beam.sensorX - sin * beam.sensorY;
      const sensorY = pose.y + sin * beam.sensorX + cos * beam.sensorY;
      const surface = surfaces.match(x, y, sensorX, sensorY, surfaces.reach);
      if (!surface) continue;
      const { nx, ny } = surface;
      const wall = this.isInPieces ? groupOf(surface) : surface.face;
      const perScale = (x - sensorX) * nx + (y - sensorY) * ny;
      const perOffset = perScale / beam.range;
      const sums = residualsByWall.get(wall) ?? { count: 0, residual: 0, slopes: [0, 0, 0, 0, 0] };
      residualsByWall.set(wall, sums);
      sums.count++;
      sums.residual += (x - surface.x) * nx + (y - surface.y) * ny + scale * perScale + offset * perOffset;
      const slopes = [perScale, perOffset, nx, ny, ny * (x - pose.x) - nx * (y - pose.y)];
      for (let at = 0; at < slopes.length; at++) sums.slopes[at] += slopes[at];
    }
    return residualsByWall;
  }
}

function groupOf({ x, y, nx, ny }: Surface): Wall {
  return [x / GROUP_SIZE, y / GROUP_SIZE, nx, ny].map(Math.round).join();
}
