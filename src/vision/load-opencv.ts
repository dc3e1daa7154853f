import { createRequire } from 'node:module';
import type { OpenCv } from './opencv.js';

const PACKAGE = '@techstark/opencv-js';
const require = createRequire(import.meta.url);

/** In Node. It is 13 MB and takes most of a second, so nothing imports it before it is needed. */
export function loadOpenCv(): Promise<OpenCv> {
  return require(PACKAGE);
}

/** The same script, for a browser. */
export function openCvPath(): string {
  return require.resolve(PACKAGE);
}
