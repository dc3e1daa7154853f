import { lastValueFrom, take, tap } from 'rxjs';
import { DirectDrive } from '../../src/bridge/direct-drive.js';
import { type CalibrateOptions, calibrate } from '../../src/commands/calibrate/calibrate.js';
import { loadRig } from '../../src/config/load.js';
import { writeTwinRig } from '../../src/config/twin-rig.js';
import { every } from '../../src/core/clock.js';
import { distance, ORIGIN, type Pose, TURN } from '../../src/core/geometry.js';
import { bySide, SIDES, type Wheels } from '../../src/core/kinematics.js';
import { Random } from '../../src/core/random.js';
import { sum } from '../../src/core/statistics.js';
import { fenceAround } from '../../src/match/games/fence.js';
import { RigSession } from '../../src/session/session.js';
import { trueParametersOf } from '../../src/twin/true-parameters.js';
import { scratchFile } from './scratch.js';
export function noPerson(): never {
  throw new Error('A twin needs no person.');
}

/** Calibrates a rig's twins, and sets each robot's figures beside its hidden truth. */
export async function calibrateTwins(rig: string, seed: number, options: Partial<CalibrateOptions> = {}) {
  const out = options.out ?? scratchFile('calibration.yaml');
  const { robots } = await calibrate({ rig, seed, out, operator: noPerson, ...options });
  for (const { problem } of robots) if (problem) throw new Error(problem);
  const entries = loadRig(rig, { calibration: out }).robots;
  const judged = robots.map((robot) => {
    const [entry] = entries.filter(({ id }) => id === robot.id);
    const [truth, { model }] = [trueParametersOf(entry, seed), entry];
    const trackError = Math.abs(model.track / truth.track - 1);
    const diameterErrors = SIDES.map((side) =>
      Math.abs(model.wheelDiameter[side] / truth.wheelDiameter[side] - 1),
    );
    const { before, after } = robot as Required<typeof robot>;
    return {
      ...robot,
      before,
      after,
      truth,
      model,
      trackError,
      sizeError: Math.max(trackError, ...diameterErrors),
    };
  });
  return { out, robots: judged };
}

/** A wheel's duty at each time, for 10 s. */
type Script = (random: Random) => (time: number) => number;

export const SCRIPTS = {
  /** A sum of three waves, which crosses the dead band and reaches full duty. */
  waves: (random) => {
    const waves = [1, 2, 3].map(() => ({ rate: random.between(0.3, 3), phase: random.between(0, TURN) }));
    return (time) => 0.45 * sum(waves.map(({ rate, phase }) => Math.sin(rate * time + phase)));
  },
  /** Any duty at all, each half second. */
  jumps: (random) => {
    const duties = Array.from({ length: 20 }, () => random.between(-1, 1));
    return (time) => duties[Math.floor(2 * time)];
  },
} satisfies Record<string, Script>;

/** The true path under raw PWM, with no wall to meet. */
async function pathUnderRawPwm(
  rigName: string,
  robot: number,
  seed: number,
  duties: Wheels<(time: number) => number>,
): Promise<Pose[]> {
  const rig = loadRig(rigName);
  const placed = [{ entry: { ...rig.robots[robot], lidar: undefined }, start: { x: 10, y: 10, heading: 0 } }];
  const devices = await RigSession.open(
    rig,
    { placed, walls: fenceAround({ width: 20, height: 20 }) },
    { seed },
  );
  const direct = new DirectDrive(devices.robots[0], devices.clock);

  const path: Pose[] = [];
  const drive = async () => {
    await direct.arm();
    const { clock, robots, twin } = devices;
    const start = clock.now();
    const step = (now: number) => {
      robots[0].driveRaw(
        bySide((side) => duties[side](now - start - 0.01)),
        0.12,
      );
      path.push(twin?.truth(0).pose ?? ORIGIN);
    };
    await lastValueFrom(every(clock, 0.02).pipe(take(500), tap(step)));
  };
  await devices.time.until(drive()).finally(() => devices.disconnect());
  return path;
}

export function twinOf(rig: string, calibration: string): string {
  const copy = scratchFile('twin.yaml');
  writeTwinRig(loadRig(rig, { calibration }), copy);
  return copy;
}

/** How far a robot of `copy` ends from that of `rig`, as a share of the path's length. */
export async function predictionError(
  rig: string,
  copy: string,
  robot: number,
  seed: number,
  script: Script,
): Promise<number> {
  const random = new Random(seed, 'raw PWM');
  const duties = bySide(() => script(random));
  const real = await pathUnderRawPwm(rig, robot, seed, duties);
  // Another seed, so that the copy knows neither how the wheels will slip nor when commands will arrive.
  const predicted = await pathUnderRawPwm(copy, robot, seed + 1000, duties);
  const length = sum(real.slice(1).map((pose, at) => distance(pose, real[at])));
  return distance(real[real.length - 1], predicted[predicted.length - 1]) / length;
}
