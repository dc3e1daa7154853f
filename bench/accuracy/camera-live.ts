// The whole way, on the wall clock: emulated TT kits, a picture drawn from their true poses as Chromium's camera, the page, `calibrate` and `play`.
// A calibration's fits run in a thread of the build: node --import tsx --import ./bench/use-build.js bench/accuracy/camera-live.ts
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { calibrate } from '../../src/commands/calibrate/calibrate.js';
import { distance } from '../../src/core/geometry.js';
import { playMaze, playSoccer } from '../../src/match/play.js';
import { loadOpenCv } from '../../src/vision/load-opencv.js';
import { cellsOf } from '../../src/vision/opencv.js';
import { emulateUnderCamera, LAYOUT } from '../../test/support/camera-rigs.js';
import { scratchFile } from '../../test/support/scratch.js';
import { check } from '../check.js';

const TURNS = Number(process.env.TURNS ?? 300);
const METRES_A_UNIT = 0.02;
const FOOTPRINT = 0.2;

/** Runs in the page before its own script. `showMarkers` then draws each picture of a camera that looks straight down. */
const CANVAS_CAMERA = `
  const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  const context = canvas.getContext('2d', { alpha: false });
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  window.showMarkers = (markers, lensHeight) => {
    context.resetTransform();
    context.fillStyle = '#887';
    context.fillRect(0, 0, 1280, 720);
    for (const { x, y, heading, size, height, cells } of markers) {
      const scale = 850 / (lensHeight - height);
      context.setTransform(scale, 0, 0, scale, 640 + scale * x, 360 - scale * y);
      context.rotate(-heading);
      context.scale(size / 6, size / 6);
      context.fillStyle = '#eee';
      context.fillRect(-4, -4, 8, 8);
      context.beginPath();
      cells.forEach((row, down) => row.forEach((white, across) => white || context.rect(across - 3, down - 3, 1, 1)));
      context.fillStyle = '#222';
      context.fill();
    }
  };`;

const cv = await loadOpenCv();
const { camera, robots } = LAYOUT;
const drawn = (marker) => ({ ...marker, cells: cellsOf(cv, camera.family, marker.id) });
const floor = camera.floorMarkers.places.map((place) =>
  drawn({ ...place, size: camera.floorMarkers.size, height: 0 }),
);
const worn = robots.map(drawn);
const tracePath = scratchFile('trace.jsonl');
const devices = await emulateUnderCamera('twin-camera', '--trace', tracePath);
const trace = openSync(tracePath, 'r');
const browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });
const least = { gap: Infinity, toEdge: Infinity };
let isFilming = true;

function truePoses() {
  const tail = Buffer.alloc(1000);
  const length = readSync(trace, tail, 0, tail.length, Math.max(0, fstatSync(trace).size - tail.length));
  return JSON.parse(tail.toString('utf8', 0, length).split('\n').at(-2)).robots.map(({ x, y, heading }) => ({
    x: x * METRES_A_UNIT,
    y: y * METRES_A_UNIT,
    heading,
  }));
}

async function film(url: string): Promise<void> {
  const page = await browser.newPage();
  await page.addInitScript(CANVAS_CAMERA);
  await page.goto(url);
  while (isFilming) {
    const poses = truePoses();
    const markers = [...floor, ...worn.map((marker, at) => ({ ...marker, ...poses[at] }))];
    least.gap = Math.min(least.gap, distance(poses[0], poses[1]) - FOOTPRINT);
    for (const { x, y } of poses)
      least.toEdge = Math.min(
        least.toEdge,
        1.2 - Math.abs(x) - FOOTPRINT / 2,
        0.8 - Math.abs(y) - FOOTPRINT / 2,
      );
    await Promise.all([
      page.evaluate(`showMarkers(${JSON.stringify(markers)}, ${camera.height})`),
      sleep(50),
    ]);
  }
}

let filming: Promise<void> | undefined;
const onCameraPage = (url: string): void => {
  filming = film(url);
};
try {
  const calibration = scratchFile('calibration.yaml');
  const operator = () => ({ place: async () => undefined });
  const calibrated = await calibrate({ rig: devices.rig, out: calibration, operator, onCameraPage });
  for (const { id, after } of calibrated.robots) {
    check(`${id}: distance error after calibration`, after.distanceError, { atMost: 0.01 });
    check(`${id}: turn error after calibration`, after.turnError, { atMost: 0.01 });
  }
  for (const play of [playMaze, playSoccer]) {
    let stops = 0;
    const onWarning = (message: string): void => {
      stops += Number(message.startsWith('All robots are stopped'));
    };
    const report = await play({ rig: devices.rig, calibration, settings: { turns: TURNS }, onWarning });
    console.log(`       The robots were held ${stops} times for late pictures or reports`);
    for (const { id, timesLost, cameraDelay } of report.robots) {
      console.log(`       ${id} measured a delay of ${Math.round(1000 * cameraDelay)} ms`);
      check(`${id}, ${report.turns} turns of ${report.game}: times lost`, timesLost, { atMost: 0 });
    }
  }
  check('Least gap between the robots, in mm', 1000 * least.gap, { atLeast: 1 });
  check("Least gap to the floor's edge, in mm", 1000 * least.toEdge, { atLeast: 1 });
} finally {
  isFilming = false;
  await filming;
  closeSync(trace);
  await Promise.all([browser.close(), devices.stop()]);
}
