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

/** A tracker's clock does not wrap. This is far longer than any run, and keeps microseconds exact. */
export const NEVER: Seconds = 2 ** 24;
/** A sensor may quote each bad message in its reason. */
const MOST_WARNINGS = 10;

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

/** `warn` hears of each kind of bad message once. */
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
  const trackerClock = new DeviceClock({ wrap: NEVER, linkDelay: tracker.delay });
  const told = new Set<string>();
  let previous: Seconds | undefined;

  function ignore(reason: string): void {
    if (told.has(reason) || told.size >= MOST_WARNINGS) return;
    told.add(reason);
    warn(
      `A message of the tracker${link ? ` on ${link.name}` : ''} is ignored: ${printable(String(reason))}.`,
    );
  }

  function report(reported: TrackerFrame): void {
    const frame = checkFrame({ ...reported });
    if ('problem' in frame) ignore(frame.problem);
    // A frozen camera repeats its last picture, which must not pass for news.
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

/** Of two markers with one id, neither can be trusted. */
export function byId({ markers }: TrackerFrame): Picture['poses'] {
  const poses = new Map<string, Pose | undefined>();
  for (const marker of markers) {
    const id = String(marker.id);
    poses.set(id, poses.has(id) ? undefined : marker);
  }
  return poses;
}

/** For a sensor that finds its own way to its device, and so is given no link. */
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
