import { defer, distinct, filter, type MonoTypeOperatorFunction, map, mergeMap, of, Subject } from 'rxjs';
import type { Tracker } from '../config/sensors.js';
import type { Clock } from '../core/clock.js';
import type { Sample, WheelSample } from '../core/robot.js';
import type { Metres, Seconds } from '../core/units.js';
import type { CameraPage } from '../vision/camera-page.js';
import { DeviceClock } from './device-clock.js';
import { byId, NEVER, type Picture, type PoseSource, posesIn } from './pose-source.js';

/** A robot has surely moved once a wheel has rolled this far or, with no encoders, been driven for this long. */
const MOVED: { readonly travel: Metres; readonly driven: Seconds } = { travel: 0.008, driven: 0.15 };

/** The poses that a camera's page sends. `warn` hears once of each thing that the page finds wrong. */
export function connectCamera(
  page: Pick<CameraPage, 'reports$' | 'findings$'>,
  clock: Clock,
  tracker: Tracker,
  warn?: (message: string) => void,
): PoseSource {
  const pageClock = new DeviceClock({ wrap: NEVER, linkDelay: tracker.delay });
  const pictures$ = new Subject<Picture>();
  const listening = page.reports$
    .pipe(
      map(({ time, age, repeated, poses }) => ({
        time: pageClock.hostTime(time + age, clock.now()) - age,
        repeated,
        poses: byId({ markers: poses }),
      })),
    )
    .subscribe(pictures$);
  listening.add(
    page.findings$
      .pipe(
        mergeMap((findings) => findings),
        // The figures in a message change from picture to picture.
        distinct(({ message }) => message.replace(/-?\d+ mm/g, '')),
      )
      .subscribe(({ message }) => warn?.(message)),
  );
  return {
    posesOf: (marker) => posesIn(pictures$, marker, tracker),
    problem$: of(undefined),
    close() {
      listening.unsubscribe();
      pictures$.complete();
    },
  };
}

/**
 * Takes one robot's samples. A picture that is the last one again is true for as long as the robot stands, and
 * a camera that compresses a still scene sends such. Once the robot has moved, it is a frozen one.
 */
export function withoutFrozenPictures(): MonoTypeOperatorFunction<Sample> {
  return (sample$) =>
    defer(() => {
      let [atChange, latest]: (WheelSample | undefined)[] = [];
      let [changedAt, driven]: Seconds[] = [-Infinity, 0];
      const hasMoved = (): boolean => {
        const [from, to] = [atChange?.travel, latest?.travel];
        if (!from || !to) return driven > MOVED.driven;
        return Math.max(Math.abs(to.left - from.left), Math.abs(to.right - from.right)) > MOVED.travel;
      };
      return sample$.pipe(
        filter((sample) => {
          if (sample.kind === 'wheels') {
            if (latest && (sample.duty.left || sample.duty.right)) driven += sample.time - latest.time;
            // Reports can come later than the picture that shows their motion.
            if (!atChange || sample.time <= changedAt) [atChange, driven] = [sample, 0];
            latest = sample;
          } else if (sample.kind === 'pose') {
            if (sample.repeated) return !hasMoved();
            [atChange, changedAt, driven] = [latest, sample.time, 0];
          }
          return true;
        }),
      );
    });
}
