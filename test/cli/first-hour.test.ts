import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { init } from '../../src/commands/init.js';
import { watchLidar } from '../../src/commands/lidar/live.js';
import { checkWiring } from '../../src/commands/wiring.js';
import { STRAIGHT_WIRING } from '../../src/config/board-schema.js';
import { loadRig } from '../../src/config/load.js';
import { correctionsOf } from '../../src/config/wiring-corrections.js';
import { playMaze } from '../../src/match/play.js';
import { startService, twinrig, twinrigJson } from '../support/cli.js';
import { motors, trueMotion } from '../support/maze-drills.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';

const FLAGS = Object.keys(STRAIGHT_WIRING);
const nobody = () => Promise.reject(new Error('A twin needs no person.'));

describe('init', () => {
  it.each(['uno-l298n', 'uno-tt', 'uno-sonars', 'mega-l298n', 'esp32-mqtt', 'firmata', 'ros-arduino-bridge'])(
    'writes a %s rig that loads',
    (template) => {
      const [rig] = init({ folder: scratchFolder(), template });
      expect(loadRig(rig).robots).toMatchObject([{ id: 'cat', twin: undefined }]);
    },
  );

  it('writes a twin and a bot that play, and never writes over them', async () => {
    const folder = join(scratchFolder(), 'my robot');
    const { stdout } = await twinrig('init', folder, '--template', 'twin');
    expect(stdout).toContain('twinrig play maze --rig rig.yaml --bot bot.ts');
    expect(stdout).not.toMatch(/pins|setup/);
    const [rig, bot] = [join(folder, 'rig.yaml'), join(folder, 'bot.ts')];
    const report = await twinrigJson('play', 'maze', '--rig', rig, '--bot', bot, '--turns', '50');
    expect(report).toMatchObject({ turns: 50, botFailures: [] });
    expect(readFileSync(bot, 'utf8')).toContain('--bot bot.ts');
    writeFileSync(bot, 'mine');
    expect((await twinrig('init', folder)).status).toBe(2);
    expect(readFileSync(bot, 'utf8')).toBe('mine');
  });

  it('says what to do when the calibration is named before it is made', () => {
    const [rig] = init({ folder: scratchFolder(), template: 'uno-l298n' });
    writeFileSync(rig, readFileSync(rig, 'utf8').replace('# calibration:', 'calibration:'));
    expect(() => loadRig(rig)).toThrow(/remove this line until "twinrig calibrate"/);
  });

  it('keeps an odd port name as text', () => {
    const [rig] = init({ folder: scratchFolder(), template: 'uno-l298n', port: '/dev/a, b: $& #' });
    expect(loadRig(rig).robots[0].link).toMatchObject({ port: '/dev/a, b: $& #' });
  });
});

describe('wiring', () => {
  it('mends all 64 ways to cross the motors and encoders, after which the robot drives straight', async () => {
    for (let bits = 0; bits < 64; bits++) {
      const miswired = Object.fromEntries(FLAGS.map((flag, bit) => [flag, Boolean(bits & (1 << bit))]));
      const rig = rigFile([{ ...CAT, twin: { flaws: 1, miswired }, wiring: { swapMotors: true } }]);
      await checkWiring({ rig, person: nobody });
      expect(loadRig(rig).robots[0].model.wiring).toEqual(miswired);
      expect((await trueMotion(motors(10, 10), 10, { rig })).travel).toBeCloseTo(10, 0);
    }
  });

  it('does not call a single-channel encoder reversed because its motor is', async () => {
    const encoders = { ...CAT.encoders, channels: 1 };
    const rig = rigFile([{ ...CAT, encoders, twin: { flaws: 1, miswired: { reverseLeftMotor: true } } }]);
    const [{ corrections }] = await checkWiring({ rig, person: nobody });
    expect(corrections).toEqual(['reverseLeftMotor']);
  });

  it("keeps the file's comments, and does not pass a mend on to a robot built on this one", async () => {
    const [, rig] = init({ folder: scratchFolder(), template: 'twin' });
    const before = readFileSync(rig, 'utf8').replace('flaws: 1', 'flaws: 1, miswired: { swapMotors: true }');
    writeFileSync(rig, before);
    await twinrigJson('wiring', '--rig', rig, '--robot', 'cat');
    expect(loadRig(rig).robots.map(({ model }) => correctionsOf(model.wiring))).toEqual([['swapMotors'], []]);
    expect(readFileSync(rig, 'utf8').match(/# .*/g)).toEqual(before.match(/# .*/g));
  });

  it('is what a crossed robot asks for, once it has stopped', async () => {
    const rig = rigFile([{ ...CAT, twin: { flaws: 1, miswired: { reverseLeftMotor: true } } }]);
    await expect(playMaze({ rig })).rejects.toThrow(/left wheel turns the wrong way.*twinrig wiring/);
  });
});

describe('drive', () => {
  it('moves while a key repeats, stops by itself, and latches on the space bar', async () => {
    const { child, lines, finished } = await startService(['drive', '--rig', 'twin']);
    await until(() => child.stdin.write('w') && lines().at(-1).travel?.left > 0.05);
    await until(() => lines().at(-1).duty.left === 0);
    child.stdin.write(' ');
    expect(await finished).toMatchObject({ status: 3, stderr: expect.stringContaining('emergency stop') });
  });
});

describe('an output', () => {
  it("never replaces a rig's own files", async () => {
    const [calibration, rig] = init({ folder: scratchFolder(), template: 'twin' });
    for (const args of [
      ['arena', '--svg', rig],
      ['calibrate', '--out', `${calibration}.new`, '--report', calibration],
    ]) {
      expect(await twinrig(...args, '--rig', rig)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('already uses this file'),
      });
    }
  });

  it("that cannot be written is refused before a lidar's port is opened", async () => {
    const [port, save] = ['port', 'missing/room.bin'].map((name) => join(scratchFolder(), name));
    await expect(watchLidar(port, { model: 'ld06', save, onTurn() {} })).rejects.toThrow(/cannot be written/);
  });
});
