import { type RobotModel, steadySpin } from '../../config/model.js';
import { clamp, ORIGIN, type Pose } from '../../core/geometry.js';
import { SIDES } from '../../core/kinematics.js';
import type { Duty, Metres, Seconds } from '../../core/units.js';
import { MAX_SPEED, type Manoeuvres } from './manoeuvres.js';
import type { ReferenceName, Trial } from './trial.js';

/** A trial that is yet to be made. */
export interface Step extends Pick<Trial, 'name' | 'use' | 'shape'> {
  /** `reach` is how far from the middle of the floor the robot's centre may go. */
  run(robot: Manoeuvres, reach: Metres): Promise<void>;
  /** The share of the reach, along the floor's x axis, to which the robot first drives. That is no part of the trial. */
  readonly from?: number;
}

type Move = Omit<Step, 'name' | 'use'>;

/** `brief` is `runs`, with fewer and shorter ones. */
export type Pattern = 'runs' | 'squares' | 'brief';

/** Random slip averages out only with distance, so a sensor's runs fill about three minutes. */
const AMOUNTS = {
  sensor: { straights: 12, spins: 4, turns: 8, checks: 3, checkTurns: 5 },
  brief: { straights: 4, spins: 2, turns: 3, checks: 2, checkTurns: 3 },
  tape: { straights: 4, spins: 2, turns: 5, checks: 2, checkTurns: 7 },
};

/** Where a motor's curve is steep, its duty falls by this share of the range above the dead band each second. */
const SLOW_RAMP = 0.092;

/** The duties of pulses are chosen for this dead band. */
export const USUAL_DEAD_BAND: Duty = 0.22;
/** Too little to turn a wheel. It ends a pulse, since some bridges brake between pulses and coast at zero duty. */
const BRAKING_DUTY: Duty = 0.01;
/** Above this dead band, the duties of pulses are raised to suit it. */
const HIGH_DEAD_BAND: Duty = 0.31;

/** The duty falls to nothing in this many stretches. Only the one that a stall breaks is repeated. */
const RAMP_STRETCHES = 5;
/** A robot that rolls on for this long at the speed at which it is cut still stops within the reach. */
const LONGEST_COAST: Seconds = 1.2;

/** A tape's error is the same for any length, so this run is as long as the floor allows. */
const TAPED_RUN: Move = { ...straight(1), from: -1 };

/** Short moves come first: their fit is good enough to count the whole turns of the long ones. */
export function planFor(
  model: RobotModel,
  reference: ReferenceName,
  pattern: Pattern,
  tapedRun = false,
): Step[] {
  if (!model.ticksPerTurn) return pulsePlan(reference === 'tape');
  const { straights, spins, turns, checks, checkTurns } =
    AMOUNTS[reference === 'tape' ? 'tape' : pattern === 'brief' ? 'brief' : 'sensor'];
  const halfTurns = reference === 'lidar' ? alternating(4, (way) => spin(way / 2)) : [];
  const long = (count: number): Move[] => alternating(count, (way) => straight(-way));
  const fit = [
    straight(0.3),
    spin(1),
    ...halfTurns,
    ...(pattern === 'squares' ? alternating(6, square) : alternating(spins, (way) => spin(way * turns))),
    ...long(straights),
  ];
  const check = [...long(checks), ...alternating(2, (way) => spin(way * checkTurns))];
  return [
    ...named('fit', fit),
    ...named('check', check),
    ...named('scale', tapedRun ? [TAPED_RUN] : []),
    ...named('coast', alternating(2, cutAtSpeed)),
    ...named('motors', alternating(2, motorRamp)),
  ];
}

/** With no encoders, each pulse's travel tells the speeds at its duty. They come in pairs that undo each other. */
function pulsePlan(byTape: boolean): Step[] {
  const round = (duties: readonly Duty[], size: number): Move[] =>
    duties.flatMap((duty) =>
      [1, -1].flatMap((alike) => alternating(2, (way) => pulse(duty, way, way * alike, size))),
    );
  const fit = byTape
    ? [...round([0.6], 2), ...round([0.38, 1], 3)]
    : [
        ...round([0.6, 0.42, 1], 0.5),
        ...round([0.5, 0.35, 0.8], 1.5),
        ...round([0.32, 0.38, 0.45, 0.6, 1], 3),
      ];
  return [...named('fit', fit), ...named('check', round(byTape ? [0.5] : [0.4, 0.55, 0.7], 3))];
}

