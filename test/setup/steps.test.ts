import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { mistakesIn } from '../../src/calibrate/diagnosis.js';
import { LidarReference } from '../../src/calibrate/experiment/lidar-reference.js';
import { fitProblem } from '../../src/commands/game-fit.js';
import { SetupContext } from '../../src/commands/setup/context.js';
import { readFloorSize } from '../../src/commands/setup/floor-size.js';
import { completeRigFile } from '../../src/commands/setup/rig-file.js';
import { floor } from '../../src/commands/setup/steps/floor.js';
import { floorWiring } from '../../src/commands/setup/steps/floor-wiring.js';
import { gameSize } from '../../src/commands/setup/steps/game-size.js';
import { stopSwitch } from '../../src/commands/setup/steps/stop-switch.js';
import { editRig } from '../../src/config/edit-rig.js';
import { loadRig } from '../../src/config/load.js';
import { correctionsOf } from '../../src/config/wiring-corrections.js';
import { RigSession } from '../../src/session/session.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';

const nothing = async () => undefined;
const AGREEABLE = { confirm: async () => true, request: nothing, announce: nothing, warn: nothing };
const setupOf = (path: string, options = {}) => new SetupContext(path, AGREEABLE, { seed: 1, ...options });
const rawRig = (robots: object[], rest = {}) => rigFile(robots, { calibration: undefined, ...rest });
const roomOf = (width: number, height: number) =>
  scratchFile(
    'room.yaml',
    `version: 1\nunit: m\nboundary: [[0, 0], [${width}, 0], [${width}, ${height}], [0, ${height}]]\n`,
  );

async function run(step, setup: SetupContext) {
  return step.run(setup, setup.rig.robots[0]);
}

afterEach(() => vi.restoreAllMocks());

describe('editing a rig file', () => {
  const TEXT = `version: 1 # ours
scale: 10 mm
tick: 50 ms
robots:
  # The first we built.
  - &cat
    id: cat
    twin: { flaws: 1 }
    link: { type: memory }
    footprint: 96 mm
    wheels: &wheels
      diameter: 17 mm # by eye
      track: 84 mm
    motors: { topSpeed: 360 rpm }
  - { <<: *cat, id: rat }
  - { <<: *cat, id: dog, wheels: *wheels }
`;

  it.each([0, 1, 2])(
    'changes robot %i alone, whatever it shares, and keeps the comments and line ends',
    (index) => {
      const path = scratchFile('rig.yaml', TEXT.replaceAll('\n', '\r\n'));
      expect(editRig(path, [{ at: ['robots', index, 'wheels', 'diameter'], value: '34 mm' }])).toEqual([
        '17 mm',
      ]);
      const diameters = loadRig(path).robots.map(({ model }) => model.wheelDiameter.left);
      expect(diameters).toEqual([0.017, 0.017, 0.017].with(index, 0.034));
      expect(readFileSync(path, 'utf8').match(/# .*\r\n/g)).toEqual([
        '# ours\r\n',
        '# The first we built.\r\n',
        '# by eye\r\n',
      ]);
    },
  );

  it('opens one with no scale, no tick, a track wider than the robot and a calibration that is yet to be made', async () => {
    const text = TEXT.replace('scale: 10 mm\ntick: 50 ms', 'calibration: later.yaml').replace(
      '84 mm',
      '168 mm',
    );
    const setup = setupOf(scratchFile('rig.yaml', text));
    await completeRigFile(setup);
    expect(setup.rig.robots.map(({ model }) => model.track)).toEqual(Array(3).fill(expect.closeTo(0.072, 6)));
  });

  it('takes no name that is in use', () => {
    const setup = setupOf(scratchFile('rig.yaml', TEXT));
    writeFileSync(join(dirname(setup.path), 'room.pgm'), 'mine');
    expect(setup.fileFor('room.yaml')).toMatch(/room-2.yaml$/);
  });
});

describe('the first moves on the floor', () => {
  const miswiredCat = (flags: string[], robot = {}) => ({
    ...CAT,
    ...robot,
    twin: { flaws: 1, miswired: Object.fromEntries(flags.map((flag) => [flag, true])) },
  });

  it.each([
    [[]],
    [['swapMotors']],
    [['swapEncoders']],
    [['reverseRightEncoder']],
    [['reverseLeftMotor', 'reverseLeftEncoder']],
  ])('find %j by a lidar that faces any way', async (flags) => {
    const cat = miswiredCat(flags, { lidar: { ...CAT.lidar, heading: '180 deg' } });
    const setup = setupOf(
      rawRig([{ ...cat, twin: { ...cat.twin, truly: { lidar: { heading: '70 deg' } } } }]),
    );
    await run(floorWiring, setup);
    expect(correctionsOf(setup.rig.robots[0].model.wiring)).toEqual(flags);
    expect(setup.progress.contacts).toBe(0);
  });

  it.each([[['swapMotors', 'swapEncoders']], [['reverseLeftMotor', 'reverseRightMotor']]])(
    'find %j under a tracker',
    async (flags) => {
      const setup = setupOf(
        rawRig([miswiredCat(flags, { lidar: undefined })], { tracker: { link: { type: 'memory' } } }),
      );
      await run(floorWiring, setup);
      expect(correctionsOf(setup.rig.robots[0].model.wiring)).toEqual(flags);
    },
  );

  it('find a lidar that is upside down', async () => {
    const { keep } = LidarReference.prototype;
    vi.spyOn(LidarReference.prototype, 'keep').mockImplementation(function (scan) {
      keep.call(this, { ...scan, angle: -scan.angle, angleStep: -scan.angleStep });
    });
    const setup = setupOf(rawRig([CAT]));
    await run(floorWiring, setup);
    expect(setup.progress.changes.at(-1)).toMatchObject({
      key: 'robots.0.lidar.direction',
      to: 'anticlockwise',
    });
  });

  it('are not made close to a wall', async () => {
    const setup = setupOf(rawRig([{ ...CAT, start: { x: '0.12 m', y: '1 m' } }], { room: roomOf(3, 4) }));
    await expect(run(floorWiring, setup)).rejects.toThrow(/Stand it on open floor/);
  });
});

