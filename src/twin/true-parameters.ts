import { isSingleChannel, type RobotModel } from '../config/model.js';
import { asBuilt, type RigRobot } from '../config/rig.js';
import { compose, DEGREE, type Pose, TURN } from '../core/geometry.js';
import { bySide } from '../core/kinematics.js';
import { Random } from '../core/random.js';
import type { Metres, Seconds, Volts } from '../core/units.js';
import type { ChassisParameters, Geometry } from './chassis.js';
import { familyOf } from './families.js';
import { type Latency, USB, WIFI } from './latency.js';
import type { LidarParameters } from './lidar-parameters.js';
import { type Responses, tabulated } from './measured-motors.js';
import { drawChassis, type EffectSize } from './random-chassis.js';

/** How one twin truly differs from its rig file. Nothing above the link may read this. */
export interface TrueParameters extends Geometry {
  /** A physical model, or the responses that a calibration measured. */
  readonly drivetrain: ChassisParameters | Responses;
  /** The open-circuit voltage when full. */
  readonly battery: Volts;
  /** The share of that voltage that is lost over a five-minute round. */
  readonly batterySag: number;
  /** The standard deviation of a tyre's travel, as a share. */
  readonly slip: number;
  /** Whether each encoder is a slotted disc on the wheel, in place of quadrature on the motor. */
  readonly oneChannel: boolean;
  /** The board's clock rate, relative to true time. */
  readonly clockRate: number;
  readonly link: Latency;
  readonly lidarLink: Latency;
  readonly lidarMount?: Pose;
  readonly lidar: LidarParameters;
}

const MOUNT_ERROR = { position: 0.005, heading: 2 * DEGREE };

/** The true body of a rig's twin robot, in a run with this seed. */
export function trueParametersOf(robot: RigRobot, seed: number): TrueParameters {
  const entry = asBuilt(robot);
  const { id, nominal, twin } = entry;
  const randomFor = (part: string): Random =>
    typeof twin?.flaws === 'number' ? new Random(twin.flaws, part) : new Random(seed, `${id}/${part}`);
  const sizeOf: EffectSize = (effect, size, none = 0) => (twin?.without?.includes(effect) ? none : size);
  const latency = (type: string | undefined, measured: Seconds | undefined): Latency => {
    const typical = type === 'wifi' ? WIFI : USB;
    return {
      min: sizeOf('latency', measured ?? typical.min),
      jitter: sizeOf('latency', typical.jitter),
      stalls: typical.stalls && sizeOf('wifi-stalls', 1) > 0,
    };
  };
  const body = twin?.body;
  const lidar = drawLidar(randomFor('lidar flaws'), sizeOf);
  return {
    battery: nominal.battery.reference,
    batterySag: sizeOf('battery-sag', 0.1),
    slip: sizeOf('slip', 0.01),
    oneChannel: hasOneChannel(entry) && sizeOf('one-channel', 1) > 0,
    clockRate: 1 + sizeOf('resonator', 0.003),
    link: latency(entry.link.type, body?.linkDelay),
    lidarLink: latency(entry.lidar?.link.type, body?.lidar?.linkDelay),
    ...(body
      ? // A calibration's lengths are in its lidar's own measure, unless it gives that lidar's scale.
        { ...asMeasured(body), lidar: { ...lidar, scale: body.lidar?.rangeScale ?? 1, offset: 0 } }
      : {
          ...drawGeometry(nominal, randomFor('geometry'), sizeOf),
          drivetrain: drawChassis(entry, randomFor('chassis'), sizeOf),
          lidarMount: nominal.lidar && drawMount(nominal.lidar.mount, randomFor('lidar mount'), sizeOf),
          lidar,
        }),
  };
}

function hasOneChannel({ nominal, twin }: RigRobot): boolean {
  const stated = nominal.board?.encoders ?? nominal.encoderChannels;
  return stated ? isSingleChannel(nominal) : (twin?.family ?? familyOf(nominal)) === 'tt';
}

function asMeasured({
  wheelDiameter,
  track,
  motors,
  battery,
  lidar,
}: RobotModel): Geometry & Pick<TrueParameters, 'drivetrain' | 'lidarMount'> {
  const responses = bySide((side) => {
    const { lag, fine } = motors[side];
    const { forward, backward } = fine ?? motors[side];
    const friction = { speed: fine?.friction ?? 0, deadBand: forward[0].duty };
    return { lag, lags: fine?.lags, friction, steadySpeed: tabulated(forward, backward) };
  });
  const drivetrain = { ...responses, voltage: battery.reference };
  return { wheelDiameter, track, drivetrain, lidarMount: lidar?.mount };
}

function withRandomSign(size: number, random: Random): number {
  return random.next() < 0.5 ? -size : size;
}

function drawGeometry({ wheelDiameter, track }: RobotModel, random: Random, sizeOf: EffectSize): Geometry {
  return {
    wheelDiameter: bySide(
      (side) => wheelDiameter[side] * (1 - sizeOf('wheel-sizes', random.between(0, 0.02))),
    ),
    track: track * (1 + sizeOf('track', withRandomSign(random.between(0.02, 0.04), random))),
  };
}

function drawMount(stated: Pose, random: Random, sizeOf: EffectSize): Pose {
  const direction = random.between(0, TURN);
  const offset: Metres = sizeOf('lidar-mount', MOUNT_ERROR.position);
  const heading = sizeOf('lidar-mount', withRandomSign(MOUNT_ERROR.heading, random));
  return compose(stated, { x: offset * Math.cos(direction), y: offset * Math.sin(direction), heading });
}

function drawLidar(random: Random, sizeOf: EffectSize): LidarParameters {
  return {
    noise: sizeOf('lidar-noise', 0.01),
    dropouts: sizeOf('lidar-noise', 0.03),
    scale: 1 + sizeOf('lidar-scale', withRandomSign(0.01, random)),
    offset: sizeOf('lidar-offset', withRandomSign(0.005, random)),
    nearest: sizeOf('lidar-least-range', 0.05),
    steepest: sizeOf('lidar-grazing', Math.tan(80 * DEGREE), Infinity),
    mixedPixels: sizeOf('lidar-mixed-pixels', 0.5),
    wander: sizeOf('lidar-wander', 0.05),
    burst: sizeOf('lidar-bursts', 0.016),
  };
}
