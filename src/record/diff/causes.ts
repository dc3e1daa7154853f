import { remeasure } from '../../config/firmwares.js';
import { percent } from '../../core/format.js';
import { bySide, SIDES, type Side } from '../../core/kinematics.js';
import { rms, sum } from '../../core/statistics.js';
import type { Seconds } from '../../core/units.js';
import type { Plot } from '../../files/html/plot.js';
import type { Recording } from '../format.js';
import { gameOf } from '../track.js';
import type { Comparison } from './compare.js';
import { distancePlot, lagPlot, slipPlot, strengthPlot, turnPlot, veerPlot } from './evidence.js';
import { type MotionData, motionOfPaths, motionOfRobots } from './motion-data.js';
import type { MotorFit } from './motor-log.js';

/** The least that is worth naming, as shares. A calibrated twin with all its ordinary flaws stays under each. */
const THRESHOLDS = { scale: 0.03, turn: 0.04, uneven: 0.03, weakness: 0.15, scatter: 0.04 };
/** A motor that coasts between pulses has a steep curve, so a little friction moves its speed further. */
const COASTING_WEAKNESS = 0.2;
/** A wheel loop follows its commands within this long, beyond what its link and motors explain. */
const MIN_LAG: Seconds = 0.045;
/** As a share of a motor's calibrated lag. */
const MIN_EXTRA_LAG = 0.75;
const STANDARD_ERRORS = 3.5;
const MIN_SEGMENTS = 3;
/** Fewer than this say too little of their own noise. Slip is then not named, and the noise is taken to be high. */
const FEW_SEGMENTS = 5;
/** In tracks. */
const LEAST_NOISE = { few: 0.025, many: 0.008 };
/** A distance scale this uncertain is of a robot that only turned. */
const UNMEASURED = 0.1;
/** Two runs whose motions scatter more than this were not trying to do the same thing. */
const UNRELATED = 0.15;
/** In game units, where no robot says. */
const USUAL_TRACK = 10;

export interface Cause {
  readonly cause: 'distance scale' | 'turn rate' | 'lag' | 'slip' | 'one weak wheel' | 'sliding along walls';
  readonly body: string;
  /** What was seen. */
  readonly finding: string;
  /** What to do about it. */
  readonly advice: string;
  /** The plot that bears it out. */
  evidence(): Plot;
}

type Finding = Omit<Cause, 'body'>;

interface Estimate {
  readonly value: number;
  readonly error: number;
}

type Gains = Record<'distance' | 'turn' | 'veer', Estimate> & Record<'scatter' | 'turnScatter', number>;

/** Faults of the drive, from the robots of either run, or else from the two paths. The paths of `walled` bodies say nothing of theirs. */
export function driveCauses(
  a: Recording,
  b: Recording,
  { bodies, max, tolerance, scale = b.run.scale }: Comparison,
  walled: readonly string[],
): Cause[] {
  const robots = [b, a].flatMap((recording) => [...motionOfRobots(recording)]);
  const tick = b.run.rig?.tick ?? 0.05;
  return bodies.flatMap(({ id, paths }) => {
    const mend = remeasure(
      [b, a].flatMap(({ run }) => run.rig?.robots ?? []).find(({ body }) => body === id)?.calibration.board,
    );
    const findings = robots
      .filter(([robot]) => robot.body === id)
      .map(([, motion]) => findingsOf(motion, mend));
    // Bodies that are pushed about have no wheels to blame.
    if (
      findings.length === 0 &&
      max > tolerance &&
      !walled.includes(id) &&
      gameOf(a).arena.headed !== false
    ) {
      const motion = motionOfPaths(paths, USUAL_TRACK, tick, scale);
      if (fitGains(motion).scatter < UNRELATED)
        findings.push(findingsOf(motion, mend).filter(({ cause }) => cause !== 'slip'));
    }
    return (findings.find(({ length }) => length > 0) ?? []).map((finding) => ({ ...finding, body: id }));
  });
}

