import { STRAIGHT_WIRING } from '../../config/board-schema.js';
import { countLength, isSingleChannel, type RobotModel } from '../../config/model.js';
import { modelForLoop, stallWindow } from '../../config/wheel-loop.js';
import { clamp } from '../../core/geometry.js';
import { SIDES, type Side } from '../../core/kinematics.js';
import { DEFAULT_TELEMETRY_MS, FULL_DUTY, REVISION } from '../../protocol/messages.js';
import type { Command } from './command.js';
import { gainsOf } from './gains.js';
import { gainsOfRevision0, modelForRevision0 } from './gains-revision0.js';
import { type BoardKind, pinConfigurationOf } from './pins.js';

/** The protocol's units of speed per m/s. */
export const SPEED_SCALE = 10_000;
export const MAX_WIRE_SPEED = 0x7fff;

function toInteger(value: number, min: number, max: number): number {
  return clamp(Math.round(value), min, max);
}

function limits({ limits, battery }: RobotModel): Command {
  return {
    kind: 'limits',
    speed: toInteger(limits.speed * SPEED_SCALE, 1, MAX_WIRE_SPEED),
    acceleration: toInteger(limits.acceleration * 1000, 10, 0xffff),
    dutySlew: toInteger((limits.dutySlew * FULL_DUTY) / 1000, 1, 0xffff),
    batteryReference: toInteger(battery.reference * 1000, 0, 0xffff),
    batteryMinimum: toInteger((battery.minimum ?? 0) * 1000, 0, 0xffff),
    telemetryPeriod: DEFAULT_TELEMETRY_MS,
  };
}

function wheel(model: RobotModel, side: Side, revision: number): Command {
  const { speedGain, positionGain, smoothing, stallDuty } = (revision > 0 ? gainsOf : gainsOfRevision0)(
    model,
    side,
  );
  return {
    kind: 'wheel',
    side: SIDES.indexOf(side),
    countLength: toInteger((countLength(model, side) ?? 0) * 1e9, 0, 1e8),
    lag: toInteger(model.motors[side].lag * 1000, 0, 2000),
    speedGain: toInteger(speedGain * 64, 0, 4096),
    positionGain: toInteger(positionGain * 10, 0, 10_000),
    smoothing: toInteger(smoothing * 256, 1, 255),
    stallDuty: toInteger(stallDuty * FULL_DUTY, 1, FULL_DUTY),
    stallWindow: toInteger(stallWindow(model, side) * 1000, 1, 10_000),
  };
}

function curve(model: RobotModel, side: Side, direction: 'forward' | 'backward'): Command {
  const scale = (model.wheelDiameter[side] / 2) * SPEED_SCALE;
  const points = model.motors[side][direction]
    .map(({ speed, duty }) => ({
      speed: toInteger(speed * scale, 0, 0xffff),
      duty: toInteger(duty * FULL_DUTY, 0, FULL_DUTY),
    }))
    // Rounding can make neighbours equal, and the board wants speeds that rise.
    .filter((point, index, all) => index === 0 || point.speed !== all[index - 1].speed);
  return {
    kind: 'curve',
    side: SIDES.indexOf(side),
    backward: Number(direction === 'backward'),
    speeds: points.map(({ speed }) => speed),
    duties: points.map(({ duty }) => duty),
  };
}

function wiring(model: RobotModel): Command {
  const { wiring = STRAIGHT_WIRING } = model;
  return {
    kind: 'wiring',
    swapMotors: Number(wiring.swapMotors),
    swapEncoders: Number(wiring.swapEncoders),
    reverseLeftMotor: Number(wiring.reverseLeftMotor),
    reverseRightMotor: Number(wiring.reverseRightMotor),
    reverseLeftEncoder: Number(wiring.reverseLeftEncoder),
    reverseRightEncoder: Number(wiring.reverseRightEncoder),
    singleChannel: Number(isSingleChannel(model)),
  };
}

/** All that a board must be told before it can be armed. */
export function configurationOf(model: RobotModel, kind: BoardKind, revision = REVISION): Command[] {
  const loopModel = revision > 0 ? modelForLoop(model) : modelForRevision0(model);
  return [
    wiring(model),
    ...(kind !== 'fixed' && model.board ? pinConfigurationOf(model.board) : []),
    limits(model),
    ...SIDES.flatMap((side) => [
      wheel(loopModel, side, revision),
      curve(loopModel, side, 'forward'),
      curve(loopModel, side, 'backward'),
    ]),
  ];
}
