import { compose, DEGREE, type Pose } from '../core/geometry.js';
import { advance, scaleArc } from '../core/kinematics.js';
import type { Random } from '../core/random.js';
import type { Metres, Seconds } from '../core/units.js';
import { encodeLd06, LD06_CLOCK_WRAP_MS, LD06_READINGS, type Ld06Packet } from '../protocol/lidar/ld06.js';
import type { Body } from './body.js';
import type { World } from './world.js';

const DEGREES_PER_SECOND = 3600;
const READINGS_PER_SECOND = 4500;
const DEGREES_PER_READING = DEGREES_PER_SECOND / READINGS_PER_SECOND;
const NOISE: Metres = 0.01;
const DROPOUTS = 0.03;
const NEAREST: Metres = 0.02;
const FARTHEST: Metres = 12;

/** An LD06 on a twin's body: it turns clockwise, and each reading is taken from where the body then was. */
export class Lidar {
  private readings = 0;
  private readonly firstDegrees: number;
  private readonly firstTimestampMs: number;

  constructor(
    private readonly world: World,
    private readonly body: Body,
    private readonly mount: Pose,
    private readonly random: Random,
  ) {
    this.firstDegrees = random.between(0, 360);
    this.firstTimestampMs = random.between(0, LD06_CLOCK_WRAP_MS);
  }

  /** The bytes of the packets completed by `age`, the time since power-on at which the body now stands. */
  sweepUntil(age: Seconds): Uint8Array {
    const packets: Ld06Packet[] = [];
    while ((this.readings + LD06_READINGS - 1) / READINGS_PER_SECOND <= age)
      packets.push(this.nextPacket(age));
    return encodeLd06(packets);
  }

  private nextPacket(age: Seconds): Ld06Packet {
    const { body, random } = this;
    const startTime = this.readings / READINGS_PER_SECOND;
    const startDegrees = (this.firstDegrees + this.readings * DEGREES_PER_READING) % 360;
    this.readings += LD06_READINGS;

    // Within one packet, under 3 ms, the body's turn matters and its travel does not.
    const sensor = compose(advance(body.pose, scaleArc(body.velocity, startTime - age)), this.mount);
    const step = body.velocity.turn / READINGS_PER_SECOND - DEGREES_PER_READING * DEGREE;
    const [stepCos, stepSin] = [Math.cos(step), Math.sin(step)];
    let dx = Math.cos(sensor.heading - startDegrees * DEGREE);
    let dy = Math.sin(sensor.heading - startDegrees * DEGREE);
    const millimetres: number[] = [];
    for (let reading = 0; reading < LD06_READINGS; reading++) {
      const range = this.world.cast(body, sensor.x, sensor.y, dx, dy) + NOISE * random.normal();
      const returned = random.next() >= DROPOUTS && range >= NEAREST && range <= FARTHEST;
      millimetres.push(returned ? Math.round(range * 1000) : 0);
      const turnedX = dx * stepCos - dy * stepSin;
      dy = dx * stepSin + dy * stepCos;
      dx = turnedX;
    }

    const endTime = (this.readings - 1) / READINGS_PER_SECOND;
    return {
      degreesPerSecond: DEGREES_PER_SECOND,
      startDegrees,
      endDegrees: (startDegrees + (LD06_READINGS - 1) * DEGREES_PER_READING) % 360,
      timestampMs: Math.floor(this.firstTimestampMs + endTime * 1000) % LD06_CLOCK_WRAP_MS,
      millimetres,
    };
  }
}
