import { type RobotModel, steadySpin } from '../config/model.js';
import { millimetres, percent } from '../core/format.js';
import { DEGREE, wrapAngle } from '../core/geometry.js';
import { SIDES } from '../core/kinematics.js';
import { mean } from '../core/statistics.js';
import type { Duty, RadiansPerSecond } from '../core/units.js';
import { scaleOf } from './experiment/trial.js';
import { differsByFactor } from './maths/ratio.js';
import { meanDiameter } from './odometry/leg.js';

/** A difference larger than these is a mistake in the rig file, and not manufacturing tolerance. */
const GROSS = { ratio: 1.1, heading: 3 * DEGREE, deadBand: 0.12, speed: 1.4 };
/** The largest dead band that a rig file accepts. */
const MAX_DEAD_BAND: Duty = 0.8;
/** A ratio within this relative tolerance of one of `FACTORS` is reported as that factor. */
const FACTOR_TOLERANCE = 0.06;
const FACTORS = [
  { factor: 2, words: 'twice' },
  { factor: 4, words: '4 times' },
  { factor: 1 / 2, words: 'half' },
  { factor: 1 / 4, words: 'a quarter of' },
];

/** A gross mistake in a robot's entry in the rig file. */
export interface Mistake {
  /** What was measured, as a sentence for the user. */
  readonly finding: string;
  readonly advice: string;
  /** The likeliest fix: a key path in the robot's entry, and the `value` to write there. */
  readonly at: readonly string[];
  readonly value: string | number;
}

/** Compares the rig file's model with the measured one, and lists the gross mistakes in the rig file. */
export function mistakesIn(given: RobotModel, measured: RobotModel): Mistake[] {
  return [scaleMistake, trackMistake, lidarHeadingMistake, deadBandMistake].flatMap(
    (find) => find(given, measured) ?? [],
  );
}

/** The gross mistakes as sentences, each with its likely cause and its fix. */
export function diagnose(given: RobotModel, measured: RobotModel): string[] {
  return mistakesIn(given, measured).map(({ finding, advice }) => `${finding} ${advice}`);
}

function scaleMistake(given: RobotModel, measured: RobotModel): Mistake | undefined {
  const ratio = scaleOf(measured, given);
  if (!isGross(ratio) || !given.ticksPerTurn) return undefined;
  const factor = factorNear(ratio)?.factor;
  const diameter = millimetres(meanDiameter(measured), 1);
  const ticks = Math.round(given.ticksPerTurn / (factor ?? ratio));
  const ticksAdvice = `write "ticksPerTurn: ${ticks}" and calibrate again`;
  const cause = factor === 2 ? 'Was the radius given for the diameter? ' : '';
  return {
    finding: `Each count moves it ${inWords(ratio)} what the rig file says, as wheels of ${diameter} would.`,
    advice:
      factor === 4 || factor === 1 / 4
        ? `A quadrature encoder gives 4 counts for each pulse, so ticksPerTurn is likely out by that factor: ${ticksAdvice}.`
        : `${cause}If they are that wide, write it as wheels.diameter. If not, ${ticksAdvice}.`,
    ...(isMiscounted(given, measured)
      ? { at: ['encoders', 'ticksPerTurn'], value: ticks }
      : { at: ['wheels', 'diameter'], value: diameter }),
  };
}

/**
 * Tells a wrong `ticksPerTurn` from a wrong diameter: only the former also scales the measured motor speed, inversely.
 */
function isMiscounted(given: RobotModel, measured: RobotModel): boolean {
  const [size, speed] = [scaleOf(measured, given), topSpinOf(measured) / topSpinOf(given)].map(Math.log);
  const isTooLarge = meanDiameter(measured) > 2 * given.radius;
  return isTooLarge || (Math.abs(size) > Math.log(GROSS.speed) && Math.abs(speed + size) < Math.abs(speed));
}

function topSpinOf({ motors }: RobotModel): RadiansPerSecond {
  return mean(SIDES.map((side) => steadySpin(motors[side], 1)));
}

function trackMistake(given: RobotModel, measured: RobotModel): Mistake | undefined {
  const ratio = measured.track / given.track;
  if (!isGross(ratio)) return undefined;
  return {
    finding: `Its track is ${millimetres(measured.track, 1)}, ${inWords(ratio)} what the rig file says.`,
    advice: 'wheels.track is from the middle of one tyre to the middle of the other.',
    at: ['wheels', 'track'],
    value: millimetres(measured.track, 1),
  };
}

function lidarHeadingMistake(given: RobotModel, measured: RobotModel): Mistake | undefined {
  if (!given.lidar || !measured.lidar) return undefined;
  const [stated, found] = [given.lidar.mount.heading, measured.lidar.mount.heading];
  if (Math.abs(wrapAngle(found - stated)) <= GROSS.heading) return undefined;
  const degrees = (angle: number): number => (Math.round(wrapAngle(angle) / DEGREE) + 360) % 360;
  return {
    finding: `Its lidar faces ${degrees(found)}° anticlockwise from the robot's front, and the rig file says ${degrees(stated)}°.`,
    advice: `Write "heading: ${degrees(found)} deg" for the lidar.`,
    at: ['lidar', 'heading'],
    value: `${degrees(found)} deg`,
  };
}

function deadBandMistake(given: RobotModel, measured: RobotModel): Mistake | undefined {
  const stated = deadBandOf(given);
  // The measured curves hold at the voltage to which the battery sagged.
  const found = (deadBandOf(measured) * measured.battery.reference) / given.battery.reference;
  if (Math.abs(found - stated) <= GROSS.deadBand) return undefined;
  return {
    finding: `Its motors have a dead band of ${percent(found)} at ${given.battery.reference.toFixed(1)} V, and the rig file says ${percent(stated)}.`,
    advice: 'Write it as motors.deadBand.',
    at: ['motors', 'deadBand'],
    value: percent(Math.min(found, MAX_DEAD_BAND)),
  };
}

function deadBandOf({ motors }: RobotModel): Duty {
  return mean(SIDES.flatMap((side) => [motors[side].forward[0].duty, motors[side].backward[0].duty]));
}

function isGross(ratio: number): boolean {
  return differsByFactor(ratio, GROSS.ratio);
}

function factorNear(ratio: number): (typeof FACTORS)[number] | undefined {
  return FACTORS.find(({ factor }) => Math.abs(ratio / factor - 1) < FACTOR_TOLERANCE);
}

function inWords(ratio: number): string {
  return factorNear(ratio)?.words ?? `${ratio.toFixed(2)} times`;
}
