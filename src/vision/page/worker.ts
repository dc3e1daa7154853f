// Finds the markers, off the page's own thread.
import type { OpenCv } from '../opencv.js';
import { fromRgba, type Picture } from '../picture.js';
import { VideoTracker } from '../tracker.js';
import type { Job, Seen } from './worker-messages.js';

declare function importScripts(url: string): void;
declare const cv: Promise<OpenCv>;

/** These begin with a plane of 8-bit luma. */
const PLANAR = /^(I4\d\dA?|NV12)$/;

importScripts('opencv.js');

let current: { epoch: string; tracker: VideoTracker } | undefined;

async function look({ frame, time, layout, epoch }: Job): Promise<Seen> {
  const picture = await pictureOf(frame).finally(() => frame.close());
  if (current?.epoch !== epoch) current = { epoch, tracker: new VideoTracker(await cv, layout) };
  const { calibration, ...view } = current.tracker.track(picture, time);
  if (!calibration) return view;
  const { model, ...fit } = calibration;
  return { ...view, calibration: { ...fit, parameters: model.parameters } };
}

/** A webcam's frames nearly always hold their greys as they are, and copying those is many times quicker than a canvas. */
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

self.onmessage = ({ data }: MessageEvent<Job>) => look(data).then((seen) => postMessage(seen), reportError);
