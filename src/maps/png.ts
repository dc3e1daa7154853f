import { createRequire } from 'node:module';
import { messageOf } from '../core/errors.js';
import { fileError } from '../files/user-file.js';
import { checkImageSize, type GreyImage, SAVE_AGAIN } from './grey-image.js';

const SIGNATURE = '89504e47';
/** Byte offsets of the fields of the IHDR chunk, which always comes first. */
export const PNG_HEADER = { width: 16, height: 20, interlace: 28 };

export function isPng(file: Buffer): boolean {
  return file.toString('hex', 0, 4) === SIGNATURE;
}

/** A PNG image of any depth and colour type. As in ROS, a pixel's grey is the mean of its colours. */
export function parsePng(path: string, file: Buffer): GreyImage {
  if (file.toString('latin1', 12, 16) !== 'IHDR' || file.length <= PNG_HEADER.interlace)
    throw fileError(path, `This PNG image has no header. ${SAVE_AGAIN}`);
  checkImageSize(path, file.readUInt32BE(PNG_HEADER.width), file.readUInt32BE(PNG_HEADER.height));
  // pngjs unpacks an interlaced image with no bound on its size.
  if (file[PNG_HEADER.interlace] !== 0)
    throw fileError(path, 'This PNG image is interlaced. Save it without interlacing.');

  const { width, height, data } = decode(path, file);
  const [greys, transparent] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  for (let pixel = 0, at = 0; pixel < greys.length; pixel++, at += 4) {
    greys[pixel] = Math.round((data[at] + data[at + 1] + data[at + 2]) / 3);
    transparent[pixel] = Number(data[at + 3] < 255);
  }
  return { width, height, white: 255, greys, transparent };
}

/** Decodes to 8-bit RGBA. */
function decode(path: string, file: Buffer): { width: number; height: number; data: Buffer } {
  const { PNG }: typeof import('pngjs') = createRequire(import.meta.url)('pngjs');
  try {
    return PNG.sync.read(file);
  } catch (error) {
    throw fileError(path, `This PNG image is damaged (${messageOf(error)}). ${SAVE_AGAIN}`);
  }
}
