import { fileError } from '../files/user-file.js';

const MAX_PIXELS = 36_000_000;

export const SAVE_AGAIN = 'Save the map again, and copy it as a binary file.';

export interface GreyImage {
  readonly width: number;
  readonly height: number;
  /** The value of white. */
  readonly white: number;
  /** Row by row from the top. */
  readonly greys: Uint8Array | Uint16Array;
  /** In the order of `greys`: 1 where a pixel is not opaque. */
  readonly transparent?: Uint8Array;
}

/** Refuses an oversized image from its header, before any pixel is decoded. */
export function checkImageSize(path: string, width: number, height: number): void {
  if (width * height > MAX_PIXELS)
    throw fileError(
      path,
      `A map has at most ${MAX_PIXELS / 1e6} million pixels. Crop it, or make it coarser.`,
    );
}
