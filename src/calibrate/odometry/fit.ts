import { ORIGIN, type Pose, wrapAngle } from '../../core/geometry.js';
import { SIDES } from '../../core/kinematics.js';
import { leastSquares } from '../../core/least-squares.js';
import { FitError } from '../errors.js';
import { type Geometry, type Leg, motionOf, sensorMotion } from './leg.js';
import { residualsOf } from './leg-noise.js';

/** A size that is less sure than this is no better than a ruler's. */
const MAX_RELATIVE_STD_DEV = 0.02;
const MAX_OUTLIER_SHARE = 0.4;

/** A robot's sizes, and where the sensor that watched it sits. */
export interface Layout extends Geometry {
  readonly mount: Pose;
}

export interface OdometryFit extends Layout {
  /** One standard deviation of each figure. */
  readonly uncertainty: Layout;
  readonly legs: number;
  readonly outliers: number;
}

export interface FitOptions {
  /** Whether to find the mount too, or to keep the one given. */
  readonly mount: boolean;
  /** For a few legs: trust each no more than its stated noise, however well they agree. */
  readonly fewLegs?: boolean;
}

/** The sizes that best explain the legs, starting from `guess`. A leg that disagrees with the rest is ignored. */
export function fitOdometry(legs: readonly Leg[], guess: Layout, options: FitOptions): OdometryFit {
  // How far each leg is trusted depends on its shape, which a poor guess gets wrong.
  return fitFrom(legs, fitFrom(legs, guess, options), options);
}

function fitFrom(legs: readonly Leg[], guess: Layout, options: FitOptions): OdometryFit {
  const weighed = legs.map((leg) => residualsOf(leg, guess, guess.mount));
  const { wheelDiameter, track, mount } = guess;
  const sizes = [wheelDiameter.left, wheelDiameter.right, track];
  const { values, errors, outliers } = leastSquares({
    start: options.mount ? [...sizes, mount.x, mount.y, mount.heading] : sizes,
    sizes: options.mount ? [...sizes, track, track, 1] : sizes,
    robust: true,
    minStdDev: options.fewLegs ? 1 : 0,
    residuals: (parameters) => {
      const layout = fromParameters(parameters, mount);
      return legs.map(({ steps }, at) => weighed[at](sensorMotion(motionOf(steps, layout), layout.mount)));
    },
  });
  return {
    ...fromParameters(values, mount),
    uncertainty: fromParameters(errors, ORIGIN),
    legs: legs.length,
    outliers: outliers.filter(Boolean).length,
  };
}

/** Refuses a fit that should not be driven on. */
export function checkOdometryFit(fit: OdometryFit): OdometryFit {
  if (fit.outliers > MAX_OUTLIER_SHARE * fit.legs) {
    throw new FitError(
      `${fit.outliers} of ${fit.legs} stretches disagree with the rest. Check that the wheels grip and that ` +
        'the outside measurement follows this robot, then record again.',
    );
  }
  const sizes = [
    ...SIDES.map((side) => ({
      name: `${side} wheel's diameter`,
      share: fit.uncertainty.wheelDiameter[side] / fit.wheelDiameter[side],
    })),
    { name: 'track', share: fit.uncertainty.track / fit.track },
  ];
  const loose = sizes.find(({ share }) => !(share >= 0 && share <= MAX_RELATIVE_STD_DEV));
  if (loose) {
    throw new FitError(
      `The ${loose.name} is uncertain by more than ${100 * MAX_RELATIVE_STD_DEV}%. Record longer straight runs, and ` +
        'spins on the spot in both directions.',
    );
  }
  return fit;
}

function fromParameters([left, right, track, x, y, heading]: readonly number[], fixedMount: Pose): Layout {
  const mount = x === undefined ? fixedMount : { x, y, heading: wrapAngle(heading) };
  return { wheelDiameter: { left, right }, track, mount };
}
