import { from, lastValueFrom, toArray } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { calibrate } from '../../src/commands/calibrate/calibrate.js';
import { every } from '../../src/core/clock.js';
import { distance } from '../../src/core/geometry.js';
import { withoutFrozenPictures } from '../../src/drivers/camera.js';
import { playMaze, playSoccer } from '../../src/match/play.js';
import { loadOpenCv } from '../../src/vision/load-opencv.js';
import { cameraRig, LAYOUT } from '../support/camera-rigs.js';
import { renderedOptics } from '../support/rendered-camera.js';
import { expectCleanRun } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';
import { watchTwin } from '../support/watch-twin.js';

const AHEAD = { forward: 0.25, turn: 0 };
const LONE = cameraRig((rig) => rig.robots.pop());

/** A lone robot drives ahead. After a second and a half, its camera sees what `spoil` makes of the truth for `seconds`. */
async function driveWhile(spoil, seconds: number) {
  let spoilt = { from: Infinity, last: undefined };
  const warnings = [];
  const twinOptics = (truth, time) => {
    const isSpoilt = time >= spoilt.from && time < spoilt.from + seconds;
    if (!isSpoilt) spoilt.last = truth;
    return isSpoilt ? spoil(truth, spoilt.last) : truth;
  };
  const twin = await watchTwin(LONE, { twinOptics, onWarning: (message) => warnings.push(message) });
  const { session, robot, truth } = twin;
  const [controller] = session.bridge.controllers;
  spoilt = { ...spoilt, from: session.clock.now() + 1.5 };
  const trace = [];
  every(session.clock, 0.01).subscribe((now) =>
    trace.push({
      time: now - spoilt.from,
      driven: truth().duty.left !== 0 || truth().duty.right !== 0,
      asked: controller.predictor.velocity.forward,
      error: distance(controller.estimator.pose, truth().pose),
    }),
  );
  await robot.drive(twin.commands(AHEAD, 2.5 + seconds));
  await twin.rig.close();
  const between = (start: number, end: number) => trace.filter(({ time }) => time > start && time < end);
  return { between, warnings };
}

describe('a robot under a camera', () => {
  it('slows and then stops while its marker is covered, and goes on when it is seen', async () => {
    const { between, warnings } = await driveWhile(() => [], 1);
    expect(between(-0.2, 0.1).every(({ asked }) => asked > 0.24)).toBe(true);
    expect(between(0.1, 0.35).some(({ asked }) => asked > 0 && asked < 0.2)).toBe(true);
    expect(between(0.35, 1).some(({ driven }) => driven)).toBe(false);
    expect(between(1.5, 2).some(({ driven }) => driven)).toBe(true);
    expect(warnings[0]).toMatch(/The camera does not see its marker, 10/);
  });

  it('does not believe a pose that it cannot have reached', async () => {
    const { between } = await driveWhile((truth) => truth.map((pose) => ({ ...pose, x: pose.x + 1 })), 0.6);
    expect(Math.max(...between(0, 2).map(({ error }) => error))).toBeLessThan(0.03);
    expect(between(0.35, 0.6).some(({ driven }) => driven)).toBe(false);
  });

  it('is not driven on by a calibration while its marker is covered', async () => {
    let [coveredAt, poses] = [Infinity, []];
    const twinOptics = (truth) => {
      const time = poses.length / 30;
      poses.push({ ...truth[0], time });
      if (distance(truth[0], poses[0]) > 0.1) coveredAt = Math.min(coveredAt, time);
      return time < coveredAt ? truth : [];
    };
    const calibrating = calibrate({
      rig: LONE,
      out: scratchFile('out.yaml'),
      twinOptics,
      operator: undefined,
    });
    await expect(calibrating).rejects.toThrow(/The camera does not see its marker/);
    const after = poses.filter(({ time }) => time > coveredAt + 1);
    expect(distance(after[0], after.at(-1))).toBeLessThan(0.001);
    expect(after[0].heading).toBeCloseTo(after.at(-1).heading, 2);
  });

  it.each([0, 2, 5])("measures a camera's delay of %i more pictures", async (late) => {
    const pictures = [];
    const twinOptics = (truth) => pictures[Math.max(0, pictures.push(truth) - 1 - late)];
    const report = await playMaze({ rig: 'twin-camera', settings: { turns: 150 }, twinOptics });
    expectCleanRun(report, 0.5);
    for (const { cameraDelay } of report.robots)
      expect(Math.abs(cameraDelay - 0.04 - late / 30)).toBeLessThan(0.02);
  });

  it('plays by rendered pictures alone', async () => {
    const twinOptics = renderedOptics(await loadOpenCv(), LAYOUT, { width: 1280 });
    expectCleanRun(await playSoccer({ rig: 'twin-camera', settings: { turns: 20 }, twinOptics }), 0.5);
  });
});

describe('a picture that comes again', () => {
  const picture = (repeated: boolean, time = 0) => ({ kind: 'pose', repeated, time });
  const wheels = (time: number, duty: number, travel?: number) => ({
    kind: 'wheels',
    time,
    duty: { left: duty, right: 0 },
    travel: travel === undefined ? undefined : { left: travel, right: 0 },
  });
  const passed = async (...samples) =>
    (await lastValueFrom(from(samples).pipe(withoutFrozenPictures(), toArray()))).includes(samples.at(-1));

  it('counts while the robot stands, and not once it has moved', async () => {
    expect(await passed(wheels(0, 0, 1), picture(false), wheels(9, 0.1, 1.005), picture(true))).toBe(true);
    expect(await passed(wheels(0, 0, 1), picture(true), wheels(1, 0.5, 0.98), picture(true))).toBe(false);
    expect(await passed(wheels(0, 0), picture(false), wheels(9, 0), picture(true))).toBe(true);
    expect(await passed(wheels(0, 0), picture(false), wheels(0.2, 0.5), wheels(9, 0), picture(true))).toBe(
      false,
    );
    expect(await passed(wheels(0, 0, 0), wheels(1, 0.5, 1), picture(false, 1), picture(true))).toBe(true);
    expect(await passed(wheels(0, 0, 0), picture(false, 1), wheels(1, 0.5, 1), picture(true))).toBe(true);
  });
});
