import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { drawRobot } from '../../bench/survey/draw.js';
import { SetupError } from '../../src/calibrate/errors.js';
import { FitThread } from '../../src/calibrate/experiment/fit-thread.js';
import { fitInline } from '../../src/calibrate/experiment/fits.js';
import { scaleByRoom } from '../../src/calibrate/experiment/room-scale.js';
import { checkWiring } from '../../src/commands/wiring.js';
import { loadRig } from '../../src/config/load.js';
import { every } from '../../src/core/clock.js';
import { facesOf } from '../../src/core/floor-plan.js';
import { ORIGIN, TURN } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import { Walls } from '../../src/core/walls.js';
import { RigSession } from '../../src/session/session.js';
import { calibrateTwins, noPerson, predictionError, SCRIPTS, twinOf } from '../support/calibration-drills.js';
import { twinrig } from '../support/cli.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';
import { onFloor } from '../twin/bench.js';

const SEEDS = { n20: 1, kitOnWifi: 7, ttOnWifi: 8, romi: 4 };
const drawn = (seed, without = []) => scratchFile('rig.yaml', JSON.stringify(drawRobot(seed, without).rig));
const L_SHAPE = [
  [0, 0],
  [3, 0],
  [3, 2],
  [2.2, 2],
  [2.2, 2.6],
  [0, 2.6],
];
const roomFile = (boundary) => scratchFile('room.yaml', JSON.stringify({ version: 1, unit: 'm', boundary }));

/** Calls `prepare` with each session that is opened. */
function onSession(prepare) {
  const { open } = RigSession;
  vi.spyOn(RigSession, 'open').mockImplementation(async (rig, layout, options) => {
    const session = await open.call(RigSession, rig, layout, { ...options, faulty: true });
    prepare(session);
    return session;
  });
}

afterEach(() => vi.restoreAllMocks());

describe('over Wi-Fi', () => {
  it('a kit that coasts is measured well enough for its wheel loop, its clearance and its twin', async () => {
    const rig = drawn(SEEDS.kitOnWifi);
    const { out, robots } = await calibrateTwins(rig, 1);
    const [{ model, truth, contacts, sizeError, estimate }] = robots;
    expect(contacts).toBe(0);
    expect(model.linkDelay).toBeGreaterThanOrEqual(truth.link.min);
    // Its lidar is 1% out, which the check run cannot see and the stated uncertainty must.
    expect(sizeError).toBeGreaterThan(0.005);
    expect(Math.abs(model.track - truth.track)).toBeLessThan(3 * estimate.uncertainty.track);

    const bench = () => onFloor(loadRig(rig).robots[0]);
    const { forward, lag, fine } = model.motors.left;
    const onFullBattery = (forward[0].duty * model.battery.reference) / truth.battery;
    expect(Math.abs(onFullBattery - bench().deadBand().stops)).toBeLessThan(0.04);
    expect(lag).toBeGreaterThan(3 * fine.lags.at(-1).lag);
    const rolling = bench();
    let speed = 0;
    while (speed < model.limits.speed) speed = rolling.speeds(0.7, 0.005)[0];
    const roll = rolling.hold(0, 3).reduce((total, { forward }) => total + forward, 0);
    expect(model.coastTime / (roll / speed)).toSatisfy((share) => share > 0.9 && share < 1.6);
    expect(await predictionError(rig, twinOf(rig, out), 0, 1, SCRIPTS.waves)).toBeLessThan(0.15);
  });

  it('a robot with slotted discs is right to 0.5% by one taped run, and a later run keeps the scale', async () => {
    const rig = drawn(SEEDS.ttOnWifi);
    const { out, robots } = await calibrateTwins(rig, 1, { tapedRun: true });
    const [{ model, truth, contacts, sizeError, estimate }] = robots;
    expect([sizeError < 0.005, contacts]).toEqual([true, 0]);
    expect(estimate.uncertainty.track / model.track).toBeLessThan(0.004);
    expect(Math.abs(model.lidar.rangeScale - truth.lidar.scale)).toBeLessThan(0.005);
    expect(readFileSync(out, 'utf8')).toMatch(/lidarScale: a taped run, ±0\.\d+%/);

    const [again] = (await calibrateTwins(rig, 2, { out })).robots;
    expect(Math.abs(again.estimate.model.track / truth.track - 1)).toBeLessThan(0.005);
    expect(again.model.lidar.rangeScale).toBe(model.lidar.rangeScale);
  });
});

