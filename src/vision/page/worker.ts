// Finds the markers, off the page's own thread.
import type { OpenCv } from '../opencv.js';
import { VideoTracker } from '../tracker.js';
import type { Job, Seen } from './worker-messages.js';

declare function importScripts(url: string): void;
declare const cv: Promise<OpenCv>;

importScripts('opencv.js');

let current: { epoch: string; tracker: VideoTracker; canvas: OffscreenCanvas } | undefined;

async function look({ frame, time, layout, epoch }: Job): Promise<Seen> {
  const { displayWidth: width, displayHeight: height } = frame;
  if (current?.epoch !== epoch)
    current = {
      epoch,
      tracker: new VideoTracker(await cv, layout),
      canvas: new OffscreenCanvas(width, height),
    };
  const context = current.canvas.getContext('2d', { willReadFrequently: true, alpha: false });
  if (!context) throw new Error('this browser has no canvas for a worker');
  context.drawImage(frame, 0, 0);
  frame.close();
  const { calibration, ...view } = current.tracker.track(context.getImageData(0, 0, width, height), time);
  if (!calibration) return view;
  const { model, ...fit } = calibration;
  return { ...view, calibration: { ...fit, parameters: model.parameters } };
}

self.onmessage = ({ data }: MessageEvent<Job>) => look(data).then((seen) => postMessage(seen), reportError);
