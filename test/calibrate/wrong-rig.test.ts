import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { diagnose } from '../../src/calibrate/diagnosis.js';
import { worstOf } from '../../src/calibrate/experiment/check.js';
import { LidarReference } from '../../src/calibrate/experiment/lidar-reference.js';
import { loadRig } from '../../src/config/load.js';
import { DEGREE, distance, wrapAngle } from '../../src/core/geometry.js';
import { Twin } from '../../src/twin/twin.js';
import { calibrateTwins } from '../support/calibration-drills.js';
import { twinrig } from '../support/cli.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';

/** The rig file says 34 mm, 84 mm, a dead band of 22% and a lidar that faces forward. */
function rigWithBody(
  { left = 34, right = left, track = 84, heading = 0, deadBand = 22, rpm = 360 },
  robot = {},
) {
  const curve = [
    { duty: `${deadBand}%`, speed: '0 rpm' },
    { duty: `${deadBand + (100 - deadBand) / 3}%`, speed: `${0.55 * rpm} rpm` },
    { duty: '100%', speed: `${rpm} rpm` },
  ];
  const motor = { forward: curve, backward: curve };
  const body = {
    id: 'cat',
    wheels: { diameter: { left: `${left} mm`, right: `${right} mm` }, track: `${track} mm` },
    motors: { left: motor, right: motor },
    lidar: { heading: `${heading} deg` },
  };
  const like = scratchFile('body.yaml', JSON.stringify({ version: 1, robots: [body] }));
  const tracker = { link: { type: 'memory' } };
  return rigFile([{ ...CAT, ...robot, twin: { like } }], { calibration: undefined, tracker });
}

/** Also tells how far the robot's edge truly got from where it was put down. */
async function calibrateWatched(rig, options) {
  const setDown = vi.spyOn(Twin.prototype, 'setDown');
  let furthest = 0;
  const write = () => {
    const twin = setDown.mock.contexts.at(-1);
    if (twin) furthest = Math.max(furthest, distance(twin.truth(0).pose, setDown.mock.calls[0][1]));
  };
  const watch = () => ({ sink: { begin() {}, write, close() {} } });
  const [robot] = (await calibrateTwins(rig, 1, { ...options, watch })).robots;
  return { ...robot, edge: furthest + robot.model.radius };
}

afterEach(() => vi.restoreAllMocks());

describe('a rig file that is far out', () => {
  it.each([
    ['lidar', { left: 17, heading: 200 }, /half what the rig file says.*faces 200°/],
    ['lidar', { left: 42, heading: 90 }, /1\.2\d times.*faces 90°/],
    ['tracker', { left: 68, track: 42 }, /twice what the rig file says.*radius.*track is 4\d\.\d mm, half/],
    ['tape', { left: 136, rpm: 90 }, /4 times.*"ticksPerTurn: 150"/],
    ['tape', { left: 170, rpm: 72, deadBand: 70 }, /(4\.9|5\.0)\d times.*dead band of (69|70|71)%/],
    ['tape', { left: 6.8, rpm: 1800 }, /0\.20 times/],
    ['tape', { left: 31, right: 37, deadBand: 60 }, /dead band of (59|60|61)%/],
  ])('is mended by the %s, inside the circle: %j', async (sensor, body, cause) => {
    const robot = await calibrateWatched(rigWithBody(body), { with: sensor });
    expect(robot.sizeError).toBeLessThan(0.01);
    expect(worstOf(robot.after)).toBeLessThan(0.01);
    const headingError = wrapAngle(robot.model.lidar.mount.heading - robot.truth.lidarMount.heading);
    expect(Math.abs(headingError)).toBeLessThan(DEGREE);
    expect(robot.diagnosis.join(' ')).toMatch(cause);
    expect(robot.contacts).toBe(0);
    expect(robot.edge).toBeGreaterThan(0.6);
    expect(robot.edge).toBeLessThan(0.75);
  });

  it('keeps a robot with no encoders inside the circle', async () => {
    const rig = rigWithBody({ left: 120 }, { encoders: undefined });
    const { edge, trackError } = await calibrateWatched(rig, { with: 'tracker' });
    expect(edge).toBeLessThan(0.75);
    expect(trackError).toBeLessThan(0.03);
  });

  it('names a lidar that is upside down', async () => {
    const { keep } = LidarReference.prototype;
    vi.spyOn(LidarReference.prototype, 'keep').mockImplementation(function (scan) {
      keep.call(this, { ...scan, angle: -scan.angle, angleStep: -scan.angleStep });
    });
    await expect(calibrateTwins(rigWithBody({}), 1)).rejects.toThrow(/upside down.*"direction"/);
  });
});

describe('a fit that fails its check', () => {
  const OLD = 'version: 1\nrobots: [{ id: cat, wheels: { track: 70 mm } }]\n';

  it.each([[[]], [['--json']]])(
    'exits with 1, writes only a report that says so, and is not resumed: %j',
    async (flags) => {
      const [rig, out, stop] = [rigWithBody({}), scratchFile('out.yaml', OLD), new AbortController()];
      // The trials that are fitted were read from a tape whose marks are 3% too close.
      const onProgress = (_, done) => done === 8 && stop.abort();
      await expect(
        calibrateTwins(rig, 1, { out, with: 'tape', pattern: 'runs', signal: stop.signal, onProgress }),
      ).rejects.toThrow();
      const unfinished = `${out}.cat.unfinished.json`;
      const saved = JSON.parse(readFileSync(unfinished, 'utf8'));
      for (const { seen } of saved.trials) if (seen.x) seen.x *= 1.03;
      writeFileSync(unfinished, JSON.stringify(saved));

      const outputs = [
        '--report',
        join(dirname(out), 'report.html'),
        '--ros2',
        join(dirname(out), 'ros2.yaml'),
      ];
      const run = await twinrig(
        'calibrate',
        '--rig',
        rig,
        '--out',
        out,
        '--with',
        'tape',
        '--seed',
        '1',
        ...outputs,
        ...flags,
      );
      expect(run).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/misses its check run by \d\.\d+% in distance/),
      });
      if (flags.length === 0) expect(run.stdout).toBe('');
      else
        expect(JSON.parse(run.stdout)).toMatchObject({
          accepted: false,
          robots: [{ written: false, problem: expect.any(String) }],
        });
      expect([readdirSync(dirname(out)), readFileSync(out, 'utf8')]).toEqual([
        ['out.yaml', 'report.html'],
        OLD,
      ]);
      expect(readFileSync(outputs[1], 'utf8')).toMatch(
        /Not good\. Nothing was saved.*misses its check run.*>not saved</s,
      );
    },
  );
});

it.each([
  'twin',
  'twin-mqtt',
  'twin-ranges',
  'twin-tracker',
  'twin-soccer',
  'twin-kit',
  'twin-tt',
  'mock-serial',
])('the bundled %s agrees with its calibration', (name) => {
  expect(loadRig(name).robots.flatMap(({ nominal, model }) => diagnose(nominal, model))).toEqual([]);
});
