import { throttleTime } from 'rxjs';
import { DEFAULT_FAMILY, type MarkerFamily } from '../config/camera.js';
import type { Rig } from '../config/rig.js';
import { compose, ORIGIN, type Pose, relative, rounded } from '../core/geometry.js';
import { onAbort } from '../core/on-abort.js';
import { adviceOn } from '../vision/advice.js';
import { CameraPage } from '../vision/camera-page.js';
import { MarkerDetector } from '../vision/detector.js';
import type { Finding, Fit } from '../vision/findings.js';
import { loadOpenCv } from '../vision/load-opencv.js';
import { readPicture } from '../vision/read-picture.js';
import { requireLayout } from '../vision/rig-layout.js';
import { type View, viewOf } from '../vision/tracker.js';

const REPORT_PERIOD_MS = 200;

/** What the camera measures on the floor. */
export interface FloorReport {
  /** The pose of the point between each robot's wheels, in the floor markers' frame. */
  readonly robots: readonly (Pose & { readonly id: string })[];
  readonly fit?: Fit;
  readonly findings: readonly Finding[];
}

export interface ImageReport extends FloorReport {
  readonly markers: readonly { readonly id: number; readonly corners: readonly (readonly number[])[] }[];
}

/** The markers in a picture file, and with a rig its robots too. */
export async function detectInImage(
  path: string,
  family: MarkerFamily | undefined,
  rig?: Rig,
): Promise<ImageReport> {
  const layout = rig && requireLayout(rig);
  const picture = readPicture(path);
  const detector = new MarkerDetector(await loadOpenCv(), family ?? layout?.camera.family ?? DEFAULT_FAMILY);
  const markersAlone = (): View => {
    const markers = detector.search(picture);
    return { markers, poses: [], findings: adviceOn(picture, markers, detector.cells) };
  };
  const { markers, poses, calibration, findings } = layout
    ? viewOf(picture, detector, layout)
    : markersAlone();
  return {
    markers: markers.map(({ id, corners }) => ({
      id,
      corners: corners.map(({ x, y }) => [rounded(x, 2), rounded(y, 2)]),
    })),
    robots: rig ? robotsOf(poses, rig) : [],
    fit: calibration && { markers: calibration.ids.length, error: calibration.error },
    findings,
  };
}

export interface WatchOptions {
  readonly port?: number;
  readonly signal: AbortSignal;
  readonly onReady: (url: string) => void;
  readonly onReport: (report: FloorReport) => void;
}

/** Serves the camera's page, and connects no robot, until `signal` aborts. */
export async function watchFloor(rig: Rig, { port, signal, onReady, onReport }: WatchOptions): Promise<void> {
  const layout = requireLayout(rig);
  const page = await CameraPage.open({ port });
  page.setLayout(layout);
  onReady(page.url);
  const reporting = page.reports$
    .pipe(throttleTime(REPORT_PERIOD_MS))
    .subscribe(({ poses, fit, findings }) => onReport({ robots: robotsOf(poses, rig), fit, findings }));
  await new Promise<void>((resolve) => onAbort(signal, resolve));
  reporting.unsubscribe();
  await page.close();
}

function robotsOf(poses: View['poses'], { robots }: Rig): FloorReport['robots'] {
  return robots.flatMap(({ id, model: { marker } }) => {
    const seen = poses.find((pose) => String(pose.id) === marker?.id);
    if (!seen || !marker) return [];
    const { x, y, heading } = compose(seen, relative(marker.mount, ORIGIN));
    return { id, x: rounded(x, 4), y: rounded(y, 4), heading: rounded(heading, 4) };
  });
}
