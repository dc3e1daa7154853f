import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { worstOf } from '../../src/calibrate/experiment/check.js';
import { loadRig } from '../../src/config/load.js';
import { Interrupted } from '../../src/core/errors.js';
import { distance, ORIGIN } from '../../src/core/geometry.js';
import { playMaze } from '../../src/match/play.js';
import { calibrateTwins, predictionError, SCRIPTS, twinOf } from '../support/calibration-drills.js';
import { twinrig, twinrigJson } from '../support/cli.js';
import { CAT, expectCleanRun, rigFile, TWIN_CALIBRATION } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';
import { trueResponse } from '../twin/bench.js';

const RAW = { ...CAT, twin: { flaws: 3 } };
const TRACKED = { calibration: undefined, tracker: { link: { type: 'memory' } } };
const rawRig = (robot: object = RAW, rest: object = {}) =>
  rigFile([robot], { calibration: undefined, ...rest });

describe('calibrate', () => {
  it('finds the hidden sizes, motors and delays by the lidar, well enough to build a twin from', async () => {
    const rig = rawRig();
    const report = scratchFile('report.html');
    const { out, robots } = await calibrateTwins(rig, 1, { report, tapedRun: true });
    const [{ truth, model, sizeError, before, after, rigSeconds, contacts }] = robots;
    expect(sizeError).toBeLessThan(0.005);
    expect(worstOf(after)).toBeLessThan(Math.min(0.005, worstOf(before)));
    expect([rigSeconds < 180, contacts]).toEqual([true, 0]);
    expect(Math.abs(model.linkDelay - truth.link.min)).toBeLessThan(0.005);
    expect(Math.abs(model.motors.left.lag - trueResponse(loadRig(rig).robots[0], 1).lag)).toBeLessThan(0.01);
    expect(distance(model.lidar?.mount ?? ORIGIN, truth.lidarMount ?? ORIGIN)).toBeLessThan(0.002);
    expect(await predictionError(rig, twinOf(rig, out), 0, 1, SCRIPTS.waves)).toBeLessThan(0.03);
    expect(readFileSync(report, 'utf8')).toContain('The check run');

    const twin = scratchFile('twin.yaml');
    await twinrigJson('twin', '--rig', rig, '--calibration', out, '--out', twin);
    expectCleanRun(await playMaze({ rig: twin, without: ['hand-built-arena'], settings: { turns: 200 } }));
  });

  it.each(['runs', 'squares'] as const)('works with a tape, by %s', async (pattern) => {
    const { robots } = await calibrateTwins(rawRig(), 1, { with: 'tape', pattern });
    expect(robots[0].sizeError).toBeLessThan(0.01);
  });

  it.each(['tracker', 'lidar'] as const)('works with no encoders, by the %s', async (reference) => {
    const { robots } = await calibrateTwins(rawRig({ ...RAW, encoders: undefined }, TRACKED), 1, {
      with: reference,
    });
    expect(robots[0].trackError).toBeLessThan(0.02);
    expect(worstOf(robots[0].after)).toBeLessThan(0.02);
  });

  it('resumes after an interruption', async () => {
    const [rig, out, stop] = [rawRig(), scratchFile('calibration.yaml'), new AbortController()];
    const onProgress = (_: string, done: number) => done === 5 && stop.abort();
    await expect(
      calibrateTwins(rig, 1, { out, with: 'tape', signal: stop.signal, onProgress }),
    ).rejects.toThrow(Interrupted);
    expect(existsSync(out)).toBe(false);
    const steps: number[] = [];
    const { robots } = await calibrateTwins(rig, 1, {
      out,
      with: 'tape',
      onProgress: (_, done) => steps.push(done),
    });
    expect([steps[0], robots[0].sizeError < 0.01]).toEqual([6, true]);
    expect(readdirSync(dirname(out))).toEqual(['calibration.yaml']);
  });

  it('keeps the unfinished trials of another setup, unless it is told to restart', async () => {
    const [rig, out] = [rawRig(), scratchFile('calibration.yaml')];
    const oneTrial = (options) => {
      const stop = new AbortController();
      return calibrateTwins(rig, 1, {
        out,
        with: 'tape',
        signal: stop.signal,
        onProgress: () => stop.abort(),
        ...options,
      });
    };
    const saved = () => readFileSync(`${out}.cat.unfinished.json`, 'utf8');
    await expect(oneTrial({ pattern: 'runs' })).rejects.toThrow(Interrupted);
    const before = saved();
    await expect(oneTrial({ pattern: 'squares' })).rejects.toThrow(
      /unfinished.json: .* another setup.*--restart/,
    );
    expect(saved()).toBe(before);
    await expect(oneTrial({ pattern: 'squares', restart: true })).rejects.toThrow(Interrupted);
    expect(saved()).not.toBe(before);
  });

  it('says that it can resume after a fault', async () => {
    const stop = new AbortController();
    const onProgress = (_: string, done: number) => done === 2 && stop.abort();
    await expect(
      calibrateTwins(rawRig(), 1, { with: 'tape', emergencyStop: stop.signal, onProgress }),
    ).rejects.toThrow(/emergency stop.*resume after 2 of/);
  });

  it('replaces only a worse calibration, and keeps what it replaces', async () => {
    const wrong =
      '# Mine.\nversion: 1\nrobots:\n  - { id: cat, wheels: { track: 70 mm } }\n  - { id: other, wheels: { track: 99 mm } }\n';
    const [rig, out] = [rawRig(), scratchFile('calibration.yaml', wrong)];
    await calibrateTwins(rig, 1, { out, with: 'tape' });
    const good = readFileSync(out, 'utf8');
    expect(good).toMatch(/# Mine.*origin:.*99 mm/s);
    expect(readFileSync(join(dirname(out), 'calibration.previous.yaml'), 'utf8')).toBe(wrong);

    const rough = rawRig({ ...RAW, encoders: undefined });
    await calibrateTwins(rig, 1, { out, tapedRun: true });
    const best = readFileSync(out, 'utf8');
    const { robots } = await calibrateTwins(rough, 1, { out, with: 'tape' });
    expect([robots[0].written, readFileSync(out, 'utf8')]).toEqual([false, best]);
  });

  it.each([
    [['--floor', '40cm'], 3, 'Clear more'],
    [['--with', 'tracker'], 2, 'no tracker'],
  ])('refuses %j', async (flags, status, advice) => {
    const run = await twinrig('calibrate', '--rig', 'twin-raw', '--out', scratchFile('out.yaml'), ...flags);
    expect(run).toMatchObject({ status, stderr: expect.stringContaining(advice) });
  });
});

describe('during play', () => {
  async function warningsWith(change: (text: string) => string) {
    const calibration = scratchFile('calibration.yaml', change(readFileSync(TWIN_CALIBRATION, 'utf8')));
    const warnings: string[] = [];
    await playMaze({
      rig: 'twin',
      calibration,
      settings: { turns: 1500 },
      onWarning: (text) => warnings.push(text),
    });
    return warnings;
  }

  it('a sound calibration raises no warning', async () => {
    expect(await warningsWith((text) => text)).toEqual([]);
  });

  it('worn tyres are reported', async () => {
    const warnings = await warningsWith((text) =>
      text.replace(/(left|right): (3\d\.\d+) mm/g, (_, side, size) => `${side}: ${size * 1.06} mm`),
    );
    expect(warnings).toContainEqual(expect.stringMatching(/"cat" has drifted .* travels \d% less/));
  });
});
