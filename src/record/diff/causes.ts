import { remeasure } from '../../config/firmwares.js';
import { percent } from '../../core/format.js';
import { GAME_TICK } from '../../core/game.js';
import { bySide, SIDES, type Side } from '../../core/kinematics.js';
import type { Seconds } from '../../core/units.js';
import type { Plot } from '../../files/html/plot.js';
import type { Recording } from '../format.js';
import { gameOf } from '../track.js';
import type { Comparison } from './compare.js';
import { distancePlot, lagPlot, slipPlot, strengthPlot, turnPlot, veerPlot } from './evidence.js';
import { type Estimate, FEW_SEGMENTS, fitGains } from './gains.js';
import { type MotionData, motionOfPaths, motionOfRobots } from './motion-data.js';
import type { MotorFit } from './motor-log.js';

/** The smallest errors that are reported, as fractions. A calibrated twin with its ordinary flaws stays under each. */
const THRESHOLDS = { scale: 0.03, turn: 0.04, uneven: 0.03, weakness: 0.15, scatter: 0.04 };
/**
 * The threshold of weakness for a motor that coasts between PWM pulses. Its speed curve is steep, so a little friction
 * changes its speed more.
 */
const COASTING_WEAKNESS = 0.2;
/** Lag is reported if it is this much more than the link and the motors explain. */
const MIN_LAG: Seconds = 0.045;
/** A motor's extra lag is reported only above this share of its calibrated lag. */
const MIN_EXTRA_LAG = 0.75;
/** A fitted gain must be this many standard errors from its ideal value to be reported. */
const STANDARD_ERRORS = 3.5;
const MIN_SEGMENTS = 3;
/** With a larger standard error than this, the distance gain is ignored: the robot did little but turn. */
const MAX_DISTANCE_ERROR = 0.1;
/** If the residual scatter is larger than this, the two runs were not making the same moves, and are not compared. */
const MAX_SCATTER = 0.15;
/** The wheel track, in game units, where no robot's calibration gives one. */
const DEFAULT_TRACK = 10;

export interface Cause {
  readonly cause: 'distance scale' | 'turn rate' | 'lag' | 'slip' | 'one weak wheel' | 'sliding along walls';
  readonly body: string;
  /** What was seen. */
  readonly finding: string;
  /** What to do about it. */
  readonly advice: string;
  /** A plot that shows the finding. */
  evidence(): Plot;
}

type Finding = Omit<Cause, 'body'>;

/**
 * Diagnoses faults of the drivetrain from either run's robot logs, or else by comparing the two paths. The path of a
 * body in `touchedWalls` is not used, since a wall changed it.
 */
export function driveCauses(
  a: Recording,
  b: Recording,
  { bodies, max, tolerance, scale = b.run.scale }: Comparison,
  touchedWalls: readonly string[],
): Cause[] {
  const robots = [b, a].flatMap((recording) => [...motionOfRobots(recording)]);
  const tick = b.run.rig?.tick ?? GAME_TICK;
  return bodies.flatMap(({ id, paths }) => {
    const remedy = remeasure(
      [b, a].flatMap(({ run }) => run.rig?.robots ?? []).find(({ body }) => body === id)?.calibration.board,
    );
    const findings = robots
      .filter(([robot]) => robot.body === id)
      .map(([, motion]) => findingsOf(motion, remedy));
    // Holonomic bodies have no wheels to diagnose.
    if (
      findings.length === 0 &&
      max > tolerance &&
      !touchedWalls.includes(id) &&
      gameOf(a).arena.headed !== false
    ) {
      const motion = motionOfPaths(paths, DEFAULT_TRACK, tick, scale);
      if (fitGains(motion).scatter < MAX_SCATTER)
        findings.push(findingsOf(motion, remedy).filter(({ cause }) => cause !== 'slip'));
    }
    return (findings.find(({ length }) => length > 0) ?? []).map((finding) => ({ ...finding, body: id }));
  });
}

