import { filter, map, type Observable, Subject } from 'rxjs';
import type { Marker, Tracker } from '../config/sensors.js';
import type { Clock } from '../core/clock.js';
import { InputError } from '../core/errors.js';
import { compose, ORIGIN, type Pose, relative } from '../core/geometry.js';
import type { Link } from '../core/link.js';
import type { PoseSample } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import { printable } from '../files/user-file.js';
import type { Options, Port } from '../plugins/device.js';
import type { PoseSensor, TrackerFrame } from '../plugins/sensor.js';
import { checkFrame } from '../protocol/tracker.js';
import { DeviceClock } from './device-clock.js';
import { Guard } from './guard.js';
import { LinkPort } from './port.js';

/**
 * The wrap period for a clock that does not wrap. It is far longer than any run, and small enough to keep microseconds
 * exact.
 */
export const NO_WRAP: Seconds = 2 ** 24;
/** Warnings are capped, since a sensor may give a different reason for each bad message. */
const MAX_WARNINGS = 10;

export interface Picture {
  readonly time: Seconds;
  readonly repeated?: boolean;
  readonly poses: ReadonlyMap<string, Pose | undefined>;
}

/** A rig's pose sensor, connected. */
export interface PoseSource {
  /** Where the robot that wears this marker is, on the map and on the host's clock. */
  posesOf(marker: Marker): Observable<PoseSample>;
  /** Starts with undefined, and says why if the sensor fails for good. */
  readonly problem$: Observable<string | undefined>;
  close(): void;
}

/** Connects a pose sensor. `warn` is called once for each kind of bad message. */
export async function connectSensor(
  { plugin, options }: { readonly plugin: PoseSensor; readonly options: Options },
  link: Link | undefined,
  clock: Clock,
  tracker: Tracker,
  warn: (message: string) => void = () => undefined,
): Promise<PoseSource> {
  const guard = new Guard(`the sensor "${plugin.name}"`);
  const port = link && new LinkPort(link, clock, guard);
  const closing = new AbortController();
  const pictures$ = new Subject<Picture>();
  const trackerClock = new DeviceClock({ wrap: NO_WRAP, linkDelay: tracker.delay });
  const warned = new Set<string>();
  let previous: Seconds | undefined;

  function ignore(reason: string): void {
    if (warned.has(reason) || warned.size >= MAX_WARNINGS) return;
    warned.add(reason);
    warn(
      `A message of the tracker${link ? ` on ${link.name}` : ''} is ignored: ${printable(String(reason))}.`,
    );
  }

  function report(reported: TrackerFrame): void {
    const frame = checkFrame({ ...reported });
    if ('problem' in frame) ignore(frame.problem);
    // A frozen camera repeats its last frame, which must not count as a new measurement.
    else if (frame.time === undefined || frame.time !== previous) {
      previous = frame.time;
      const now = clock.now();
      const time = frame.time === undefined ? now - tracker.delay : trackerClock.hostTime(frame.time, now);
      pictures$.next({ time, poses: byId(frame) });
    }
  }

  function close(): void {
    port?.close();
    pictures$.complete();
    closing.abort();
  }

  const context = { port: port ?? noPort(plugin.name), options, report, ignore, fail: guard.fail };
  await guard
    .start(() => plugin.connect({ ...context, signal: closing.signal }))
    .catch((error: unknown) => {
      close();
      throw error;
    });

  return { posesOf: (marker) => posesIn(pictures$, marker, tracker), problem$: guard.problem$, close };
}

export function posesIn(
  pictures$: Observable<Picture>,
  marker: Marker,
  tracker: Tracker,
): Observable<PoseSample> {
  const noise = { position: tracker.noise, heading: tracker.headingNoise };
  const centre = relative(marker.mount, ORIGIN);
  return pictures$.pipe(
    map(({ poses, time, repeated }): PoseSample | undefined => {
      const seen = poses.get(marker.id);
      if (!seen) return undefined;
      const pose = compose(compose(tracker.origin, seen), centre);
      return { kind: 'pose', time, pose, noise, repeated };
    }),
    filter(Boolean),
  );
}

/** The poses by marker id. If two markers have one id, neither is trusted. */
export function byId({ markers }: TrackerFrame): Picture['poses'] {
  const poses = new Map<string, Pose | undefined>();
  for (const marker of markers) {
    const id = String(marker.id);
    poses.set(id, poses.has(id) ? undefined : marker);
  }
  return poses;
}

/** The port of a sensor that was given no link, because it is expected to reach its device by itself. */
function noPort(sensor: string): Port {
  const refuse = (): never => {
    throw new InputError(`The sensor "${sensor}" reads a port. Give the rig file's tracker a "link".`);
  };
  return {
    name: sensor,
    send: refuse,
    onBytes: refuse,
    onLine: refuse,
    onReset: refuse,
    whyNoAnswer: refuse,
  };
}
