import { type RobotModel, steadySpin } from '../../config/model.js';
import { clamp, type Pose, wrapAngle } from '../../core/geometry.js';
import { bySide, SIDES, type Wheels } from '../../core/kinematics.js';
import { mean, median } from '../../core/statistics.js';
import type { Seconds } from '../../core/units.js';
import { FitError } from '../errors.js';
import { coastIn, coastTimeOf } from '../motors/coast.js';
import { fitPulses } from '../motors/pulses.js';
import { fitRamps, type RampFit } from '../motors/ramps.js';
import { checkOdometryFit, fitOdometry } from '../odometry/fit.js';
import type { GeometryWithMount, Leg } from '../odometry/leg.js';
import { type RangeScale, rescaled, SCALE_STD_DEV, scaleByTape } from './range-scale.js';
import {
  geometryOf,
  meanCountLength,
  type ReferenceSensor,
  scaleOf,
  stepsOf,
  type Trial,
  withGeometry,
} from './trial.js';

/** What an experiment recorded. */
export interface Observations {
  /** The model that the driver used to convert encoder counts into travel. */
  readonly driverModel: RobotModel;
  readonly reference: Pick<ReferenceSensor, 'name' | 'noise'>;
  readonly trials: readonly Trial[];
}

/** The parameters that were identified from them. */
export interface Estimate extends Observations {
  readonly model: RobotModel;
  /** One standard deviation of each fitted figure, including systematic errors that the reference sensor cannot see. */
  readonly uncertainty: Partial<GeometryWithMount> & Pick<GeometryWithMount, 'track'>;
  /** Present where the lidar's range scale was measured. The trials are then corrected for it. */
  readonly rangeScale?: RangeScale;
  /** Absent with no encoders. */
  readonly ramps?: Wheels<RampFit>;
  /** Whether the links' delays in `model` were measured. */
  readonly timed: { readonly board: boolean; readonly lidar: boolean };
}

/**
 * An interim estimate that differs from the coarse one by more than this factor is blamed on a bad trial, and ignored.
 */
const MAX_INTERIM_CHANGE = { encoders: 1.5, pulses: 2.5 };
/**
 * The relative standard deviation of errors that bias all trials alike, such as backlash, or tyre scrub in an open-loop
 * spin.
 */
const BIAS_STD_DEV = { encoders: 0.001, pulses: 0.02 };

export function legsOfTrials(
  { trials, driverModel, reference }: Observations,
  ...uses: Trial['use'][]
): Leg[] {
  // Quantisation noise: at both ends of a leg, each wheel is uniformly distributed within one count.
  const quantisation = meanCountLength(driverModel) / Math.sqrt(6);
  const turning = (Math.SQRT2 * quantisation) / driverModel.track;
  const noise = {
    position: Math.hypot(reference.noise.position, quantisation / Math.SQRT2),
    heading: Math.hypot(reference.noise.heading, turning),
    aim: Math.hypot(reference.noise.aim, turning / Math.SQRT2),
  };
  return trials
    .filter(({ use }) => uses.includes(use))
    .map(({ samples, seen }) => ({ steps: stepsOf(samples, driverModel), seen, noise }));
}

/** A model that is good enough to steer by, fitted to the trials so far. It falls back to the `coarse` model. */
export function interimModel(observed: Observations, coarse: RobotModel): RobotModel {
  const { trials, driverModel, reference } = observed;
  const fitted = trials.filter(({ use }) => use === 'fit');
  const guess = geometryOf(coarse, reference.name);
  if (fitted.length < 2) return coarse;
  // The mount is observable only in part turns, since a whole turn brings a lidar back to where it was.
  const showsMount = fitted.some(({ seen }) => Math.cos(seen.heading ?? 0) < -0.5);
  const options = { mount: reference.name === 'lidar' && showsMount, fewLegs: true };
  const model = driverModel.ticksPerTurn
    ? withGeometry(coarse, fitOdometry(legsOfTrials(observed, 'fit'), guess, options), reference.name)
    : fitPulses(fitted, coarse, guess.mount, reference.noise, true).model;
  const sizes = ({ track, wheelDiameter, motors }: RobotModel): number[] => [
    track,
    ...SIDES.flatMap((side) => [1, -1].map((duty) => wheelDiameter[side] * steadySpin(motors[side], duty))),
  ];
  const changes = sizes(model).map((size, at) => size / sizes(coarse)[at]);
  const maxChange = MAX_INTERIM_CHANGE[driverModel.ticksPerTurn ? 'encoders' : 'pulses'];
  const plausible = changes.every((change) => change < maxChange && change > 1 / maxChange);
  return plausible ? model : coarse;
}

/** What was measured apart from the trials. */
export interface OtherMeasurements {
  /** The delay of the board's link, if it could be measured. */
  readonly linkDelay?: Seconds;
  readonly roomScale?: RangeScale;
}