/** `remedy` is the advice on measuring this robot again, such as to calibrate it. */
function findingsOf(motion: MotionData, remedy: string): Finding[] {
  const { segments, lag = 0, expectedLag = 0, motors } = motion;
  const strength = motors && bySide((side) => motors[side].strength);
  if (segments.length < MIN_SEGMENTS) return [];
  const { distance, turn, veer, turnScatter } = fitGains(motion);
  const findings: Finding[] = [];

  // Slip is judged by the heading alone, since errors in the map make the position jump but hardly the heading.
  const slips = turnScatter > THRESHOLDS.scatter;
  if (slips && segments.length >= FEW_SEGMENTS) {
    findings.push({
      cause: 'slip',
      finding: `Its heading strays from what its wheels count by ${percent(turnScatter)}, at random.`,
      advice:
        'Clean the tyres and the floor, and lower "acceleration" in the rig file. Then compare again, since slip hides other causes.',
      evidence: () => slipPlot(motion),
    });
  }

  // Slip loses distance and turn too, so it hides what the wheels' sizes do.
  const isSignificant = ({ value, error }: Estimate, least: number): boolean =>
    !slips && Math.abs(value) > Math.max(least + error, STANDARD_ERRORS * error);
  const uneven = isSignificant({ value: 2 * veer.value, error: 2 * veer.error }, THRESHOLDS.uneven)
    ? 2 * veer.value
    : 0;
  const coasts = motors?.left.coasts || motors?.right.coasts;
  const weakness = strength
    ? 1 - Math.min(strength.left, strength.right) / Math.max(strength.left, strength.right)
    : 0;
  if (uneven !== 0) {
    const side: Side = uneven > 0 ? 'left' : 'right';
    findings.push({
      cause: 'one weak wheel',
      finding: `Its ${side} wheel covers ${percent(Math.abs(uneven))} less ground than the other, so it veers to the ${side}.`,
      advice: `Check that wheel's tyre and hub, and ${remedy}.`,
      evidence: () => veerPlot(motion, turn.value),
    });
  } else if (strength && weakness > (coasts ? COASTING_WEAKNESS : THRESHOLDS.weakness)) {
    findings.push({
      cause: 'one weak wheel',
      finding: `Its ${strength.left < strength.right ? 'left' : 'right'} motor is ${percent(weakness)} slower than the other, against their calibration.`,
      advice: `Check that motor, its gearbox and its wires for drag, and ${remedy}.`,
      evidence: () => strengthPlot(motors),
    });
  }

  // One wheel alone explains half of its own error in the distance.
  const offBy = distance.value - 1;
  const unexplained = Math.sign(offBy) * Math.max(0, Math.abs(offBy) - Math.abs(uneven) / 2);
  if (isSignificant({ value: unexplained, error: distance.error }, THRESHOLDS.scale)) {
    findings.push({
      cause: 'distance scale',
      finding: `It goes ${percent(Math.abs(offBy))} ${offBy < 0 ? 'less far' : 'farther'} than it should.`,
      advice: `The calibration's wheel diameter is probably too ${offBy < 0 ? 'large' : 'small'}, so ${remedy}.`,
      evidence: () => distancePlot(motion),
    });
  }

  // Wheels of the wrong size turn the robot wrongly too, by the same share.
  const rolled = distance.error < MAX_DISTANCE_ERROR ? distance : { value: 1, error: 0 };
  const overTurn = turn.value / rolled.value - 1;
  if (isSignificant({ value: overTurn, error: Math.hypot(turn.error, rolled.error) }, THRESHOLDS.turn)) {
    findings.push({
      cause: 'turn rate',
      finding: `It turns ${percent(Math.abs(overTurn))} ${overTurn < 0 ? 'less' : 'more'} than it should for the distance that its wheels roll.`,
      advice: `The calibration's track is probably too ${overTurn < 0 ? 'narrow' : 'wide'} for this floor, so ${remedy}.`,
      evidence: () => turnPlot(motion, rolled.value),
    });
  }

  if (lag > expectedLag + MIN_LAG) {
    findings.push({
      cause: 'lag',
      finding: `Its motion follows its commands ${Math.round(lag * 1000)} ms late.`,
      advice: `Check the link with "twinrig doctor", and ${remedy}. A longer "tick" or --pace stepped hides lag.`,
      evidence: () => lagPlot(motion.speeds, 'commanded'),
    });
  } else if (motors && SIDES.every((side) => isSluggish(motors[side]))) {
    findings.push({
      cause: 'lag',
      finding: `Its motors take ${Math.round(500 * (motors.left.extraLag + motors.right.extraLag))} ms longer to follow their duty than their calibration says.`,
      advice: `The robot has probably grown heavier. With its load on, ${remedy}.`,
      evidence: () => lagPlot(motors.left.speeds, 'by its duty and calibration'),
    });
  }
  return findings;
}

function isSluggish({ coasts, lag, extraLag }: MotorFit): boolean {
  return !coasts && extraLag > Math.max(MIN_LAG, MIN_EXTRA_LAG * lag);
}
