import type { DutyCurve } from '../config/duty-curve.js';
import type { RobotModel } from '../config/model.js';
import { bySide } from '../core/kinematics.js';
import type { Estimate } from './experiment/estimation.js';

/**
 * Restates an estimate for another `ticksPerTurn`. The travel per count is unchanged, so the diameters and wheel speeds
 * are rescaled.
 */
export function recounted(estimate: Estimate, ticksPerTurn: number): Estimate {
  const { model, driverModel, uncertainty } = estimate;
  const factor = ticksPerTurn / (model.ticksPerTurn ?? ticksPerTurn);
  const curve = (points: DutyCurve): DutyCurve =>
    points.map(({ duty, speed }) => ({ duty, speed: speed / factor }));
  const curves = <T extends Record<'forward' | 'backward', DutyCurve>>(motor: T): T => ({
    ...motor,
    forward: curve(motor.forward),
    backward: curve(motor.backward),
  });
  const redescribed = (one: RobotModel): RobotModel => ({
    ...one,
    ticksPerTurn,
    wheelDiameter: bySide((side) => factor * one.wheelDiameter[side]),
    motors: bySide((side) => {
      const { fine } = one.motors[side];
      return {
        ...curves(one.motors[side]),
        fine: fine && { ...curves(fine), friction: fine.friction && fine.friction / factor },
      };
    }),
  });
  const { wheelDiameter } = uncertainty;
  return {
    ...estimate,
    model: redescribed(model),
    driverModel: redescribed(driverModel),
    uncertainty: {
      ...uncertainty,
      wheelDiameter: wheelDiameter && bySide((side) => factor * wheelDiameter[side]),
    },
  };
}
