// What to change for a better picture, before markers begin to be missed.
import { median } from '../core/statistics.js';
import type { Detection } from './detector.js';
import type { Finding } from './findings.js';
import { greyAt, type Picture } from './picture.js';
import { sidesOf } from './quad.js';

/** Detection fails at about three quarters of this. */
const MIN_PIXELS_A_CELL = 3.5;
/** An edge is blurred if it is wider than both of these. */
const BLURRED = { pixels: 3.5, cells: 0.55 };
/** In grey levels. */
const MIN_CONTRAST = 45;
const DARK = 30;

const TOO_DARK: Finding = {
  kind: 'dark',
  message: 'The picture is too dark. Light the floor evenly, and check that nothing covers the lens.',
};

/** `cells` is the number of cells along a marker's side, with its border. */
export function adviceOn(picture: Picture, markers: readonly Detection[], cells: number): Finding[] {
  if (markers.length === 0) return medianGrey(picture) < DARK ? [TOO_DARK] : [];
  const sides = markers.map(({ corners }) => Math.min(...sidesOf(corners)));
  const least = Math.ceil(MIN_PIXELS_A_CELL * cells);
  const edgeWidth = median(markers.map((marker) => marker.edgeWidth));
  const advice: Finding[] = [];
  if (Math.min(...sides) < least) {
    const message = `Markers are too small: under ${least} pixels across. Print them larger, lower the camera, or use one with more pixels.`;
    advice.push({ kind: 'small', message });
  }
  if (edgeWidth > Math.max(BLURRED.pixels, (BLURRED.cells * median(sides)) / cells)) {
    const message =
      'Markers are blurred. Focus the camera on the floor, clean its lens, and add light for a shorter exposure.';
    advice.push({ kind: 'blurred', message });
  }
  if (median(markers.map(({ contrast }) => contrast)) < MIN_CONTRAST) advice.push(TOO_DARK);
  return advice;
}

function medianGrey(picture: Picture): number {
  const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
  return median(
    shares.flatMap((x) => shares.map((y) => greyAt(picture, x * picture.width, y * picture.height))),
  );
}
