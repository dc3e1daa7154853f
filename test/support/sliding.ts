import { scratchFile } from './scratch.js';

/** A floor on which one wall stands aslant between the cat and the rat. */
export function slantedWall(): string {
  return scratchFile(
    'slant.yaml',
    `version: 1
unit: cm
boundary: [[-45, -35], [45, -35], [45, 35], [-45, 35]]
walls: [[[-23, -21], [3, -5]]]
starts: { cat: { at: [-31, -13], heading: 0 deg }, rat: { at: [27, -5], heading: 180 deg } }
`,
  );
}

/** A cat that drives to each of these places in turn, whatever is in the way. */
export function through(...places: number[][]) {
  return {
    act({ position, odometry }) {
      const [x, y] = places.find(([x]) => x > position.x + 3) ?? places.at(-1);
      const off = Math.sin(Math.atan2(y - position.z, x - position.x) - odometry.heading);
      return { left_motor: 15 - 15 * off, right_motor: 15 + 15 * off };
    },
  };
}

export const SLIDER = through([27, -5]);
export const CAREFUL = through([-19, -3], [5, 8], [27, -5]);
