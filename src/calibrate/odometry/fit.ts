import { ORIGIN, type Pose, wrapAngle } from '../../core/geometry.js';
import { SIDES } from '../../core/kinematics.js';
import { leastSquares } from '../../core/least-squares.js';
import { FitError } from '../errors.js';
import { type GeometryWithMount, type Leg, motionOf, sensorMotion } from './leg.js';
import { residualsOf } from './leg-noise.js';

/** A size that is less certain than this is no better than one measured with a ruler. */
const MAX_RELATIVE_STD_DEV = 0.02;
const MAX_OUTLIER_SHARE = 0.4;

export interface OdometryFit extends GeometryWithMount {
  /** One standard deviation of each figure. */
  readonly uncertainty: GeometryWithMount;
  readonly legs: number;
  readonly outliers: number;
}

export interface FitOptions {
  /** Whether to fit the sensor's mount too, or to keep the one given. */
  readonly mount: boolean;
  /**
   * Set when there are few legs, which can agree by luck: their scatter is then never taken to be below their stated
   * noise.
   */
  readonly fewLegs?: boolean;
}

/**
 * Fits the geometry to the legs by robust nonlinear least squares, starting from `guess`. Outlying legs get little
 * weight.
 */
export function fitOdometry(
  legs: readonly Leg[],
  guess: GeometryWithMount,
  options: FitOptions,
): OdometryFit {
  // Each leg's covariance depends on the geometry, so the fit is repeated with covariances from its first result.
  return fitFrom(legs, fitFrom(legs, guess, options), options);
}

function fitFrom(legs: readonly Leg[], guess: GeometryWithMount, options: FitOptions): OdometryFit {
  const whitenedResiduals = legs.map((leg) => residualsOf(leg, guess, guess.mount));
  const { wheelDiameter, track, mount } = guess;
  const sizes = [wheelDiameter.left, wheelDiameter.right, track];
  const { values, errors, outliers } = leastSquares({
    start: options.mount ? [...sizes, mount.x, mount.y, mount.heading] : sizes,
    sizes: options.mount ? [...sizes, track, track, 1] : sizes,
    robust: true,
    minStdDev: options.fewLegs ? 1 : 0,
    residuals: (parameters) => {
      const geometry = fromParameters(parameters, mount);
      return legs.map(({ steps }, at) =>
        whitenedResiduals[at](sensorMotion(motionOf(steps, geometry), geometry.mount)),
      );
    },
  });
  return {
    ...fromParameters(values, mount),
    uncertainty: fromParameters(errors, ORIGIN),
    legs: legs.length,
    outliers: outliers.filter(Boolean).length,
  };
}

/** Throws if the fit has too many outliers or is too uncertain to drive on. */
export function checkOdometryFit(fit: OdometryFit): OdometryFit {
  if (fit.outliers > MAX_OUTLIER_SHARE * fit.legs) {
    throw new FitError(
      `${fit.outliers} of ${fit.legs} stretches disagree with the rest. Check that the wheels grip and that ` +
        'the reference sensor is measuring this robot, then record again.',
    );
  }
  const sizes = [
    ...SIDES.map((side) => ({
      name: `${side} wheel's diameter`,
      share: fit.uncertainty.wheelDiameter[side] / fit.wheelDiameter[side],
    })),
    { name: 'track', share: fit.uncertainty.track / fit.track },
  ];
  const uncertain = sizes.find(({ share }) => !(share >= 0 && share <= MAX_RELATIVE_STD_DEV));
  if (uncertain) {
    throw new FitError(
      `The ${uncertain.name} is uncertain by more than ${100 * MAX_RELATIVE_STD_DEV}%. Record longer straight runs, and ` +
        'spins on the spot in both directions.',
    );
  }
  return fit;
}

function fromParameters(
  [left, right, track, x, y, heading]: readonly number[],
  fixedMount: Pose,
): GeometryWithMount {
  const mount = x === undefined ? fixedMount : { x, y, heading: wrapAngle(heading) };
  return { wheelDiameter: { left, right }, track, mount };
}
