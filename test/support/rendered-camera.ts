import { DEGREE } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import type { MarkerLayout } from '../../src/vision/layout.js';
import { cellsOf, type OpenCv } from '../../src/vision/opencv.js';
import type { Picture } from '../../src/vision/picture.js';
import { VideoTracker } from '../../src/vision/tracker.js';

const GREY = { black: 30, white: 220, floor: 130 };
const SAMPLES = [-0.4, 0, 0.4];
/** Brown's first coefficient. */
const BARREL = -0.12;

export interface Drawn {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly size: number;
  readonly height: number;
}

/** Renders a video of markers, quickly enough for a closed loop: the floor once, and then only what moves on it. */
export class RenderedCamera {
  readonly picture: Picture;
  private readonly random = new Random(1, 'sensor');
  private readonly cells = new Map<number, boolean[][]>();
  private floor: Uint8Array;
  private lens = { y: 0, z: 0, cos: 1, sin: 0, focal: 1 };

  constructor(
    private readonly cv: OpenCv,
    private readonly layout: MarkerLayout,
    { width = 1920, tilt = 15 * DEGREE } = {},
  ) {
    const height = (width * 9) / 16;
    this.picture = { width, height, greys: new Uint8Array(width * height) };
    const z = layout.camera.height;
    this.lens = { y: -1.15 * z * Math.tan(tilt), z, cos: 1, sin: 0, focal: 0.6 * width };
    this.aim(tilt);
  }

  /** Tilts it where it hangs, and lays the floor's markers anew, to within 2 mm. */
  aim(tilt: number, places = this.layout.camera.floorMarkers.places): void {
    const hand = (id: number, axis: string) => new Random(id, axis).between(-0.002, 0.002);
    Object.assign(this.lens, { cos: Math.cos(tilt), sin: Math.sin(tilt) });
    this.picture.greys.fill(GREY.floor);
    for (const { id, x, y, heading } of places) {
      const { size } = this.layout.camera.floorMarkers;
      this.draw({ id, x: x + hand(id, 'x'), y: y + hand(id, 'y'), heading, size, height: 0 });
    }
    this.floor = this.picture.greys.slice();
  }

  /** The same picture each time, with these robots' markers drawn in it. */
  render(poses: readonly { id: string | number; x: number; y: number; heading: number }[]): Picture {
    this.picture.greys.set(this.floor);
    for (const pose of poses) {
      const worn = this.layout.robots.find(({ id }) => id === Number(pose.id));
      if (worn) this.draw({ ...pose, ...worn });
    }
    return this.picture;
  }

  private draw({ id, x, y, heading, size, height }: Drawn): void {
    const { width, height: rows } = this.picture;
    const { lens } = this;
    if (!this.cells.has(id)) this.cells.set(id, cellsOf(this.cv, this.layout.camera.family, id));
    const cells = this.cells.get(id);
    const [cos, sin, perMetre] = [Math.cos(heading), Math.sin(heading), cells.length / size];
    const greyAt = (column: number, row: number): number => {
      const [u, v] = [(column - (width - 1) / 2) / lens.focal, (row - (rows - 1) / 2) / lens.focal];
      let stretch = 1;
      for (let step = 0; step < 4; step++) stretch = 1 / (1 + BARREL * (u * u + v * v) * stretch ** 2);
      const length = (lens.z - height) / (lens.cos + v * stretch * lens.sin);
      const dx = u * stretch * length - x;
      const dy = lens.y + (lens.sin - v * stretch * lens.cos) * length - y;
      const across = Math.floor((dx * cos + dy * sin) * perMetre + cells.length / 2);
      const down = Math.floor((dx * sin - dy * cos) * perMetre + cells.length / 2);
      if (Math.min(across, down) < -1 || Math.max(across, down) > cells.length) return GREY.floor;
      return cells[down]?.[across] === false ? GREY.black : GREY.white;
    };
    const depth = (y - lens.y) * lens.sin + (lens.z - height) * lens.cos;
    const [u, v] = [x / depth, ((lens.z - height) * lens.sin - (y - lens.y) * lens.cos) / depth];
    const scale = lens.focal * (1 + BARREL * (u * u + v * v));
    const reach = Math.ceil((1.05 * size * lens.focal) / depth);
    const [left, top] = [width / 2 + scale * u, rows / 2 + scale * v].map((at) => Math.round(at) - reach);
    for (let row = Math.max(0, top); row < Math.min(rows, top + 2 * reach); row++) {
      for (let column = Math.max(0, left); column < Math.min(width, left + 2 * reach); column++) {
        let sum = 0;
        for (const right of SAMPLES) for (const lower of SAMPLES) sum += greyAt(column + right, row + lower);
        const grey = sum / SAMPLES.length ** 2;
        if (grey !== GREY.floor)
          this.picture.greys[row * width + column] = Math.round(grey + this.random.between(-4, 4));
      }
    }
  }
}

/** Optics for a twin's tracker: each picture is rendered from the twins' true poses, and read as the page reads it. */
export function renderedOptics(cv: OpenCv, layout: MarkerLayout, options = {}) {
  const camera = new RenderedCamera(cv, layout, options);
  const tracker = new VideoTracker(cv, layout);
  // The camera outlives a session, whose clock starts again.
  let pictures = 0;
  return (truth) => tracker.track(camera.render(truth), pictures++ / 30).poses;
}

/** A video of one grey picture, which Chromium can play in place of a camera. */
export function y4mOf({ width, height, greys }: Picture): Buffer {
  const header = `YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;
  return Buffer.concat([Buffer.from(header), greys, Buffer.alloc(greys.length / 2, 128)]);
}