/** `mend` is the order that puts the robot's figures right. */
function findingsOf(motion: MotionData, mend: string): Finding[] {
  const { segments, lag = 0, usualLag = 0, motors } = motion;
  const strength = motors && bySide((side) => motors[side].strength);
  if (segments.length < MIN_SEGMENTS) return [];
  const { distance, turn, veer, turnScatter } = fitGains(motion);
  const findings: Finding[] = [];

  // Walls that are not quite where the map has them make the position jump, but hardly the heading.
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
      advice: `Check that wheel's tyre and hub, and ${mend}.`,
      evidence: () => veerPlot(motion, turn.value),
    });
  } else if (strength && weakness > (coasts ? COASTING_WEAKNESS : THRESHOLDS.weakness)) {
    findings.push({
      cause: 'one weak wheel',
      finding: `Its ${strength.left < strength.right ? 'left' : 'right'} motor is ${percent(weakness)} slower than the other, against their calibration.`,
      advice: `Check that motor, its gearbox and its wires for drag, and ${mend}.`,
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
      advice: `The calibration's wheel diameter is probably too ${offBy < 0 ? 'large' : 'small'}, so ${mend}.`,
      evidence: () => distancePlot(motion),
    });
  }

  // Wheels of the wrong size turn the robot wrongly too, by the same share.
  const rolled = distance.error < UNMEASURED ? distance : { value: 1, error: 0 };
  const overTurn = turn.value / rolled.value - 1;
  if (isSignificant({ value: overTurn, error: Math.hypot(turn.error, rolled.error) }, THRESHOLDS.turn)) {
    findings.push({
      cause: 'turn rate',
      finding: `It turns ${percent(Math.abs(overTurn))} ${overTurn < 0 ? 'less' : 'more'} than it should for the distance that its wheels roll.`,
      advice: `The calibration's track is probably too ${overTurn < 0 ? 'narrow' : 'wide'} for this floor, so ${mend}.`,
      evidence: () => turnPlot(motion, rolled.value),
    });
  }

  if (lag > usualLag + MIN_LAG) {
    findings.push({
      cause: 'lag',
      finding: `Its motion follows its commands ${Math.round(lag * 1000)} ms late.`,
      advice: `Check the link with "twinrig doctor", and ${mend}. A longer "tick" or --pace stepped hides lag.`,
      evidence: () => lagPlot(motion.speeds, 'commanded'),
    });
  } else if (motors && SIDES.every((side) => isSluggish(motors[side]))) {
    findings.push({
      cause: 'lag',
      finding: `Its motors take ${Math.round(500 * (motors.left.extraLag + motors.right.extraLag))} ms longer to follow their duty than their calibration says.`,
      advice: `The robot has probably grown heavier. With its load on, ${mend}.`,
      evidence: () => lagPlot(motors.left.speeds, 'by its duty and calibration'),
    });
  }
  return findings;
}

function isSluggish({ coasts, lag, extraLag }: MotorFit): boolean {
  return !coasts && extraLag > Math.max(MIN_LAG, MIN_EXTRA_LAG * lag);
}

/** Least-squares fit of the actual motion as `distance` × forward, and `turn` × swing + `veer` × forward. A swing is a wheel's share of a turn. */
function fitGains({ segments, track }: MotionData): Gains {
  const forward = segments.map(({ expected }) => expected.forward);
  const went = segments.map(({ actual }) => actual.forward);
  const swing = segments.map(({ expected }) => (expected.turn * track) / 2);
  const swung = segments.map(({ actual }) => (actual.turn * track) / 2);
  const dot = (a: number[], b: number[]): number => sum(a.map((value, at) => value * b[at]));
  // A ridge term keeps a drive that never turned, or never went anywhere, solvable.
  const ridge = 1e-9 * track ** 2;
  const [ff, ss, fs] = [dot(forward, forward) + ridge, dot(swing, swing) + ridge, dot(forward, swing)];
  const determinant = ff * ss - fs * fs;

  const distance = dot(forward, went) / ff;
  const turn = (ff * dot(swing, swung) - fs * dot(forward, swung)) / determinant;
  const veer = (ss * dot(forward, swung) - fs * dot(swing, swung)) / determinant;
  const along = rms(went.map((value, at) => value - distance * forward[at]));
  const round = rms(swung.map((value, at) => value - turn * swing[at] - veer * forward[at]));
  // Few segments can fit well by luck.
  const least = track * LEAST_NOISE[segments.length < FEW_SEGMENTS ? 'few' : 'many'];
  const [alongNoise, roundNoise] = [along, round].map((noise) => Math.max(noise, least));
  return {
    distance: { value: distance, error: alongNoise / Math.sqrt(ff) },
    turn: { value: turn, error: roundNoise * Math.sqrt(ff / determinant) },
    veer: { value: veer, error: roundNoise * Math.sqrt(ss / determinant) },
    scatter: Math.hypot(along, round) / track,
    // Two gains were fitted to it.
    turnScatter: (round / track) * Math.sqrt(segments.length / (segments.length - 2)),
  };
}
