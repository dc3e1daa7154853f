import {
  exhaustMap,
  filter,
  firstValueFrom,
  map,
  merge,
  NEVER,
  Observable,
  type Subscription,
  timer,
} from 'rxjs';
import type { Bridge } from '../bridge/bridge.js';
import type { RobotController } from '../bridge/robot-controller.js';
import type { Rig } from '../config/rig.js';
import { openInBrowser } from '../core/browser.js';
import { type Clock, every } from '../core/clock.js';
import { HardwareError, Interrupted } from '../core/errors.js';
import { ORIGIN } from '../core/geometry.js';
import { onAbort } from '../core/on-abort.js';
import { mean } from '../core/statistics.js';
import type { Seconds } from '../core/units.js';
import type { Walls } from '../core/walls.js';
import type { CameraPage } from '../vision/camera-page.js';
import { isBlocking } from '../vision/findings.js';
import { markerLayoutOf } from '../vision/rig-layout.js';

/** The time allowed for a person to open the page, allow the camera and aim it. */
const PAGE_TIMEOUT: Seconds = 90;
/** With `tolerant`, how long after the first picture to wait for the camera to calibrate itself. */
const CALIBRATION_TIMEOUT: Seconds = 5;

export interface CameraOptions {
  /**
   * Called with the URL of the camera's page when it has to be opened. By default the URL is printed and opened in a
   * browser.
   */
  readonly onCameraPage?: (url: string) => void;
  readonly signal?: AbortSignal;
  /** Whether to go on if the camera does not calibrate itself. */
  readonly tolerant?: boolean;
}

/** One page serves every session of the process, so that a person opens it once. It ends with the process. */
let opening: Promise<CameraPage> | undefined;

/**
 * Opens the page of a rig's camera, and waits until it sends poses. Undefined for twins, and for a tracker on a link.
 */
export async function cameraOf(rig: Rig, options: CameraOptions): Promise<CameraPage | undefined> {
  const layout = markerLayoutOf(rig);
  if (!layout || rig.tracker?.link) return undefined;
  opening ??= import('../vision/camera-page.js').then(({ CameraPage }) =>
    CameraPage.open({ background: true }),
  );
  const page = await opening;
  page.setLayout(layout);
  if (!page.isOpen) (options.onCameraPage ?? announce)(page.url);
  const outcome = await firstValueFrom(outcomes(page, options));
  if (outcome === 'interrupted') throw new Interrupted();
  if (outcome === 'ready' || options.tolerant) return page;
  const why = page.findings.filter(isBlocking).map(({ message }) => message);
  throw new HardwareError(`The camera gave no poses in ${PAGE_TIMEOUT} s. ${why.join(' ')}`);
}

function announce(url: string): void {
  console.error(`Camera: ${url}\nOpen this link, and keep its window in sight. The run waits for it.`);
  openInBrowser(url);
}

function outcomes(page: CameraPage, { signal, tolerant }: CameraOptions): Observable<string> {
  const late = (wait: Seconds): Observable<string> => timer(1000 * wait).pipe(map(() => 'late'));
  return merge(
    page.reports$.pipe(
      filter(({ fit }) => fit !== undefined),
      map(() => 'ready'),
    ),
    late(PAGE_TIMEOUT),
    tolerant ? page.reports$.pipe(exhaustMap(() => late(CALIBRATION_TIMEOUT))) : NEVER,
    new Observable<string>((subscriber) => onAbort(signal, () => subscriber.next('interrupted'))),
  );
}

/** The camera's latency, from exposure to the browser, once the estimator has measured it. */
export function cameraDelayOf({ estimator }: RobotController, { tracker }: Rig): Seconds | undefined {
  const learnt = estimator.tracker?.delay;
  return tracker && learnt !== undefined ? tracker.delay + learnt : undefined;
}

/** Shows the robots' walls on the camera's page and, until unsubscribed, the latency that the robots measure. */
export function showOnCamera(
  page: CameraPage,
  { controllers }: Bridge,
  rig: Rig,
  walls: Walls | undefined,
  clock: Clock,
): Subscription {
  page.show({ room: walls?.seenFrom(rig.tracker?.origin ?? ORIGIN).faces ?? [], arena: [], bodies: [] });
  return every(clock, 1).subscribe(() => {
    // Robots that have yet to move have measured nothing.
    const moved = controllers.filter(({ estimator }) => estimator.tracker?.delay);
    if (moved.length > 0) page.show({ delay: mean(moved.flatMap((one) => cameraDelayOf(one, rig) ?? [])) });
  });
}
