import { type RangeSensor, rangeNoise } from '../config/sensors.js';
import { compose } from '../core/geometry.js';
import type { Random } from '../core/random.js';
import type { Metres, Radians } from '../core/units.js';
import { newFan } from '../core/walls.js';
import type { Body } from './body.js';
import type { World } from './world.js';

/** Sound that meets a smooth wall more obliquely than this glances off it. */
const MAX_INCIDENCE: Radians = 0.7;
const RAYS_IN_CONE = 9;
const DROPOUT_RATE = 0.03;
/** The share of readings that are random, through another sensor's ping or a spike on an analogue line. */
const OUTLIER_RATE = 0.01;
/** The speed of sound follows the room's temperature, and no two infrared sensors have the same curve. */
const SCALE_ERROR = { ultrasonic: 0.01, infrared: 0.02 };
/** For finding a surface's slope by a finite difference. */
const ANGLE_STEP: Radians = 1e-5;

/** An ultrasonic or infrared sensor on a twin's body. */
export class RangeFinder {
  private readonly scale: number;
  private readonly ray = newFan(1);

  constructor(
    private readonly world: World,
    private readonly body: Body,
    private readonly sensor: RangeSensor,
    private readonly random: Random,
  ) {
    this.scale = 1 + random.between(-1, 1) * SCALE_ERROR[sensor.kind];
  }

  /** Zero when nothing comes back. */
  read(): Metres {
    const { sensor, random } = this;
    const chance = random.next();
    if (chance < DROPOUT_RATE) return 0;
    if (chance < DROPOUT_RATE + OUTLIER_RATE) return random.between(sensor.nearest, sensor.farthest);
    const range = sensor.kind === 'ultrasonic' ? this.echo() : this.reflection();
    if (range > sensor.farthest) return 0;
    return Math.max(sensor.nearest, range * this.scale + rangeNoise(sensor, range) * random.normal());
  }

  /** The nearest thing in the cone that faces the sensor well enough. */
  private echo(): Metres {
    let nearest = Infinity;
    for (let ray = 0; ray < RAYS_IN_CONE; ray++) {
      const angle = this.sensor.beam * (ray / (RAYS_IN_CONE - 1) - 0.5);
      const range = this.cast(angle);
      if (range >= nearest) continue;
      const slope = Math.abs(this.cast(angle + ANGLE_STEP) - range) / (range * ANGLE_STEP);
      if (slope < Math.tan(MAX_INCIDENCE)) nearest = range;
    }
    return nearest;
  }

  /** Below its minimum range an infrared sensor's voltage falls again, so a near wall reads as a far one. */
  private reflection(): Metres {
    const { nearest } = this.sensor;
    const range = this.cast(0);
    return range < nearest ? (nearest * nearest) / range : range;
  }

  private cast(angle: Radians): Metres {
    const pose = compose(this.body.pose, this.sensor.mount);
    this.ray.dx[0] = Math.cos(pose.heading + angle);
    this.ray.dy[0] = Math.sin(pose.heading + angle);
    this.world.cast(this.body, pose, this.ray);
    return this.ray.ranges[0];
  }
}
