import { type RangeSensor, rangeNoise } from '../../config/sensors.js';
import { clamp, compose, distance, type Point, type Pose } from '../../core/geometry.js';
import type { RangeSample } from '../../core/robot.js';
import type { Metres, Seconds } from '../../core/units.js';
import { MAP_STD_DEV, MAP_TOLERANCE } from '../map-error.js';
import { type ClassifiedScan, EMPTY_SCAN } from './classified-scan.js';
import { headingStdDev, type Measurement, type PoseWithCovariance, positionStdDev } from './ekf.js';
import { apply, dot, outer, type Vector } from './matrix.js';
import type { MeasurementUpdate, UpdateContext } from './measurement-update.js';
import { PendingSamples } from './pending-samples.js';
import { expectedEchoes } from './range-model.js';

/** Mahalanobis gate, in standard deviations: a reading outside it is not from that wall. */
const GATE = 3;
/** A relative bias that all readings share, from the speed of sound or a sensor's own curve. */
const SCALE_ERROR = 0.01;
/** Each reading's weight in `mismatchRate`. */
const MISMATCH_GAIN = 0.04;
/** Hysteresis thresholds on `mismatchRate`. */
const LOST_ABOVE = 0.7;
const FOUND_BELOW = 0.4;
/** A sensor has seen an obstacle when this many readings in a row fall short of the map. */
const READINGS_TO_CONFIRM = 3;
const MAX_AGE: Seconds = 0.25;

interface Return {
  readonly time: Seconds;
  /** At the measured range: towards the wall that explains it, or else along the middle of the beam. */
  readonly point: Point;
  /** Whether a wall or the previous reading confirms it. */
  readonly credible: boolean;
  /** How many readings in a row have fallen short of the map at about this point. */
  readonly shortReadings: number;
}

/** Corrects the pose by single readings of fixed range sensors, and notes what they see. */
export class RangeUpdate implements MeasurementUpdate {
  lastMeasuredAt: Seconds = -Infinity;
  isConsistent = true;
  private readonly pending = new PendingSamples<RangeSample>();
  private readonly seen: (Return | undefined)[] = [];
  private readonly previous: (RangeSample | undefined)[] = [];
  /** The share of readings that match no wall, as a moving average. */
  private mismatchRate = 0;

  constructor(
    private readonly sensors: readonly RangeSensor[],
    private readonly context: UpdateContext,
  ) {}

  get scan(): ClassifiedScan {
    const fresh = this.seen.filter(
      (seen): seen is Return => seen !== undefined && seen.time > this.lastMeasuredAt - MAX_AGE,
    );
    if (fresh.length === 0) return EMPTY_SCAN;
    return {
      time: this.lastMeasuredAt,
      contours: fresh.flatMap(({ credible, point }) => (credible ? [[point.x, point.y]] : [])),
      unmapped: fresh
        .filter(({ shortReadings }) => shortReadings >= READINGS_TO_CONFIRM)
        .map(({ point }) => point),
    };
  }

  add(sample: RangeSample): void {
    if (sample.sensor in this.sensors) this.pending.add(sample);
  }

  applyUntil(now: Seconds): void {
    for (let sample = this.pending.takeBy(now); sample; sample = this.pending.takeBy(now)) {
      if (this.context.filter.covers(sample.time)) this.use(sample);
    }
  }

