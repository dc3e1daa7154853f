// Finding crossed wires with the robot on the floor, where its lidar or a tracker watches in place of a person.

import { STRAIGHT_WIRING, type Wiring } from '../config/board-schema.js';
import type { RobotModel } from '../config/model.js';
import { compose, ORIGIN, type Pose } from '../core/geometry.js';
import { bySide, SIDES, type Side, type Wheels } from '../core/kinematics.js';
import type { Duty, Radians, Seconds } from '../core/units.js';
import { SetupError } from './errors.js';
import type { Manoeuvres } from './experiment/manoeuvres.js';
import { gapForFirstMoves } from './experiment/open-floor.js';
import { meanCountLength, type ReferenceSensor } from './experiment/trial.js';
import { type Counter, correctionsFor } from './wiring.js';

/** So short that a board does not report a miswired wheel as stalled or reversed, and a fast robot does not get far. */
const PULSE_DURATION: Seconds = 0.12;
const DUTY = { first: 0.25, step: 0.15 };
const MAX_PULSES = 12;
/** A pulse that turns the robot less than this is followed by a stronger one. */
const MIN_TURN_PER_PULSE: Radians = 0.06;
/** The turn and the encoder counts that settle which way a wheel went. */
const CONCLUSIVE = { turn: 0.15, counts: 3 };
/** An encoder that has not counted by now does not work. */
const MAX_TURN: Radians = 0.6;

export interface FloorWiring {
  readonly wiring: Wiring;
  /** Whether the lidar turns the other way than the rig file says. */
  readonly upsideDown: boolean;
}

/** The effect of driving one motor output forward. */
interface Pivot {
  readonly motion: Pose;
  /** Absent with no encoders. */
  readonly counter?: Counter;
}

/**
 * Finds the corrections for a robot that is connected with none, by pivoting on one wheel and then on the other. A
 * lidar cannot tell a robot from its mirror image, so of the wirings that explain the pivots, the one nearest to
 * `stated` is chosen.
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

  const differences = ({ wiring, upsideDown }: FloorWiring): number =>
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
  return explanations.reduce((a, b) => (differences(b) < differences(a) ? b : a));
}

function wiringFor(
  pivots: Wheels<Pivot>,
  swapMotors: boolean,
  upsideDown: boolean,
  model: RobotModel,
): Wiring {
  return correctionsFor(
    bySide((wheel) => {
      const output = (wheel === 'left') !== swapMotors ? 'left' : 'right';
      const { motion, counter } = pivots[output];
      const anticlockwise = motion.heading > 0 !== upsideDown;
      return { output, backward: anticlockwise === (wheel === 'left'), counter };
    }),
    model,
  );
}

/**
 * Pulses one output, with rising duty until the robot turns, and repeats until the turn is large enough to be sure of.
 */
async function pivot(
  robot: Manoeuvres,
  reference: ReferenceSensor,
  output: Side,
  sign: number,
): Promise<Pivot> {
  const [start, count] = [robot.travel, meanCountLength(robot.model)];
  let [moved, duty]: [Pose, Duty] = [ORIGIN, DUTY.first];
  for (let pulses = 0; pulses < MAX_PULSES; pulses++) {
    await robot.record(() => robot.power({ left: 0, right: 0, [output]: sign }, duty, PULSE_DURATION));
    const seen = { ...ORIGIN, ...(await reference.measure(ORIGIN, 'spin')) };
    moved = compose(moved, seen);
    if (Math.abs(seen.heading) < MIN_TURN_PER_PULSE) duty = Math.min(1, duty + DUTY.step);
    if (Math.abs(moved.heading) < CONCLUSIVE.turn) continue;

    const motion = { ...moved, x: sign * moved.x, heading: sign * moved.heading };
    if (count === 0) return { motion };
    const counts = bySide((side) => (sign * (robot.travel[side] - start[side])) / count);
    const [input, other] = SIDES.toSorted((a, b) => Math.abs(counts[b]) - Math.abs(counts[a]));
    if (Math.abs(counts[input]) > Math.max(CONCLUSIVE.counts - 0.5, 2 * Math.abs(counts[other])))
      return { motion, counter: { input, down: counts[input] < 0 } };
    if (Math.abs(moved.heading) > MAX_TURN)
      throw new SetupError(
        `The ${output} output turns a wheel, but neither encoder clearly counts it. Check the encoders' power and pins.`,
      );
  }
  throw new SetupError(
    `The ${output} output does not move it, even at full duty. Check that it stands on its wheels, the motors' power, and that output's pins and wires.`,
  );
}
