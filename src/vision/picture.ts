import { clamp, type Point } from '../core/geometry.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** RGBA, row by row from the top, as a canvas has it. Pixel (0, 0) is the centre of the first. */
export interface Picture extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A rectangle of whole pixels. */
export interface Window extends Size {
  readonly left: number;
  readonly top: number;
}

export function wholeOf({ width, height }: Size): Window {
  return { left: 0, top: 0, width, height };
}

/** The part of a picture that is within `margin` of the box round these points. */
export function windowAround(points: readonly Point[], margin: number, { width, height }: Size): Window {
  const span = (values: number[], size: number): number[] =>
    [Math.min(...values) - margin, Math.max(...values) + margin].map((at) => clamp(Math.round(at), 0, size));
  const [[left, right], [top, bottom]] = [
    span(
      points.map(({ x }) => x),
      width,
    ),
    span(
      points.map(({ y }) => y),
      height,
    ),
  ];
  return { left, top, width: right - left, height: bottom - top };
}

/** Writes a window's luma to `greys`. */
export function copyGreys({ data, width }: Picture, window: Window, greys: Uint8Array): void {
  for (let row = 0, to = 0; row < window.height; row++) {
    const start = 4 * ((window.top + row) * width + window.left);
    for (let at = start, end = start + 4 * window.width; at < end; at += 4) greys[to++] = luma(data, at);
  }
}

/** Bilinear. Outside the picture it is that of the nearest edge. */
export function greyAt({ data, width, height }: Picture, x: number, y: number): number {
  const [column, row] = [clamp(x, 0, width - 1.001), clamp(y, 0, height - 1.001)];
  const [across, down] = [column % 1, row % 1];
  const above = 4 * (Math.floor(row) * width + Math.floor(column));
  const below = above + 4 * width;
  return (
    (1 - down) * ((1 - across) * luma(data, above) + across * luma(data, above + 4)) +
    down * ((1 - across) * luma(data, below) + across * luma(data, below + 4))
  );
}

export function mirrored({ data, width, height }: Picture): Picture {
  const pixels = new Uint32Array(new Uint8Array(data).buffer);
  for (let row = 0; row < height; row++) pixels.subarray(row * width, (row + 1) * width).reverse();
  return { data: new Uint8Array(pixels.buffer), width, height };
}

/** Of a sample of the pixels. A live sensor's noise changes it in every picture. */
export function checksumOf({ data }: Picture): number {
  let checksum = 0;
  for (let green = 1; green < data.length; green += 4 * 37)
    checksum = (Math.imul(checksum, 31) + data[green]) | 0;
  return checksum;
}

/** By the weights of ITU-R BT.601. */
function luma(data: Picture['data'], at: number): number {
  return (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
}
