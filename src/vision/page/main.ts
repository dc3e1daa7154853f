// The camera's page. Pictures go to the worker one at a time, so none ever waits in a queue, and only poses leave.

import { byId } from '../../core/page/dom.js';
import { openSocket, sendJson } from '../../core/page/socket.js';
import { CameraModel } from '../camera-model.js';
import { CLOSED, type FromPage, type Overlay, type ToPage } from '../messages.js';
import { draw, type Scene } from './drawing.js';
import { showFindings, showStatus } from './panel.js';
import { Webcam } from './webcam.js';
import type { DetectionJob, DetectionResult } from './worker-messages.js';

/** The width of the overlay, and of the view that spectators get. */
const DRAWN_WIDTH = 1280;
const SHARED = { periodMs: 100, quality: 0.7 };
const STATUS_PERIOD_MS = 500;
const SILENT_MS = 2000;
const HIDDEN =
  "The camera's page is hidden, so it gets no pictures. Keep it in sight, in a window of its own.";
const SILENT = 'The camera sends no pictures. Check its cable, or reload the page.';
const ENDINGS: Readonly<Record<number, string>> = {
  [CLOSED.noToken]: 'This link is not that of the present run. Open the one that twinrig printed.',
  [CLOSED.replaced]: 'Another page has taken over the camera. Close this one.',
};

const video = byId<HTMLVideoElement>('video');
const canvas = byId<HTMLCanvasElement>('overlay');
const sharing = byId<HTMLInputElement>('share');
const socket = openSocket();
const webcam = new Webcam(video, byId<HTMLSelectElement>('cameras'), reportNoPicture);
let worker: Worker | undefined;
let layoutMessage: Extract<ToPage, { type: 'layout' }> | undefined;
let overlay: Overlay = { room: [], arena: [], bodies: [] };
/** When the browser got the newest picture, until the worker takes it. */
let waiting: number | undefined;
let isBusy = false;
let silenceTimer: number | undefined;
let status = { at: 0, pictures: 0 };
let sharedAt = 0;

function send(message: FromPage): void {
  sendJson(socket, message);
}

function reportNoPicture(message: string): void {
  clearTimeout(silenceTimer);
  showFindings([{ kind: 'no picture', message }]);
  send({ type: 'blind', message });
}

function isActive(): boolean {
  return socket.readyState === WebSocket.OPEN && !document.hidden;
}

function onPicture(now: number, { captureTime }: VideoFrameCallbackMetadata): void {
  video.requestVideoFrameCallback(onPicture);
  if (!isActive()) return;
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(reportNoPicture, SILENT_MS, SILENT);
  waiting = captureTime ?? now;
  if (!isBusy) void readPictures();
}

async function readPictures(): Promise<void> {
  isBusy = true;
  try {
    while (waiting !== undefined) {
      const capturedAt = waiting;
      waiting = undefined;
      await read(capturedAt);
    }
  } finally {
    isBusy = false;
  }
}

async function read(capturedAt: number): Promise<void> {
  const frame = layoutMessage && isActive() ? currentFrame() : undefined;
  if (!layoutMessage || !frame) return;
  const { layout, layoutVersion } = layoutMessage;
  const size = { width: frame.displayWidth, height: frame.displayHeight };
  const time = (performance.timeOrigin + capturedAt) / 1000;
  const seen = await detectInWorker({
    frame,
    time,
    layout,
    epoch: [layoutVersion, webcam.id, size.width, size.height].join(),
  });
  if (!isActive()) return;
  const { calibration, markers, poses, findings, repeated } = seen;
  const now = performance.now();
  const age = Math.max(0, now - capturedAt) / 1000;
  const fit = calibration && { markers: calibration.ids.length, error: calibration.error };
  send({ type: 'report', layoutVersion, time, age, repeated, poses, fit, findings });

  const model = calibration && new CameraModel(calibration.parameters, size);
  paint({ layout, overlay, markers, model }, size);
  status.pictures++;
  if (now - status.at < STATUS_PERIOD_MS) return;
  showStatus({
    layout,
    seen,
    model,
    rate: (1000 * status.pictures) / (now - status.at),
    age,
    delay: overlay.delay,
  });
  status = { at: now, pictures: 0 };
}

/** Chromium can announce a stream's first picture before the element has it. */
function currentFrame(): VideoFrame | undefined {
  try {
    return new VideoFrame(video);
  } catch {
    return undefined;
  }
}

function detectInWorker(job: DetectionJob): Promise<DetectionResult> {
  return new Promise((resolve) => {
    worker?.addEventListener('message', ({ data }) => resolve(data), { once: true });
    worker?.postMessage(job, [job.frame]);
  });
}

function paint(scene: Scene, { width, height }: { width: number; height: number }): void {
  const scale = DRAWN_WIDTH / width;
  // Setting a canvas's size clears it.
  Object.assign(canvas, { width: DRAWN_WIDTH, height: Math.round(scale * height) });
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(scale, scale);
  const isShared = sharing.checked && performance.now() - sharedAt > SHARED.periodMs;
  if (isShared) context.drawImage(video, 0, 0, width, height);
  draw(context, 2 / scale, scene);
  if (!isShared) return;
  sharedAt = performance.now();
  send({ type: 'shared', url: canvas.toDataURL('image/jpeg', SHARED.quality) });
}

function start(): void {
  worker = new Worker('worker.js');
  worker.onerror = ({ message }) => {
    webcam.stop();
    reportNoPicture(
      `The marker detector failed (${message}). Reload the camera's page, or try another browser.`,
    );
  };
  video.requestVideoFrameCallback(onPicture);
  void webcam.start();
}

socket.onmessage = ({ data }) => {
  const message: ToPage = JSON.parse(data);
  if (message.type === 'overlay') overlay = { ...overlay, ...message.changes };
  else layoutMessage = message;
  // Only a page that has the token is sent anything, so no other asks for the camera.
  if (!worker) start();
};
socket.onclose = ({ code }) => {
  webcam.stop();
  worker?.terminate();
  reportNoPicture(ENDINGS[code] ?? 'The run is over, and the camera is off. Close this page.');
};
sharing.onchange = () => send({ type: 'shared' });
document.onvisibilitychange = () =>
  document.hidden && socket.readyState === WebSocket.OPEN && reportNoPicture(HIDDEN);
