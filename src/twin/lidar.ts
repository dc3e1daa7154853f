import { compose, DEGREE, type Pose, TURN } from '../core/geometry.js';
import { advance, scaleMotion } from '../core/kinematics.js';
import type { Random } from '../core/random.js';
import type { Metres, Radians, RadiansPerSecond, Seconds } from '../core/units.js';
import { newFan } from '../core/walls.js';
import { encodeLd06, LD06_CLOCK_WRAP_MS, LD06_READINGS, type Ld06Packet } from '../protocol/lidar/ld06.js';
import type { Body } from './body.js';
import type { LidarParameters } from './lidar-parameters.js';
import type { World } from './world.js';

const MAX_RANGE: Metres = 12;
/** A step in range between neighbouring beams that counts as an edge, beyond what the surface's slant explains. */
const EDGE_STEP: Metres = 0.1;
/** A packet's readings, and a neighbour at each end. */
const RAYS = LD06_READINGS + 2;
const NO_BYTES = new Uint8Array(0);

export interface LidarRate {
  readonly speed: RadiansPerSecond;
  /** Readings per turn. */
  readonly points: number;
}

/** An LD06 on a twin's body: it turns clockwise, and each reading is taken from where the body then was. */
export class Lidar {
  private readings = 0;
  private degrees: number;
  private buffered: Ld06Packet[] = [];
  private sendAt: Seconds = 0;
  private readonly fan = newFan(RAYS);
  private readonly nominalDegreesPerSecond: number;
  private readonly readingsPerSecond: number;
  private readonly firstTimestampMs: number;
  private readonly wander: { readonly rate: RadiansPerSecond; readonly phase: Radians };

  constructor(
    private readonly world: World,
    private readonly body: Body,
    private readonly mount: Pose,
    private readonly parameters: LidarParameters,
    private readonly random: Random,
    { speed, points }: LidarRate = { speed: 10 * TURN, points: 450 },
  ) {
    this.nominalDegreesPerSecond = speed / DEGREE;
    this.readingsPerSecond = (points * speed) / TURN;
    this.degrees = random.between(0, 360);
    this.firstTimestampMs = random.between(0, LD06_CLOCK_WRAP_MS);
    this.wander = { rate: TURN / random.between(5, 15), phase: random.between(0, TURN) };
  }

  /** The bytes that it has sent by `age`. That is the time since power-on, up to which the body has been simulated. */
  sweepUntil(age: Seconds): Uint8Array {
    while ((this.readings + LD06_READINGS - 1) / this.readingsPerSecond <= age)
      this.buffered.push(this.nextPacket(age));
    if (age < this.sendAt) return NO_BYTES;
    this.sendAt = Math.max(this.sendAt + this.parameters.burst, age);
    const bytes = encodeLd06(this.buffered);
    this.buffered = [];
    return bytes;
  }

  private nextPacket(age: Seconds): Ld06Packet {
    const { body, readingsPerSecond, wander, degrees: startDegrees } = this;
    const startTime = this.readings / readingsPerSecond;
    const degreesPerSecond =
      this.nominalDegreesPerSecond *
      (1 + this.parameters.wander * Math.sin(wander.rate * startTime + wander.phase));
    const degreesPerReading = degreesPerSecond / readingsPerSecond;
    this.readings += LD06_READINGS;
    this.degrees = (startDegrees + LD06_READINGS * degreesPerReading) % 360;

    // Within one packet, a few milliseconds, the body's turn matters and its travel does not.
    const sensor = compose(advance(body.pose, scaleMotion(body.velocity, startTime - age)), this.mount);
    const step = body.velocity.turn / readingsPerSecond - degreesPerReading * DEGREE;
    this.aim(sensor.heading - startDegrees * DEGREE - step, step);
    this.world.cast(body, sensor, this.fan);
    const millimetres = new Array<number>(LD06_READINGS);
    for (let reading = 0; reading < LD06_READINGS; reading++)
      millimetres[reading] = Math.round(1000 * this.read(reading + 1, Math.abs(step)));

    const endTime = (this.readings - 1) / readingsPerSecond;
    return {
      degreesPerSecond: Math.round(degreesPerSecond),
      startDegrees,
      endDegrees: (startDegrees + (LD06_READINGS - 1) * degreesPerReading) % 360,
      timestampMs: Math.floor(this.firstTimestampMs + endTime * 1000) % LD06_CLOCK_WRAP_MS,
      millimetres,
    };
  }

  /**
   * One range, or zero for no return. The surface's slant is estimated from the neighbouring ray that is closer in
   * range.
   */
  private read(ray: number, spacing: Radians): Metres {
    const { parameters, random } = this;
    const { ranges } = this.fan;
    let range = ranges[ray];
    if (range > MAX_RANGE || range < parameters.nearest || random.next() < parameters.dropouts) return 0;
    const before = ranges[ray - 1] - range;
    const after = ranges[ray + 1] - range;
    const slant = Math.min(Math.abs(before), Math.abs(after));
    if (slant > parameters.steepest * range * spacing) return 0;
    const jump = Math.abs(after);
    if (jump > EDGE_STEP + 2 * slant && jump < MAX_RANGE && random.next() < parameters.mixedPixels)
      range += after * random.next();
    return Math.max(0, range * parameters.scale + parameters.offset + parameters.noise * random.normal());
  }

  private aim(first: Radians, step: Radians): void {
    const { dx, dy } = this.fan;
    const cos = Math.cos(step);
    const sin = Math.sin(step);
    dx[0] = Math.cos(first);
    dy[0] = Math.sin(first);
    for (let reading = 1; reading < RAYS; reading++) {
      dx[reading] = dx[reading - 1] * cos - dy[reading - 1] * sin;
      dy[reading] = dx[reading - 1] * sin + dy[reading - 1] * cos;
    }
  }
}
