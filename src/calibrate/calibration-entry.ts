import { basename } from 'node:path';
import type { DutyCurve } from '../config/duty-curve.js';
import type { MotorModel } from '../config/model.js';
import type { Rig } from '../config/rig.js';
import type { WrittenEntry } from '../config/write-calibration.js';
import { millimetres, milliseconds, percent } from '../core/format.js';
import { DEGREE, ORIGIN, TURN } from '../core/geometry.js';
import { bySide, SIDES } from '../core/kinematics.js';
import type { Radians, RadiansPerSecond } from '../core/units.js';
import { checkErrors } from './experiment/check.js';
import type { Estimate } from './experiment/estimation.js';
import { SCALE_STD_DEV } from './experiment/range-scale.js';
import { gameTerms } from './game-terms.js';

const degrees = (angle: Radians): string => `${(angle / DEGREE).toFixed(2)} deg`;

/** Formats an estimate as a robot's entry in a calibration file. */
export function calibrationEntry(estimate: Estimate, rig: Rig, date: Date): WrittenEntry {
  const { model, ramps, timed, reference, uncertainty, rangeScale } = estimate;
  const { mount } = model.lidar ?? { mount: ORIGIN };
  const { distanceError, turnError } = checkErrors(estimate, model);
  const terms = gameTerms(model, rig);
  const by = `the ${reference.name}`;
  return {
    id: model.id,
    wheels: {
      diameter: bySide((side) => millimetres(model.wheelDiameter[side], 3)),
      track: millimetres(model.track, 3),
    },
    motors: {
      voltage: `${model.battery.reference.toFixed(3)} V`,
      coastTime: model.coastTime === undefined ? undefined : milliseconds(model.coastTime, 0),
      ...bySide((side) => {
        const motor = model.motors[side];
        return {
          ...writtenCurves(motor),
          lag: milliseconds(motor.lag),
          fine: motor.fine && writtenFineModel(motor.fine),
        };
      }),
    },
    link: { delay: milliseconds(model.linkDelay) },
    lidar: model.lidar && {
      x: millimetres(mount.x, 1),
      y: millimetres(mount.y, 1),
      heading: degrees(mount.heading),
      link: { delay: milliseconds(model.lidar.linkDelay) },
      rangeScale: model.lidar.rangeScale === undefined ? undefined : percent(model.lidar.rangeScale, 2),
    },
    origin: {
      date: date.toISOString().slice(0, 10),
      rig: basename(rig.path),
      diameters: uncertainty.wheelDiameter
        ? `encoders against ${by}, ±${millimetres(uncertainty.wheelDiameter.left, 3)} and ±${millimetres(uncertainty.wheelDiameter.right, 3)}`
        : 'not measured',
      track: `turns seen by ${by}, ±${millimetres(uncertainty.track, 3)}`,
      curves: ramps
        ? `ramps on the floor, with RMS misfits of ${SIDES.map((side) => rpm(ramps[side].misfit)).join(' and ')}`
        : `pulses seen by ${by}`,
      lags: ramps
        ? `steps of duty, ${SIDES.map((side) => `±${milliseconds(ramps[side].lagUncertainty)}`).join(' and ')}`
        : 'not measured',
      coastTime:
        model.coastTime === undefined ? 'not measured' : 'the longer roll of a cut forward and one backward',
      linkDelay: timed.board ? 'half the quickest round trip' : 'not measured',
      lidarMount:
        model.lidar &&
        (uncertainty.mount
          ? `its own scans, ±${millimetres(uncertainty.mount.x, 1)}, ±${millimetres(uncertainty.mount.y, 1)} and ±${degrees(uncertainty.mount.heading)}`
          : 'not measured'),
      lidarScale:
        model.lidar &&
        (rangeScale
          ? `${rangeScale.by}, ±${percent(rangeScale.stdDev, 2)}`
          : `${model.lidar.rangeScale ? 'an earlier calibration' : 'not measured'}, taken as ±${percent(SCALE_STD_DEV.lidar)}`),
      lidarDelay: model.lidar && (timed.lidar ? 'scans against encoders in half turns' : 'not measured'),
    },
    check: { distanceError: percent(distanceError, 2), turnError: percent(turnError, 2) },
    game: {
      ...terms,
      tick: milliseconds(rig.tick),
      fastestTick: milliseconds(terms.fastestTick),
      pwm: [...terms.pwm],
    },
  };
}

function rpm(speed: RadiansPerSecond): string {
  return `${((60 * speed) / TURN).toFixed(2)} rpm`;
}

type WrittenCurve = { duty: string; speed: string }[];
type WrittenLags = { lags?: { duty: string; lag: string }[]; friction?: string };

function writtenFineModel(
  fine: NonNullable<MotorModel['fine']>,
): ReturnType<typeof writtenCurves> & WrittenLags {
  return {
    ...writtenCurves(fine),
    lags: fine.lags?.map(({ duty, lag }) => ({ duty: percent(duty, 2), lag: milliseconds(lag) })),
    friction: fine.friction === undefined ? undefined : rpm(fine.friction),
  };
}

function writtenCurves({
  forward,
  backward,
}: Omit<MotorModel, 'lag'>): Record<'forward' | 'backward', WrittenCurve> {
  const written = (curve: DutyCurve): WrittenCurve =>
    curve.map(({ duty, speed }) => ({ duty: percent(duty, 2), speed: rpm(speed) }));
  return { forward: written(forward), backward: written(backward) };
}
