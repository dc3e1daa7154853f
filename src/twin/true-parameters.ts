import { isSingleChannel, type RobotModel } from '../config/model.js';
import { asBuilt, type RigRobot } from '../config/rig.js';
import { compose, DEGREE, type Pose, TURN } from '../core/geometry.js';
import { bySide } from '../core/kinematics.js';
import { Random } from '../core/random.js';
import type { Metres, Seconds, Volts } from '../core/units.js';
import type { ChassisParameters, Geometry } from './chassis.js';
import { drawChassis, type Sized } from './draw-chassis.js';
import { familyOf } from './families.js';
import { type Latency, USB, WIFI } from './latency.js';
import type { LidarFlaws } from './lidar-flaws.js';
import { type Responses, tabulated } from './measured-motors.js';

/** How one twin truly differs from its rig file. Nothing above the link may read this. */
export interface TrueParameters extends Geometry {
  /** Physics, or what a calibration measured. */
  readonly drivetrain: ChassisParameters | Responses;
  /** With no load, when full. */
  readonly battery: Volts;
  /** The share of that which is gone after a round of five minutes. */
  readonly batterySag: number;
  /** The standard deviation of a tyre's travel, as a share. */
  readonly slip: number;
  /** Whether each encoder is a slotted disc on the wheel, in place of quadrature on the motor. */
  readonly oneChannel: boolean;
  /** The board's seconds in a true one. */
  readonly clockRate: number;
  readonly link: Latency;
  readonly lidarLink: Latency;
  readonly lidarMount?: Pose;
  readonly lidar: LidarFlaws;
}

const MOUNT_ERROR = { position: 0.005, heading: 2 * DEGREE };

/** The true body of a rig's twin robot, in a run with this seed. */
export function trueParametersOf(robot: RigRobot, seed: number): TrueParameters {
  const entry = asBuilt(robot);
  const { id, nominal, twin } = entry;
  const draws = (part: string): Random =>
    typeof twin?.flaws === 'number' ? new Random(twin.flaws, part) : new Random(seed, `${id}/${part}`);
  const sized: Sized = (effect, size, none = 0) => (twin?.without?.includes(effect) ? none : size);
  const latency = (type: string | undefined, measured: Seconds | undefined): Latency => {
    const usual = type === 'wifi' ? WIFI : USB;
    return {
      least: sized('latency', measured ?? usual.least),
      jitter: sized('latency', usual.jitter),
      stalls: usual.stalls && sized('wifi-stalls', 1) > 0,
    };
  };
  const body = twin?.body;
  const lidar = drawLidar(draws('lidar flaws'), sized);
  return {
    battery: nominal.battery.reference,
    batterySag: sized('battery-sag', 0.1),
    slip: sized('slip', 0.01),
    oneChannel: hasOneChannel(entry) && sized('one-channel', 1) > 0,
    clockRate: 1 + sized('resonator', 0.003),
    link: latency(entry.link.type, body?.linkDelay),
    lidarLink: latency(entry.lidar?.link.type, body?.lidar?.linkDelay),
    ...(body
      ? // A calibration's lengths are in its lidar's own measure, unless it gives that lidar's scale.
        { ...asMeasured(body), lidar: { ...lidar, scale: body.lidar?.rangeScale ?? 1, offset: 0 } }
      : {
          ...drawGeometry(nominal, draws('geometry'), sized),
          drivetrain: drawChassis(entry, draws('chassis'), sized),
          lidarMount: nominal.lidar && drawMount(nominal.lidar.mount, draws('lidar mount'), sized),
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

function eitherWay(size: number, random: Random): number {
  return random.next() < 0.5 ? -size : size;
}

function drawGeometry({ wheelDiameter, track }: RobotModel, random: Random, sized: Sized): Geometry {
  return {
    wheelDiameter: bySide(
      (side) => wheelDiameter[side] * (1 - sized('wheel-sizes', random.between(0, 0.02))),
    ),
    track: track * (1 + sized('track', eitherWay(random.between(0.02, 0.04), random))),
  };
}

function drawMount(stated: Pose, random: Random, sized: Sized): Pose {
  const way = random.between(0, TURN);
  const off: Metres = sized('lidar-mount', MOUNT_ERROR.position);
  const heading = sized('lidar-mount', eitherWay(MOUNT_ERROR.heading, random));
  return compose(stated, { x: off * Math.cos(way), y: off * Math.sin(way), heading });
}

function drawLidar(random: Random, sized: Sized): LidarFlaws {
  return {
    noise: sized('lidar-noise', 0.01),
    dropouts: sized('lidar-noise', 0.03),
    scale: 1 + sized('lidar-scale', eitherWay(0.01, random)),
    offset: sized('lidar-offset', eitherWay(0.005, random)),
    nearest: sized('lidar-least-range', 0.05),
    steepest: sized('lidar-grazing', Math.tan(80 * DEGREE), Infinity),
    mixedPixels: sized('lidar-mixed-pixels', 0.5),
    wander: sized('lidar-wander', 0.05),
    burst: sized('lidar-bursts', 0.016),
  };
}