function named(use: Step['use'], moves: readonly Move[]): Step[] {
  return moves.map((move, at) => ({ ...move, use, name: `${use} ${at + 1}` }));
}

function alternating(count: number, make: (way: number) => Move): Move[] {
  return Array.from({ length: count }, (_, at) => make(at % 2 === 0 ? 1 : -1));
}

/** To a share of the reach along the floor's x axis, facing whichever way along it is nearer. */
function straight(share: number): Move {
  return { shape: 'straight', run: (robot, reach) => cross(robot, share * reach) };
}

export async function cross(robot: Manoeuvres, x: Metres): Promise<void> {
  const line = await alongAxis(robot);
  await robot.along(line, x * Math.cos(line.heading));
}

/** Turns the robot to whichever way along the floor's x axis is nearer, unless steering will do. */
async function alongAxis(robot: Manoeuvres): Promise<Pose> {
  const heading = Math.PI * Math.round(robot.pose.heading / Math.PI);
  if (Math.abs(heading - robot.pose.heading) > 0.4) await robot.turnTo(heading);
  return { ...ORIGIN, heading };
}

/** From one edge of the floor to its middle, where the motors are cut. */
function cutAtSpeed(way: number): Move {
  const run: Move['run'] = async (robot, reach) => {
    const speed = Math.min(robot.model.limits.speed, MAX_SPEED, reach / LONGEST_COAST);
    await robot.cutAt(await alongAxis(robot), 0, speed);
  };
  return { shape: 'straight', run, from: way };
}

function spin(turns: number): Move {
  const run: Move['run'] = (robot) =>
    robot.turnTo(Math.PI * Math.round(robot.pose.heading / Math.PI + 2 * turns));
  return { shape: 'spin', run };
}

function square(way: number): Move {
  return {
    shape: 'square',
    run: (robot, reach) => cross(robot, 0).then(() => robot.square(0.6 * reach, way)),
  };
}

/** On the spot, which needs no room. Going down, the ramp finds where a wheel stops and not where it breaks free. */
function motorRamp(way: number): Move {
  const signs = { left: -way, right: way };
  const run: Move['run'] = async (robot) => {
    const { left, right } = robot.model.motors;
    const deadBand = Math.max(left.forward[0].duty, right.forward[0].duty);
    const [low, knee, step] = [0.15, 0.36, 0.49].map((share) => deadBand + share * (1 - deadBand));
    // A bridge that coasts between pulses is slowest at low duty, so the steps go there too.
    const settle = Math.max(0.5, 4 * left.lag);
    for (const duty of [step, 0, step, low, step, 1]) await robot.power(signs, duty, settle);
    const ramp = (from: Duty, duration: Seconds, to: Duty): Promise<void> =>
      robot.unbroken(
        () => robot.power(signs, from, duration, to),
        async () => {
          for (const duty of [step, from]) await robot.power(signs, duty, settle);
        },
      );
    await ramp(1, 2.5, knee);
    const fall = knee / RAMP_STRETCHES;
    for (let part = RAMP_STRETCHES; part > 0; part--)
      await ramp(part * fall, fall / (SLOW_RAMP * Math.max(0.2, 1 - deadBand)), (part - 1) * fall);
  };
  return { shape: 'spin', run, from: way > 0 ? 0 : undefined };
}

/** It rolls the wheels about `size` tracks. */
function pulse(usualDuty: Duty, left: number, right: number, size: number): Move {
  const run: Move['run'] = async (robot, reach) => {
    const { motors, wheelDiameter, track } = robot.model;
    const deadBand = Math.max(...SIDES.map((side) => motors[side].forward[0].duty));
    const duty =
      deadBand > HIGH_DEAD_BAND ? 1 - ((1 - usualDuty) * (1 - deadBand)) / (1 - USUAL_DEAD_BAND) : usualDuty;
    const spinRate = Math.max(...SIDES.map((side) => steadySpin(motors[side], duty)));
    const travel = Math.min(size * track, reach / 2);
    const duration = clamp((2 * travel) / (spinRate * wheelDiameter.left), 0.06, 1.5);
    await robot.power({ left, right }, duty, duration);
    await robot.power({ left, right }, BRAKING_DUTY, 4 * motors.left.lag);
  };
  return { shape: left === right ? 'straight' : 'spin', run };
}