describe('a poor link', () => {
  const impair = (session, impairment) =>
    [...session.faultyLinks.values()].flatMap(({ toDevice, toHost }) =>
      [toDevice, toHost].map((way) => way.impair(impairment)),
    );
  /** Loses everything for `lasting` seconds in each `period`. */
  const blackouts = (period, lasting) => (session) => {
    const { clock } = session;
    const timer = every(clock, period).subscribe((now) => {
      const mends = impair(session, { kind: 'drop', share: 1 });
      clock.at(now + lasting, () => mends.map((mend) => mend()));
    });
    onTestFinished(() => timer.unsubscribe());
  };

  it('with a round trip of 190 ms is measured, and calibrated over', async () => {
    onSession((session) => impair(session, { kind: 'delay', share: 1, by: 0.092 }));
    const [{ model, sizeError, contacts }] = (await calibrateTwins(drawn(SEEDS.n20), 1)).robots;
    expect([sizeError < 0.015, contacts]).toEqual([true, 0]);
    expect(model.linkDelay).toBeCloseTo(0.094, 2);
  });

  it('that is lost for 2 s at a time only pauses a calibration', async () => {
    onSession(blackouts(37, 2));
    const [{ sizeError, contacts }] = (await calibrateTwins(drawn(SEEDS.romi), 1)).robots;
    expect([sizeError < 0.015, contacts]).toEqual([true, 0]);
  });

  it('that is lost for over 10 s ends it', async () => {
    onSession(blackouts(30, 20));
    await expect(calibrateTwins(drawn(SEEDS.romi), 1)).rejects.toThrow(/Run this again to resume/);
  });

  it('only pauses the wiring check', async () => {
    onSession(blackouts(2.3, 0.4));
    const rig = rigFile([{ ...CAT, twin: { flaws: 1, miswired: { reverseLeftMotor: true } } }]);
    expect(await checkWiring({ rig, person: noPerson })).toMatchObject([
      { corrections: ['reverseLeftMotor'] },
    ]);
  });
});

describe('a known room', () => {
  const faces = facesOf(
    L_SHAPE.map(([x, y]) => ({ x, y })),
    'inside',
  );
  function ringAt({ x, y, heading }, scale, offset) {
    const walls = new Walls(faces);
    return Array.from({ length: 120 }, (_, at) => {
      const angle = (TURN * at) / 120;
      const range = scale * walls.cast(x, y, Math.cos(heading + angle), Math.sin(heading + angle)) + offset;
      return { x: range * Math.cos(angle), y: range * Math.sin(angle) };
    });
  }

  it("tells a lidar's scale from its offset, wherever it stands", () => {
    const random = new Random(1, 'rooms');
    for (let made = 0; made < 10; made++) {
      const pose = {
        x: random.between(0.7, 2.2),
        y: random.between(0.7, 1.8),
        heading: random.between(0, TURN),
      };
      const scale = random.between(0.98, 1.02);
      const { ratio } = scaleByRoom(ringAt(pose, scale, random.between(-0.01, 0.01)), faces);
      expect(Math.abs(ratio - scale)).toBeLessThan(0.002);
    }
  });

  it('is refused if it is another', () => {
    expect(() => scaleByRoom(ringAt({ ...ORIGIN, x: 1, y: 1 }, 1.2, 0), faces)).toThrow(/does not fit/);
  });

  it('makes the sizes right to 0.5%', async () => {
    const [{ sizeError, contacts }] = (
      await calibrateTwins(drawn(SEEDS.romi), 1, { room: roomFile(L_SHAPE) })
    ).robots;
    expect([sizeError < 0.005, contacts]).toEqual([true, 0]);
  });

  it.each([
    [['--taped-run', '--with', 'tape'], 'Leave it out'],
    [['--taped-run', '--room', 'room.yaml'], 'Give one of them'],
    [['--room', 'missing.yaml'], 'missing.yaml'],
  ])('%j is refused before anything moves', async (flags, advice) => {
    const run = await twinrig('calibrate', '--rig', 'twin-raw', '--out', scratchFile('out.yaml'), ...flags);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
  });
});

describe('the fits', () => {
  // Work is counted in cosines, of which a fit takes one for each step of a path, and not in time.
  function countWork() {
    const [{ cos }, work] = [Math, { done: 0 }];
    Math.cos = (angle) => {
      work.done++;
      return cos(angle);
    };
    onTestFinished(() => void Object.assign(Math, { cos }));
    return work;
  }

  it('leave the thread that drives the robot free, and come out the same on their own thread', async () => {
    const work = countWork();
    let [longest, longestFit] = [0, { done: 0 }];
    onSession(({ clock }) => {
      work.done = 0;
      const timer = every(clock, 0.02).subscribe(() => {
        [longest, work.done] = [Math.max(longest, work.done), 0];
      });
      onTestFinished(() => timer.unsubscribe());
    });
    async function runFit(...call) {
      const before = work.done;
      const pending = fitInline(...call);
      if (work.done - before > longestFit.done) longestFit = { done: work.done - before, call, pending };
      work.done = before;
      return pending;
    }
    await calibrateTwins(drawn(SEEDS.n20), 1, { runFit });
    expect(longest).toBeLessThan(longestFit.done / 20);

    const thread = new FitThread();
    onTestFinished(() => thread.close());
    work.done = 0;
    expect(await thread.runFit(...longestFit.call)).toEqual(await longestFit.pending);
    expect(work.done).toBe(0);
    await expect(thread.runFit('locate', [], [], ORIGIN)).rejects.toThrow(SetupError);
  });
});