describe('a count that is too long', () => {
  const modelOf = (diameter: number, rpm: number) =>
    loadRig(
      rawRig([
        { ...CAT, wheels: { ...CAT.wheels, diameter: `${diameter} mm` }, motors: { topSpeed: `${rpm} rpm` } },
      ]),
    ).robots[0].model;

  it.each([
    [68, 340, 'wheels.diameter', '68.0 mm'],
    [68, 190, 'encoders.ticksPerTurn', 300],
    [8.5, 1400, 'encoders.ticksPerTurn', 2400],
    [40, 300, 'wheels.diameter', '40.0 mm'],
  ])('as of %i mm wheels at %i rpm, is put down to %s', (diameter, rpm, key, value) => {
    expect(mistakesIn(modelOf(34, 360), modelOf(diameter, rpm))).toMatchObject([
      { at: key.split('.'), value },
    ]);
  });
});

describe('the size of the games', () => {
  const kit = (id: string) => ({ ...CAT, id, footprint: '190 mm', limits: { speed: '250 mm/s' } });

  it.each([
    [{ scale: '5 mm', tick: '10 ms' }, 0.019, 0.095],
    [
      { scale: '100 mm', tick: '5 s', settings: { maze: { size: 300 }, soccer: { players: 1, width: 100 } } },
      0.019,
      0.095,
    ],
    [{ scale: '20 mm', tick: '150 ms' }, 0.02, 0.15],
  ])('fits two kits to a small room, from %j', async (given, scale, tick) => {
    const setup = setupOf(rawRig([kit('cat'), kit('rat')], { ...given, room: roomOf(1.5, 2) }));
    await run(gameSize, setup);
    expect(setup.rig).toMatchObject({
      scale: expect.closeTo(scale, 6),
      tick: expect.closeTo(tick, 6),
      settings: { soccer: { players: 1 } },
    });
    expect(['maze', 'soccer'].map((game) => fitProblem(setup.rig, game))).toEqual([undefined, undefined]);
  });

  it('says how much floor a room lacks', async () => {
    const setup = setupOf(rawRig([kit('cat')], { room: roomOf(0.6, 2) }));
    await expect(run(gameSize, setup)).rejects.toThrow(/smallest maze .* needs 0\.7\d m/);
  });
});

describe("a tracker's floor", () => {
  it.each(['3x4m', '3 X 4', '300cm×4m', '3000 by 4000 mm', '3,0*4,0 m'])('may be given as %s', (text) => {
    expect(readFloorSize(text)).toEqual({ width: 3, height: 4 });
  });

  it.each(['3', '3x4x2m', '300x400', '3x4kg', ''])('may not be given as "%s"', (text) => {
    expect(readFloorSize(text)).toBeUndefined();
  });

  it('is refused where a robot stands off it', async () => {
    const rest = { tracker: { link: { type: 'memory' } }, room: roomOf(3, 4) };
    const rig = rawRig([{ ...CAT, lidar: undefined, start: { x: '2 m', y: '2.5 m' } }], rest);
    const setup = setupOf(rig, { floorSize: { width: 3, height: 4 } });
    await expect(run(floor, setup)).rejects.toThrow(/off a floor that spans x -1.50 to 1.50 m/);
    expect(setup.rig.room).toBe(rest.room);
  });
});

describe('the trial of the stop switch', () => {
  it('passes when the board sees a press', async () => {
    const { open } = RigSession;
    vi.spyOn(RigSession, 'open').mockImplementationOnce(async (...args) => {
      const session = await open.apply(RigSession, args);
      session.clock.at(2, () => Object.assign(session.twin.robots[0].faults, { stopPressed: true }));
      return session;
    });
    expect(await run(stopSwitch, setupOf(rawRig([CAT])))).toBe('It stops the wheels.');
  });

  it('fails when it sees none', async () => {
    await expect(run(stopSwitch, setupOf(rawRig([CAT])))).rejects.toThrow(/saw no press/);
  });
});
