import type { Face } from '../../core/face.js';
import { distance, norm, type Point, transformBy } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import { densify, type Keyframe } from './keyframe.js';

/** A point joins a surfel whose normal is within 45° of its own, as a cosine. */
const ALIGNED = Math.SQRT1_2;
/**
 * A surfel that only one keyframe saw, such as a walker's leg, is dropped from matching after this many more
 * keyframes.
 */
const PROBATION = 4;

/** A short piece of surface, as the mean of the points on it and of their normals. */
interface Surfel {
  x: Metres;
  y: Metres;
  nx: number;
  ny: number;
  points: number;
  /** The keyframe that first saw it, until another has too. */
  onlySeenBy: number | undefined;
  /** How far the robot had driven when it was last seen. */
  seenAt: Metres;
}

/** The surfaces that keyframes saw, averaged. Unlike a grid it does not round them to pixels, so it is what scans are matched to. */
export class SurfelMap {
  private readonly cells = new Map<number, Surfel[]>();
  private readonly surfels: Surfel[] = [];
  private keyframes = 0;

  private travel: Metres = 0;

  /** `size` is a surfel's length. One that has not been seen for `memory` of travel is old, and takes no more points. */
  constructor(
    private readonly size: Metres,
    private readonly memory: Metres,
  ) {}

  add({ pose, lines, travel }: Keyframe): void {
    this.travel = travel;
    const place = transformBy(pose);
    this.keyframes++;
    for (const line of lines) {
      const points = densify(line.map(place), this.size);
      for (const [index, point] of points.entries()) {
        const normal = this.normalAt(points, index, pose);
        this.merge(point, normal);
      }
    }
  }

  /** Makes the old surfels round a place recent again. */
  recall(centre: Point, range: Metres): void {
    for (const surfel of this.surfels) if (distance(surfel, centre) < range) surfel.seenAt = this.travel;
  }

  facesNear(centre: Point, range: Metres, age: 'recent' | 'old'): Face[] {
    const half = 0.6 * this.size;
    return this.surfels
      .filter((one) => this.isOld(one) === (age === 'old') && distance(one, centre) < range)
      .filter(({ onlySeenBy }) => onlySeenBy === undefined || this.keyframes - onlySeenBy < PROBATION)
      .map(({ x, y, nx, ny }) => ({
        ax: x - half * ny,
        ay: y + half * nx,
        bx: x + half * ny,
        by: y - half * nx,
      }));
  }

  private isOld({ seenAt }: Surfel): boolean {
    return this.travel - seenAt > this.memory;
  }

  /**
   * The normal of the chord through the neighbouring points. An object too thin to have a slope is assumed to face
   * the viewer.
   */
  private normalAt(points: readonly Point[], index: number, viewer: Point): Point {
    const point = points[index];
    let [from, to] = [index, index];
    while (from > 0 && distance(points[from], point) < this.size) from--;
    while (to < points.length - 1 && distance(points[to], point) < this.size) to++;
    const length = distance(points[from], points[to]);
    const back = { x: viewer.x - point.x, y: viewer.y - point.y };
    const across =
      length < this.size ? back : { x: points[from].y - points[to].y, y: points[to].x - points[from].x };
    const scale = (across.x * back.x + across.y * back.y < 0 ? -1 : 1) / norm(across.x, across.y);
    return { x: across.x * scale, y: across.y * scale };
  }

  private merge({ x, y }: Point, normal: Point): void {
    const surfel = this.nearest(x, y, normal);
    if (!surfel) {
      const { keyframes, travel } = this;
      const created = {
        x,
        y,
        nx: normal.x,
        ny: normal.y,
        points: 1,
        onlySeenBy: keyframes,
        seenAt: travel,
      };
      const key = keyOf(Math.floor(x / this.size), Math.floor(y / this.size));
      this.cells.set(key, [...(this.cells.get(key) ?? []), created]);
      this.surfels.push(created);
      return;
    }
    const share = 1 / ++surfel.points;
    const [nx, ny] = [surfel.nx + share * (normal.x - surfel.nx), surfel.ny + share * (normal.y - surfel.ny)];
    surfel.x += share * (x - surfel.x);
    surfel.y += share * (y - surfel.y);
    surfel.nx = nx / norm(nx, ny);
    surfel.ny = ny / norm(nx, ny);
    surfel.seenAt = this.travel;
    if (surfel.onlySeenBy !== this.keyframes) surfel.onlySeenBy = undefined;
  }

  private nearest(x: Metres, y: Metres, normal: Point): Surfel | undefined {
    const { size } = this;
    const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
    let best: Surfel | undefined;
    let bestDistance = 0.75 * size;
    for (let cell = 0; cell < 9; cell++) {
      for (const surfel of this.cells.get(keyOf(column + (cell % 3) - 1, row + Math.floor(cell / 3) - 1)) ??
        []) {
        const apart = norm(surfel.x - x, surfel.y - y);
        if (
          apart >= bestDistance ||
          surfel.nx * normal.x + surfel.ny * normal.y < ALIGNED ||
          this.isOld(surfel)
        )
          continue;
        best = surfel;
        bestDistance = apart;
      }
    }
    return best;
  }
}

function keyOf(column: number, row: number): number {
  return column * 2 ** 15 + row;
}
