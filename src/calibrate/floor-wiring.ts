// Finding crossed wires with the robot on the floor, where its lidar or a tracker watches in place of a person.

import { STRAIGHT_WIRING, type Wiring } from '../config/board-schema.js';
import { isSingleChannel, type RobotModel } from '../config/model.js';
import { compose, ORIGIN, type Pose } from '../core/geometry.js';
import { bySide, SIDES, type Side, type Wheels } from '../core/kinematics.js';
import type { Duty, Radians, Seconds } from '../core/units.js';
import { SetupError } from './errors.js';
import type { Manoeuvres } from './experiment/manoeuvres.js';
import { gapForFirstMoves } from './experiment/open-floor.js';
import { meanCountLength, type ReferenceSensor } from './experiment/trial.js';

/** Too short for a board to call a crossed wheel stalled or reversed, or for a fast robot to get far. */
const PULSE: Seconds = 0.12;
const DUTY = { first: 0.25, step: 0.15 };
const MAX_PULSES = 12;
/** A pulse that turns the robot less than this is followed by a stronger one. */
const BRISK: Radians = 0.06;
const ENOUGH = { turn: 0.15, counts: 3 };
/** An encoder that has not counted by now does not work. */
const MAX_TURN: Radians = 0.6;

export interface FloorWiring {
  readonly wiring: Wiring;
  /** Whether the lidar turns the other way than the rig file says. */
  readonly upsideDown: boolean;
}

/** What driving one output forward does. */
interface Pivot {
  readonly motion: Pose;
  /** Absent with no encoders. */
  readonly counter?: { readonly input: Side; readonly down: boolean };
}

/**
 * For a robot that is connected with no corrections. It pivots on one wheel and then on the other. A lidar cannot tell a
 * robot from its mirror image, so of the wirings that explain the pivots, the one nearest to `stated` is taken.
 */
export async function findWiringOnFloor(
  robot: Manoeuvres,
  reference: ReferenceSensor,
  stated: Wiring = STRAIGHT_WIRING,
): Promise<FloorWiring> {
  await gapForFirstMoves(reference, robot.model);
  // One forward and one backward leave it where it was.
  const pivots = {
    left: await pivot(robot, reference, 'left', 1),
    right: await pivot(robot, reference, 'right', -1),
  };
  const input = pivots.left.counter?.input;
  if (input && input === pivots.right.counter?.input)
    throw new SetupError(`The ${input} input counts both wheels. Check the encoders' pins.`);

  const mistakes = ({ wiring, upsideDown }: FloorWiring): number =>
    (Object.keys(wiring) as (keyof Wiring)[]).filter((flag) => wiring[flag] !== stated[flag]).length +
    Number(upsideDown);
  const explain = (swapMotors: boolean, upsideDown = false): FloorWiring => ({
    wiring: wiringFor(pivots, swapMotors, upsideDown, robot.model),
    upsideDown,
  });
  if (reference.name === 'tracker') {
    // The left wheel turns the robot clockwise as it drives it forward, and anticlockwise as it backs it.
    const { x, heading } = pivots.left.motion;
    return explain(x * heading > 0);
  }
  const explanations = [explain(false), explain(true), explain(false, true), explain(true, true)];
  return explanations.reduce((a, b) => (mistakes(b) < mistakes(a) ? b : a));
}

function wiringFor(
  pivots: Wheels<Pivot>,
  swapMotors: boolean,
  upsideDown: boolean,
  model: RobotModel,
): Wiring {
  const { left, right } = bySide((wheel) => {
    const { motion, counter } = pivots[(wheel === 'left') !== swapMotors ? 'left' : 'right'];
    const anticlockwise = motion.heading > 0 !== upsideDown;
    const backward = anticlockwise === (wheel === 'left');
    return {
      backward,
      counter,
      countsDown: !!counter && !isSingleChannel(model) && counter.down !== backward,
    };
  });
  return {
    swapMotors,
    swapEncoders: left.counter?.input === 'right',
    reverseLeftMotor: left.backward,
    reverseRightMotor: right.backward,
    reverseLeftEncoder: left.countsDown,
    reverseRightEncoder: right.countsDown,
  };
}

/** Pulses one output, more strongly until the robot answers, and until its turn is plain. */
async function pivot(
  robot: Manoeuvres,
  reference: ReferenceSensor,
  output: Side,
  way: number,
): Promise<Pivot> {
  const [start, count] = [robot.travel, meanCountLength(robot.model)];
  let [moved, duty]: [Pose, Duty] = [ORIGIN, DUTY.first];
  for (let made = 0; made < MAX_PULSES; made++) {
    await robot.record(() => robot.power({ left: 0, right: 0, [output]: way }, duty, PULSE));
    const seen = { ...ORIGIN, ...(await reference.measure(ORIGIN, 'spin')) };
    moved = compose(moved, seen);
    if (Math.abs(seen.heading) < BRISK) duty = Math.min(1, duty + DUTY.step);
    if (Math.abs(moved.heading) < ENOUGH.turn) continue;

    const motion = { ...moved, x: way * moved.x, heading: way * moved.heading };
    if (count === 0) return { motion };
    const counts = bySide((side) => (way * (robot.travel[side] - start[side])) / count);
    const [input, other] = SIDES.toSorted((a, b) => Math.abs(counts[b]) - Math.abs(counts[a]));
    if (Math.abs(counts[input]) > Math.max(ENOUGH.counts - 0.5, 2 * Math.abs(counts[other])))
      return { motion, counter: { input, down: counts[input] < 0 } };
    if (Math.abs(moved.heading) > MAX_TURN)
      throw new SetupError(
        `The ${output} output turns a wheel, and no one encoder counts it. Check the encoders' power and pins.`,
      );
  }
  throw new SetupError(
    `The ${output} output does not move it, even at full duty. Check that it stands on its wheels, the motors' power, and that output's pins and wires.`,
  );
}
