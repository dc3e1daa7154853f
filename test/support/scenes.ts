import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEGREE, distance, TURN, wrapAngle } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import { largest, rms } from '../../src/core/statistics.js';
import { MarkerDetector } from '../../src/vision/detector.js';
import { loadOpenCv } from '../../src/vision/load-opencv.js';
import { readPicture } from '../../src/vision/read-picture.js';
import { viewOf } from '../../src/vision/tracker.js';
import { scratchFolder } from './scratch.js';

const DRAW = fileURLToPath(new URL('draw_scenes.py', import.meta.url));

/** In OpenCV's models, for 1080p. They see about 80°, 100° and 110° across. */
export const LENSES = {
  mild: { focalLength: 1200, k1: -0.08, k2: 0.02, fisheye: false },
  wide: { focalLength: 1050, k1: -0.3, k2: 0.09, fisheye: false },
  fisheye: { focalLength: 1000, k1: 0, k2: 0, fisheye: true },
};

/** Round a floor of 2.4 m by 1.6 m. Those with even ids are at its corners. */
export const EIGHT = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
].map(([x, y], id) => ({ id, x: 1.2 * x, y: 0.8 * y, heading: 0 }));
export const FOUR = EIGHT.filter(({ id }) => id % 2 === 0);

/**
 * A drawn scene, and what a rig file would say of it. Floor markers are laid up to 2 mm out each way and 1° askew,
 * the camera's height is taped to 20 mm, and its principal point is up to 15 pixels off the middle.
 */
export function sceneOf(
  seed: number,
  { lens = 'mild', places = EIGHT, tilt = 20 * DEGREE, robots = 6 } = {},
) {
  const random = new Random(seed, 'scene');
  const within = (most: number) => random.between(-most, most);
  const [height, side] = [2.3, random.between(0, TURN)];
  const away = height * Math.tan(tilt);
  const floor = places.map(({ id, x, y, heading }) => ({
    id,
    x: x + within(0.002),
    y: y + within(0.002),
    heading: heading + within(DEGREE),
    size: 0.1,
    height: 0,
  }));
  const worn = Array.from({ length: robots }, (_, at) => ({
    id: 10 + at,
    x: 0.72 * ((at % 3) - 1) + within(0.28),
    y: (at < 3 ? -0.36 : 0.36) + within(0.27),
    heading: within(Math.PI),
    size: 0.08,
    height: 0.08,
  }));
  return {
    seed,
    width: 1920,
    height: 1080,
    lens: { ...LENSES[lens], centre: [959.5 + within(15), 539.5 + within(15)] },
    eye: [away * Math.cos(side), away * Math.sin(side), height + within(0.02)],
    target: [0.1 * away * Math.cos(side), 0.1 * away * Math.sin(side)],
    yaw: within(2 * DEGREE) + (seed % 2) * Math.PI,
    blur: 0.9,
    noise: 3,
    light: 1,
    markers: [...floor, ...worn],
    worn,
    layout: {
      camera: { height, family: '4x4_50', floorMarkers: { size: 0.1, places } },
      robots: worn.map(({ id, size, height }) => ({ name: `r${id}`, id, size, height })),
    },
  };
}

/** Has Debian's OpenCV draw each scene, and returns the files. */
export function drawWithOpenCv(scenes: readonly object[], ending = 'png'): string[] {
  const folder = scratchFolder();
  const named = scenes.map((scene, at) => ({ ...scene, path: join(folder, `${at}.${ending}`) }));
  execFileSync('/usr/bin/python3', [DRAW], { input: JSON.stringify(named) });
  return named.map(({ path }) => path);
}

/** How far the poses that are read from these scenes are from the truth, in millimetres and degrees. */
export async function errorsIn(scenes: readonly ReturnType<typeof sceneOf>[], ending?: string) {
  const views = await viewsOf(scenes, ending);
  const pairs = scenes.flatMap(({ worn }, at) =>
    worn.map((truth) => [truth, views[at].poses.find(({ id }) => id === truth.id)]),
  );
  const positions = pairs.map(([truth, seen]) => (seen ? 1000 * distance(truth, seen) : Infinity));
  const headings = pairs.map(([truth, seen]) =>
    seen ? Math.abs(wrapAngle(truth.heading - seen.heading)) / DEGREE : Infinity,
  );
  return {
    position: { rms: rms(positions), worst: largest(positions) },
    heading: { rms: rms(headings), worst: largest(headings) },
    findings: views.flatMap(({ findings }) => findings),
  };
}

export async function viewsOf(scenes: readonly ReturnType<typeof sceneOf>[], ending?: string) {
  const detector = new MarkerDetector(await loadOpenCv(), '4x4_50');
  return drawWithOpenCv(scenes, ending).map((path, at) =>
    viewOf(readPicture(path), detector, scenes[at].layout),
  );
}
