import { ORIGIN, type Pose, wrapAngle } from '../core/geometry.js';
import { advance, arcOf, bySide, type Side, type Wheels } from '../core/kinematics.js';
import type { WheelSample } from '../core/robot.js';
import type { Duty, Metres, MetresPerSecond, Seconds } from '../core/units.js';
import type { RobotModel } from '../rig/model.js';

/** Long enough to place the oldest reading of the slowest sweep. */
const MEMORY: Seconds = 1;
/** With no encoders, a duty is not believed to have lasted through a longer silence than the watchdog's. */
const LONGEST_GUESS: Seconds = 0.25;

interface Stamp {
  readonly time: Seconds;
  readonly pose: Pose;
}

/** Dead reckoning from the wheels. It drifts but never jumps: map corrections are kept apart from it. */
export class Odometry {
  /** Each wheel's travel since the first sample. */
  travel: Wheels<Metres> = { left: 0, right: 0 };
  private readonly trail: Stamp[] = [];
  private previous: WheelSample | undefined;
  private readonly modelledSpeed: Record<Side, MetresPerSecond> = { left: 0, right: 0 };

  constructor(private readonly model: RobotModel) {}

  get latest(): Stamp {
    return this.trail[this.trail.length - 1] ?? { time: -Infinity, pose: ORIGIN };
  }

  add(sample: WheelSample): void {
    const previous = this.previous ?? sample;
    const rolled = bySide((side) =>
      sample.travel && previous.travel
        ? sample.travel[side] - previous.travel[side]
        : this.modelledTravel(side, sample, Math.min(LONGEST_GUESS, sample.time - previous.time)),
    );
    this.previous = sample;
    this.travel = bySide((side) => this.travel[side] + rolled[side]);
    this.trail.push({ time: sample.time, pose: advance(this.latest.pose, arcOf(rolled, this.model.track)) });
    while (this.trail[0].time < sample.time - MEMORY) this.trail.shift();
  }

  /** Between samples the pose is interpolated; outside them it is the nearest one. */
  poseAt(time: Seconds): Pose {
    let index = this.trail.length - 1;
    if (index < 0 || time >= this.trail[index].time) return this.latest.pose;
    while (index > 0 && this.trail[index - 1].time > time) index--;
    if (index === 0) return this.trail[0].pose;
    const { pose: from, time: start } = this.trail[index - 1];
    const { pose: to, time: end } = this.trail[index];
    const share = (time - start) / (end - start);
    return {
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
      heading: from.heading + share * wrapAngle(to.heading - from.heading),
    };
  }

  /** With no encoders, what the motor's curve and lag make of the duty that the board reports. */
  private modelledTravel(side: Side, { duty, battery }: WheelSample, duration: Seconds): Metres {
    const { reference } = this.model.battery;
    const { lag } = this.model.motors[side];
    const steady = this.steadySpeed(side, (duty[side] * (battery ?? reference)) / reference);
    const excess = this.modelledSpeed[side] - steady;
    const decay = Math.exp(-duration / lag);
    this.modelledSpeed[side] = steady + excess * decay;
    return steady * duration + excess * lag * (1 - decay);
  }

  private steadySpeed(side: Side, duty: Duty): MetresPerSecond {
    const curve = this.model.motors[side][duty < 0 ? 'backward' : 'forward'];
    const size = Math.abs(duty);
    if (size <= curve[0].duty) return 0;
    let upper = 1;
    while (upper < curve.length - 1 && curve[upper].duty < size) upper++;
    const [low, high] = [curve[upper - 1], curve[upper]];
    const spin = low.speed + ((high.speed - low.speed) * (size - low.duty)) / (high.duty - low.duty);
    return (Math.sign(duty) * spin * this.model.wheelDiameter[side]) / 2;
  }
}