  private use(sample: RangeSample): void {
    const { time, sensor: index, range } = sample;
    const { filter, surfaces, masks } = this.context;
    const sensor = this.sensors[index];
    this.lastMeasuredAt = Math.max(this.lastMeasuredAt, time);
    if (!(range > sensor.nearest && range < sensor.farthest)) return;
    const repeated = repeats(sample, this.previous[index], surfaces.reach);
    this.previous[index] = sample;
    const prior = filter.at(time);
    const from = compose(prior.pose, sensor.mount);
    const end = compose(from, { x: range, y: 0, heading: 0 });
    // An echo from another robot can pass for a wall's, so drop any reading that could be one.
    const margin = (range * sensor.beam) / 2 + gateAt(range, prior);
    if (masks().some((mask) => distance(end, mask) < mask.radius + margin)) return;
    const ahead = surfaces.walls.cast(from.x, from.y, Math.cos(from.heading), Math.sin(from.heading));
    // Too near a wall, an infrared sensor reads far.
    if (sensor.kind === 'infrared' && ahead < sensor.nearest + positionStdDev(prior)) return;

    const match = this.associate(prior, from, sensor, range);
    // A stray ping would pass the gate of an uncertain prior, and be taken for an accurate fix. So a reading must
    // repeat.
    const { pose } = match?.unique && repeated ? filter.apply(time, match.measurement, prior) : prior;
    this.mismatchRate += MISMATCH_GAIN * (Number(!match) - this.mismatchRate);
    this.isConsistent = this.mismatchRate < (this.isConsistent ? LOST_ABOVE : FOUND_BELOW);

    const before = this.seen[index];
    const again = before && distance(before.point, end) < surfaces.reach ? before.shortReadings : 0;
    const shortReadings = !match && range < ahead - MAP_TOLERANCE ? again + 1 : 0;
    const point = match ? towards(compose(pose, sensor.mount), match.point, range) : end;
    if (match || repeated || shortReadings > 0)
      this.seen[index] = { time, point, shortReadings, credible: repeated || match !== undefined };
  }

  /** Nearest-neighbour data association. A match is `unique` if no wall that faces another way is in the gate too. */
  private associate(
    prior: PoseWithCovariance,
    from: Pose,
    sensor: RangeSensor,
    range: Metres,
  ): { measurement: Measurement; point: Point; unique: boolean } | undefined {
    const { surfaces, quantisation } = this.context;
    const noise = rangeNoise(sensor, range) ** 2;
    const [armX, armY] = [from.x - prior.pose.x, from.y - prior.pose.y];
    // The search covers the whole gate. Cut short on the far side, it would bias the pose.
    const beyond = surfaces.reach + gateAt(range, prior);
    const fitting = expectedEchoes(surfaces.walls, from, sensor.beam, range + beyond)
      .map(({ range: expected, point, slope: [x, y, turn] }) => {
        const slope: Vector = [x, y, turn + y * armX - x * armY];
        const residual = expected - range;
        const predicted = dot(slope, apply(prior.covariance, slope));
        const bias = (SCALE_ERROR * range) ** 2 + MAP_STD_DEV ** 2 + dot(slope, apply(quantisation, slope));
        const sigmas = Math.abs(residual) / Math.sqrt(predicted + bias + noise);
        return { point, slope, residual, predicted, bias, sigmas };
      })
      .filter(({ sigmas }) => sigmas < GATE)
      .sort((a, b) => a.sigmas - b.sigmas);
    if (fitting.length === 0) return undefined;
    const [{ point, slope, residual, predicted, bias, sigmas }] = fitting;
    const unique = fitting.every((other) => isParallel(other.slope, slope));
    // Robust weighting: the less well a reading fits, the likelier it is to have come from something else.
    const robust = 1 / ((noise + bias) * (1 + sigmas ** 2 / 2));
    // A variance floor. Readings share their bias, so no number of them may take the variance below it.
    const scale = Math.sqrt(clamp(1 / bias - 1 / predicted, 0, robust));
    const scaled: Vector = [slope[0] * scale, slope[1] * scale, slope[2] * scale];
    const scaledResidual = residual * scale;
    const gradient: Vector = [
      scaled[0] * scaledResidual,
      scaled[1] * scaledResidual,
      scaled[2] * scaledResidual,
    ];
    return { measurement: { at: prior.pose, information: outer(scaled), gradient }, point, unique };
  }
}

/** How far the pose's uncertainty may move the end of a reading. */
function gateAt(range: Metres, prior: PoseWithCovariance): Metres {
  return GATE * (positionStdDev(prior) + range * headingStdDev(prior));
}

function repeats({ time, range }: RangeSample, before: RangeSample | undefined, within: Metres): boolean {
  return before !== undefined && time - before.time < MAX_AGE && Math.abs(range - before.range) < within;
}

function towards(from: Point, to: Point, range: Metres): Point {
  const share = range / distance(from, to);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

function isParallel(a: Vector, b: Vector): boolean {
  return a[0] * b[0] + a[1] * b[1] > 0.9 * Math.hypot(a[0], a[1]) * Math.hypot(b[0], b[1]);
}
