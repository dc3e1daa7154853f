import { map, type Subscription } from 'rxjs';
import type { Marker } from '../config/sensors.js';
import { type Clock, every } from '../core/clock.js';
import { compose, DEGREE, type Pose, relative, rounded, wrapAngle } from '../core/geometry.js';
import type { Link } from '../core/link.js';
import { Random } from '../core/random.js';
import type { Metres, Radians, Seconds } from '../core/units.js';
import type { SeenMarker } from '../plugins/sensor.js';
import { encodeTrackerFrame } from '../protocol/tracker.js';
import { delayLine, Radio, WIFI } from './latency.js';

const PERIOD: Seconds = 1 / 30;
const DELAY: Seconds = 0.04;
const JITTER: Seconds = 0.01;
const NOISE: Metres = 0.003;
const HEADING_NOISE: Radians = 2 * DEGREE;

export interface TwinTrackerSpec {
  /** The device's end. */
  readonly link: Link;
  /** The camera's frame, on the map. */
  readonly origin: Pose;
  readonly wifi: boolean;
  /** By default each marker is seen where it is, with noise. */
  readonly optics?: Optics;
}

/** A camera model: takes the markers' true poses in the tracker's frame, and returns the ones that it reports. */
export type Optics = (markers: readonly SeenMarker[], time: Seconds) => readonly SeenMarker[];

export interface MarkerInView {
  readonly marker: Marker;
  /** The pose of the robot that carries it. */
  readonly pose: Pose;
}

/** A camera over the twin's floor, which reports the markers in `view` until it is unsubscribed. */
export function runTracker(
  { link, origin, wifi, optics }: TwinTrackerSpec,
  view: () => readonly MarkerInView[],
  clock: Clock,
  seed: number,
): Subscription {
  const random = new Random(seed, 'tracker');
  const epoch = random.between(0, 1000);
  const noisy = ({ id, x, y, heading }: SeenMarker): SeenMarker => ({
    id,
    x: rounded(x + NOISE * random.normal(), 4),
    y: rounded(y + NOISE * random.normal(), 4),
    heading: rounded(wrapAngle(heading + HEADING_NOISE * random.normal()), 4),
  });
  const picture = (now: Seconds): Uint8Array => {
    const truth = view().map(({ marker, pose }) => {
      const { x, y, heading } = relative(origin, compose(pose, marker.mount));
      return { id: marker.id, x, y, heading };
    });
    return encodeTrackerFrame({
      time: rounded(epoch + now, 4),
      markers: optics?.(truth, now) ?? truth.map(noisy),
    });
  };
  const latency = wifi ? { ...WIFI, min: DELAY + WIFI.min } : { min: DELAY, jitter: JITTER, stalls: false };
  const radio = new Radio(clock.now(), new Random(seed, 'tracker radio'));
  return every(clock, PERIOD)
    .pipe(map(picture), delayLine(clock, latency, new Random(seed, 'tracker delay'), radio))
    .subscribe((message) => link.send(message));
}
