// Finds the markers, off the page's own thread.
import type { OpenCv } from '../opencv.js';
import { fromRgba, type Picture } from '../picture.js';
import { VideoTracker } from '../tracker.js';
import type { DetectionJob, DetectionResult } from './worker-messages.js';

declare function importScripts(url: string): void;
declare const cv: Promise<OpenCv>;

/** These begin with a plane of 8-bit luma. */
const PLANAR = /^(I4\d\dA?|NV12)$/;

importScripts('opencv.js');

let current: { epoch: string; tracker: VideoTracker } | undefined;

async function detect({ frame, time, layout, epoch }: DetectionJob): Promise<DetectionResult> {
  const picture = await pictureOf(frame).finally(() => frame.close());
  if (current?.epoch !== epoch) current = { epoch, tracker: new VideoTracker(await cv, layout) };
  const { calibration, ...view } = current.tracker.track(picture, time);
  if (!calibration) return view;
  const { model, ...fit } = calibration;
  return { ...view, calibration: { ...fit, parameters: model.parameters } };
}

/** Nearly every webcam's frames have a luma plane, and copying it is many times quicker than drawing on a canvas. */
async function pictureOf(frame: VideoFrame): Promise<Picture> {
  const { displayWidth: width, displayHeight: height, visibleRect, format } = frame;
  if (PLANAR.test(format ?? '') && visibleRect?.width === width && visibleRect.height === height) {
    const planes = new Uint8Array(frame.allocationSize());
    await frame.copyTo(planes);
    return { width, height, greys: planes.subarray(0, width * height) };
  }
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('this browser has no canvas for a worker');
  context.drawImage(frame, 0, 0);
  return fromRgba(context.getImageData(0, 0, width, height));
}

self.onmessage = ({ data }: MessageEvent<DetectionJob>) =>
  detect(data).then((seen) => postMessage(seen), reportError);
