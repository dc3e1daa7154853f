import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { localizeScans, whyUntrusted } from '../../src/commands/localize/scans.js';
import { surfacesIn } from '../../src/commands/logs/map-surfaces.js';
import { facesOf } from '../../src/core/floor-plan.js';
import { compose, DEGREE, distance, ORIGIN, type Pose } from '../../src/core/geometry.js';
import { advance } from '../../src/core/kinematics.js';
import { Walls } from '../../src/core/walls.js';
import { readCarmen } from '../../src/record/carmen.js';
import { twinrig } from '../support/cli.js';
import { scratchFile } from '../support/scratch.js';

const CORNERS = [
  [0, 0],
  [5, 0],
  [5, 2],
  [3, 4],
  [0, 3],
];
const WALLS = new Walls(
  facesOf(
    CORNERS.map(([x, y]) => ({ x, y })),
    'inside',
  ),
);
const PATH = Array.from({ length: 20 }, (_, at) =>
  advance({ x: 1, y: 1, heading: 0 }, { forward: 0.08 * at, turn: 0.05 * at }),
);

const words = ({ x, y, heading }: Pose) => `${x} ${y} ${heading}`;
/** Wheels that count 5% too much. */
const counted = (pose: Pose) => ({ ...pose, x: 1.05 * pose.x, y: 1.05 * pose.y });

/** In degrees. */
function beams({ x, y, heading }: Pose, count: number, first: number, step: number) {
  const ranges = Array.from({ length: count }, (_, beam) => {
    const angle = heading + (first + beam * step) * DEGREE;
    return WALLS.cast(x, y, Math.cos(angle), Math.sin(angle)).toFixed(3);
  });
  return `${count} ${ranges.join(' ')}`;
}

const flasers = (count: number, first: number, step: number, mount = ORIGIN) =>
  PATH.map(
    (pose) =>
      `FLASER ${beams(compose(pose, mount), count, first, step)} 0 0 0 ${words(counted(pose))} 0 pc 0`,
  );

const robotLasers = (count: number, first: number, step: number, mount = ORIGIN) =>
  PATH.map(
    (pose) =>
      `ROBOTLASER1 0 ${first * DEGREE} ${count * step * DEGREE} ${step * DEGREE} 30 0.01 1 ${beams(compose(pose, mount), count, first, step)} ` +
      `2 7 7 ${words(compose(counted(pose), mount))} ${words(counted(pose))} 0 0 0 0 0 0 pc 0`,
  );

const fov = (value: number) => `PARAM laser_front_laser_fov ${value} 0 pc 0`;
const resolution = (value: number) => `PARAM laser_front_laser_resolution ${value} 0 pc 0`;
const room = () => scratchFile('room.yaml', stringify({ version: 1, unit: 'm', boundary: CORNERS }));
const localize = (lines: string[]) =>
  localizeScans(readCarmen(scratchFile('run.log', lines.join('\n'))), surfacesIn(room()), PATH[0]);

describe('a CARMEN log', () => {
  it.each([
    ['a whole turn', [fov(360), resolution(1), ...flasers(360, -180, 1)]],
    ['only a field of view', [fov(270), ...flasers(271, -135, 1)]],
    ['a field of view in radians', [fov(4.18879), ...flasers(120, -120, 2)]],
    ['only a resolution', [resolution(2), ...flasers(121, -120, 2)]],
    ['a narrow field of view', [fov(90), ...flasers(91, -45, 1)]],
    [
      'a laser ahead of the wheels',
      ['PARAM robot_frontlaser_offset 0.2', ...flasers(181, -90, 1, { ...ORIGIN, x: 0.2 })],
    ],
    ['ROBOTLASER1 lines', robotLasers(120, -100, 2, { x: 0.15, y: -0.05, heading: 0.5 })],
    ['a clockwise laser', robotLasers(180, 180, -2)],
    [
      'each scan in both forms',
      robotLasers(91, -90, 2).flatMap((line, at) => [flasers(91, -90, 2)[at], line]),
    ],
  ])('is followed with %s', (_, lines) => {
    const found = localize(lines);
    expect(found.poses).toHaveLength(PATH.length);
    expect(distance(found.poses.at(-1), PATH.at(-1))).toBeLessThan(0.015);
    expect(whyUntrusted(found)).toBeUndefined();
  });

  it.each([
    [
      [fov(180), resolution(1), ...flasers(360, -180, 1)],
      ':3:1: 360 beams, 1° apart, do not make a field of view of 180°',
    ],
    [[resolution(2), ...flasers(360, -180, 1)], 'up to 360°'],
    [[robotLasers(91, -90, 2)[0].slice(0, 300)], 'cut short'],
  ])('is refused where it contradicts itself (%#)', (lines, reason) => {
    expect(() => localize(lines)).toThrow(reason);
  });

  it('is not trusted once its laser goes blind', () => {
    const lines = flasers(181, -90, 1).map((line, at) =>
      at < 17 ? line : `FLASER 2 inf inf 0 0 0 ${words(PATH[at])} 0 pc 0`,
    );
    expect(whyUntrusted(localize(lines))).toContain('the last is one of them');
  });

  it.each([
    ['.xx..xx..xx.........', true],
    ['.....xxxxx..........', false],
    ['.xx.xx.xx.xx.xx.xx..', false],
  ])('with the doubts %s is trusted: %s', (marks, trusted) => {
    const doubts = [...marks].map((mark) => mark === 'x');
    expect(whyUntrusted({ walls: WALLS, poses: PATH, deadReckoning: PATH, doubts }) === undefined).toBe(
      trusted,
    );
  });

  it('whose scans do not fit the map ends with status 1', async () => {
    const log = scratchFile('run.log', flasers(360, -180, 1).join('\n'));
    const { status, stdout, stderr } = await twinrig(
      'localize',
      log,
      '--map',
      room(),
      '--start',
      '1,1,0',
      '--json',
    );
    expect(status).toBe(1);
    expect(JSON.parse(stdout).trusted).toBe(false);
    expect(stderr).toContain('cannot be trusted');
  });
});
