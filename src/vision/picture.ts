import { clamp, type Point } from '../core/geometry.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Row by row from the top. Pixel (0, 0) is the centre of the first. */
export interface Picture extends Size {
  readonly greys: Uint8Array;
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

/** Converts RGBA pixels to grey, by the weights of ITU-R BT.601. */
export function fromRgba({ width, height, data }: Size & { readonly data: ArrayLike<number> }): Picture {
  const greys = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < greys.length; pixel++, at += 4)
    greys[pixel] = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
  return { width, height, greys };
}

export function copyWindow({ greys, width }: Picture, window: Window, to: Uint8Array): void {
  for (let row = 0; row < window.height; row++) {
    const start = (window.top + row) * width + window.left;
    to.set(greys.subarray(start, start + window.width), row * window.width);
  }
}

/** Bilinear interpolation, clamped at the picture's edges. */
export function greyAt({ greys, width, height }: Picture, x: number, y: number): number {
  const [column, row] = [clamp(x, 0, width - 1.001), clamp(y, 0, height - 1.001)];
  const [across, down] = [column % 1, row % 1];
  const above = Math.floor(row) * width + Math.floor(column);
  const below = above + width;
  return (
    (1 - down) * ((1 - across) * greys[above] + across * greys[above + 1]) +
    down * ((1 - across) * greys[below] + across * greys[below + 1])
  );
}

export function mirrored({ width, height, greys: source }: Picture): Picture {
  const greys = source.slice();
  for (let row = 0; row < height; row++) greys.subarray(row * width, (row + 1) * width).reverse();
  return { width, height, greys };
}

/**
 * A checksum of a sample of the pixels, to detect a frozen camera. A live sensor's noise changes it in every
 * picture.
 */
export function checksumOf({ greys }: Picture): number {
  let checksum = 0;
  for (let at = 0; at < greys.length; at += 13) checksum = (Math.imul(checksum, 31) + greys[at]) | 0;
  return checksum;
}
