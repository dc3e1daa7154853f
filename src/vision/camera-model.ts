import type { Point } from '../core/geometry.js';
import type { Metres, Radians } from '../core/units.js';
import type { Size } from './picture.js';

type Vector = readonly [number, number, number];

const NEWTON_STEPS = 8;

/**
 * A pinhole camera with radial distortion, by Fitzgibbon's division model. Lengths in the picture are in half
 * diagonals, so that the figures are the same at any resolution.
 */
export interface CameraParameters {
  /** The position of the lens, in the floor's frame. */
  readonly x: Metres;
  readonly y: Metres;
  readonly height: Metres;
  /** With all three at zero it looks straight down, and the picture's right is +x. */
  readonly yaw: Radians;
  readonly pitch: Radians;
  readonly roll: Radians;
  readonly focalLength: number;
  /** A point at r from the principal point would be at r / (1 + k1 r² + k2 r⁴) through a perfect lens. */
  readonly k1: number;
  readonly k2: number;
  /** The principal point, from the middle of the picture. */
  readonly centreX: number;
  readonly centreY: number;
}

/** Projects pixels onto the floor, and floor points into the picture. */
export class CameraModel {
  private readonly halfDiagonal: number;
  private readonly principal: Point;
  /** The picture's right, its down and the optical axis, in the floor's frame. */
  private readonly axes: readonly Vector[];

  constructor(
    readonly parameters: CameraParameters,
    readonly size: Size,
  ) {
    const { yaw, pitch, roll, centreX, centreY } = parameters;
    this.halfDiagonal = Math.hypot(size.width, size.height) / 2;
    this.principal = {
      x: (size.width - 1) / 2 + centreX * this.halfDiagonal,
      y: (size.height - 1) / 2 + centreY * this.halfDiagonal,
    };
    const lookingDown: Vector[] = [
      [1, 0, 0],
      [0, -1, 0],
      [0, 0, -1],
    ];
    this.axes = lookingDown.map(([x0, y0, z0]) => {
      const [y1, z1] = rotated(y0, z0, pitch);
      const [z, x1] = rotated(z1, x0, roll);
      return [...rotated(x1, y1, yaw), z];
    });
  }

  /** The angle of the optical axis from straight down. */
  get tilt(): Radians {
    return Math.acos(-this.axes[2][2]);
  }

  /** Horizontal. */
  get fieldOfView(): Radians {
    const edge = this.size.width / 2 / this.halfDiagonal;
    return 2 * Math.atan2(edge, this.parameters.focalLength * this.divisor(edge ** 2));
  }

  /** Where a pixel's ray meets the plane at `height` above the floor. */
  toFloor(pixel: Point, height: Metres = 0): Point {
    const { parameters, principal, halfDiagonal } = this;
    const [u, v] = [(pixel.x - principal.x) / halfDiagonal, (pixel.y - principal.y) / halfDiagonal];
    const w = parameters.focalLength * this.divisor(u * u + v * v);
    const [right, down, ahead] = this.axes;
    const ray = (axis: number): number => u * right[axis] + v * down[axis] + w * ahead[axis];
    const length = (height - parameters.height) / ray(2);
    return { x: parameters.x + length * ray(0), y: parameters.y + length * ray(1) };
  }

  /** Undefined for a point that is behind the camera or far outside its picture. */
  toPixel(point: Point, height: Metres = 0): Point | undefined {
    const { x, y, focalLength, k1, k2 } = this.parameters;
    const ray = [point.x - x, point.y - y, height - this.parameters.height];
    const [u, v, w] = this.axes.map((axis) => axis[0] * ray[0] + axis[1] * ray[1] + axis[2] * ray[2]);
    const ideal = (focalLength * Math.hypot(u, v)) / w;
    let radius = Math.min(1, ideal);
    const excess = (): number => radius - ideal * this.divisor(radius ** 2);
    for (let step = 0; step < NEWTON_STEPS; step++)
      radius -= excess() / (1 - ideal * (2 * k1 * radius + 4 * k2 * radius ** 3));
    if (!(w > 0 && radius >= 0 && radius < 1.2 && Math.abs(excess()) < 1e-6)) return undefined;
    const scale = (this.halfDiagonal * focalLength * this.divisor(radius ** 2)) / w;
    return { x: this.principal.x + scale * u, y: this.principal.y + scale * v };
  }

  private divisor(radiusSquared: number): number {
    return 1 + radiusSquared * (this.parameters.k1 + radiusSquared * this.parameters.k2);
  }
}

function rotated(a: number, b: number, angle: Radians): [number, number] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos * a - sin * b, sin * a + cos * b];
}
