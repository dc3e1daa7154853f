import { defer, distinct, filter, type MonoTypeOperatorFunction, map, mergeMap, of, Subject } from 'rxjs';
import type { Tracker } from '../config/sensors.js';
import type { Clock } from '../core/clock.js';
import type { Sample, WheelSample } from '../core/robot.js';
import { isDriven } from '../core/robot.js';
import type { Metres, Seconds } from '../core/units.js';
import type { CameraPage } from '../vision/camera-page.js';
import { DeviceClock } from './device-clock.js';
import { byId, NO_WRAP, type Picture, type PoseSource, posesIn } from './pose-source.js';

/** A robot has certainly moved once a wheel has rolled this far or, with no encoders, has been driven for this long. */
const MOVED: { readonly travel: Metres; readonly driven: Seconds } = { travel: 0.008, driven: 0.15 };

/** The poses that the camera's page sends. `warn` is called once for each problem that the page finds. */
export function connectCamera(
  page: Pick<CameraPage, 'reports$' | 'findings$'>,
  clock: Clock,
  tracker: Tracker,
  warn?: (message: string) => void,
): PoseSource {
  const pageClock = new DeviceClock({ wrap: NO_WRAP, linkDelay: tracker.delay });
  const pictures$ = new Subject<Picture>();
  const subscription = page.reports$
    .pipe(
      map(({ time, age, repeated, poses }) => ({
        time: pageClock.hostTime(time + age, clock.now()) - age,
        repeated,
        poses: byId({ markers: poses }),
      })),
    )
    .subscribe(pictures$);
  subscription.add(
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
      subscription.unsubscribe();
      pictures$.complete();
    },
  };
}

/**
 * Drops poses from a frozen camera, from one robot's samples. An identical picture is valid while the robot stands
 * still, since compression produces those from a still scene. Once the robot has moved, it means that the camera has
 * frozen.
 */
export function withoutFrozenPictures(): MonoTypeOperatorFunction<Sample> {
  return (sample$) =>
    defer(() => {
      let [wheelsAtLastChange, latest]: (WheelSample | undefined)[] = [];
      let [changedAt, driven]: Seconds[] = [-Infinity, 0];
      const hasMoved = (): boolean => {
        const [from, to] = [wheelsAtLastChange?.travel, latest?.travel];
        if (!from || !to) return driven > MOVED.driven;
        return Math.max(Math.abs(to.left - from.left), Math.abs(to.right - from.right)) > MOVED.travel;
      };
      return sample$.pipe(
        filter((sample) => {
          if (sample.kind === 'wheels') {
            if (latest && isDriven(sample)) driven += sample.time - latest.time;
            // Reports can come later than the picture that shows their motion.
            if (!wheelsAtLastChange || sample.time <= changedAt) [wheelsAtLastChange, driven] = [sample, 0];
            latest = sample;
          } else if (sample.kind === 'pose') {
            if (sample.repeated) return !hasMoved();
            [wheelsAtLastChange, changedAt, driven] = [latest, sample.time, 0];
          }
          return true;
        }),
      );
    });
}