/** Fits all the parameters to a finished experiment. Throws a FitError if the data do not support them. */
export function estimateParameters(
  uncorrected: Observations,
  coarse: RobotModel,
  { linkDelay, roomScale }: OtherMeasurements,
): Estimate {
  const { driverModel, reference } = uncorrected;
  const { mount } = geometryOf(interimModel(uncorrected, coarse), reference.name);
  const rangeScale = scaleByTape(uncorrected.trials, mount, reference.noise.position) ?? roomScale;
  const trials = rangeScale ? rescaled(uncorrected.trials, rangeScale) : uncorrected.trials;
  const observed = { ...uncorrected, trials };
  const fit = (driverModel.ticksPerTurn ? fitWithEncoders : fitWithoutEncoders)(observed, coarse);
  const latency = trials.flatMap(({ lidarLate }) => lidarLate ?? []);
  const board = linkDelay ?? driverModel.linkDelay;
  // The lidar was timed against the wheels' reports, so a change in the board's delay shifts the lidar's too.
  const shift = board - driverModel.linkDelay + (latency.length > 0 ? median(latency) : 0);
  const { lidar } = fit.model;
  const model = {
    ...fit.model,
    linkDelay: board,
    lidar: lidar && {
      ...lidar,
      linkDelay: clamp(lidar.linkDelay + shift, 0, 1),
      rangeScale: rangeScale ? rangeScale.ratio * (lidar.rangeScale ?? 1) : lidar.rangeScale,
    },
  };
  const timed = { board: linkDelay !== undefined, lidar: latency.length > 0 };
  const bias = BIAS_STD_DEV[driverModel.ticksPerTurn ? 'encoders' : 'pulses'];
  const systematicError = Math.hypot(rangeScale?.stdDev ?? SCALE_STD_DEV[reference.name], bias);
  return {
    ...observed,
    ...fit,
    model,
    timed,
    rangeScale,
    uncertainty: withSystematicError(fit, systematicError),
  };
}

/** Adds to the fit's own uncertainty a relative systematic error, which leaves no trace in its residuals. */
function withSystematicError({ model, uncertainty }: Fit, relativeError: number): Estimate['uncertainty'] {
  const { wheelDiameter, track } = uncertainty;
  return {
    ...uncertainty,
    track: Math.hypot(track, relativeError * model.track),
    wheelDiameter:
      wheelDiameter &&
      bySide((side) => Math.hypot(wheelDiameter[side], relativeError * model.wheelDiameter[side])),
  };
}

type Fit = Pick<Estimate, 'model' | 'uncertainty' | 'ramps'>;

function fitWithEncoders(observed: Observations, coarse: RobotModel): Fit {
  const { driverModel, reference } = observed;
  const options = { mount: reference.name === 'lidar', fewLegs: true };
  const { wheelDiameter, track, mount, uncertainty } = checkOdometryFit(
    fitOdometry(legsOfTrials(observed, 'fit'), geometryOf(coarse, reference.name), options),
  );
  const { motors, battery } = fitMotors(observed);
  const coasts = observed.trials.flatMap(({ use, samples }) => (use === 'coast' && coastIn(samples)) || []);
  const coastTime = coastTimeOf(coasts, driverModel, scaleOf({ ...driverModel, wheelDiameter }, driverModel));
  const lidar =
    options.mount && driverModel.lidar
      ? { ...driverModel.lidar, mount: significantMount(driverModel.lidar.mount, mount, uncertainty.mount) }
      : driverModel.lidar;
  return {
    model: { ...driverModel, wheelDiameter, track, lidar, motors, battery, coastTime },
    uncertainty: { ...uncertainty, mount: options.mount ? uncertainty.mount : undefined },
    ramps: motors,
  };
}

/** The motors' curves and lags, and the voltage at which they hold. */
function fitMotors({ trials, driverModel }: Observations): {
  motors: Wheels<RampFit>;
  battery: RobotModel['battery'];
} {
  const ramped = trials.filter(({ use }) => use === 'motors');
  const voltages = ramped.flatMap(({ samples }) =>
    samples.flatMap(({ duty, battery }) => (Math.abs(duty.left) > 0.99 ? (battery ?? []) : [])),
  );
  const voltage = voltages.length > 0 ? mean(voltages) : driverModel.battery.reference;
  return {
    motors: bySide((side) => fitRamps(ramped, side, driverModel, voltage)),
    battery: { ...driverModel.battery, reference: voltage },
  };
}

/**
 * The rig file's mount is often more accurate than the fit, so each coordinate changes only if it differs by over 3
 * standard deviations.
 */
function significantMount(given: Pose, fitted: Pose, uncertainty: Pose): Pose {
  const part = (name: keyof Pose): number =>
    Math.abs(wrapAngle(fitted[name] - given[name])) > 3 * uncertainty[name] ? fitted[name] : given[name];
  return { x: part('x'), y: part('y'), heading: part('heading') };
}

function fitWithoutEncoders({ trials, reference }: Observations, coarse: RobotModel): Fit {
  const fitted = trials.filter(({ use }) => use === 'fit');
  const { mount } = geometryOf(coarse, reference.name);
  const { model, trackUncertainty, outliers } = fitPulses(fitted, coarse, mount, reference.noise);
  if (outliers > fitted.length / 3)
    throw new FitError(
      `${outliers} of ${fitted.length} pulses disagree with the rest. Check that both wheels turn and grip.`,
    );
  return { model, uncertainty: { track: trackUncertainty } };
}
