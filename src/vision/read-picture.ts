import { decode } from 'jpeg-js';
import { PNG } from 'pngjs';
import { messageOf } from '../core/errors.js';
import { fileError, readBytes } from '../files/user-file.js';
import { isPng, PNG_HEADER } from '../maps/png.js';
import { fromRgba, type Picture } from './picture.js';

const MAX_MEGAPIXELS = 50;
const JPEG_SIGNATURE = 'ffd8';

/** A PNG or a JPEG file, with its pixels as they are stored. */
export function readPicture(path: string): Picture {
  const file = readBytes(path, { name: 'picture', maxKilobytes: 100_000 });
  if (!isPng(file) && file.toString('hex', 0, 2) !== JPEG_SIGNATURE)
    throw fileError(path, 'This is not a PNG or a JPEG picture. Save it as one.');
  try {
    if (!isPng(file))
      return fromRgba(
        decode(file, { useTArray: true, maxResolutionInMP: MAX_MEGAPIXELS, maxMemoryUsageInMB: 2000 }),
      );
    if (file.readUInt32BE(PNG_HEADER.width) * file.readUInt32BE(PNG_HEADER.height) > MAX_MEGAPIXELS * 1e6)
      throw new Error('it is too large');
    return fromRgba(PNG.sync.read(file));
  } catch (error) {
    const fix = `Save it again, with at most ${MAX_MEGAPIXELS} million pixels.`;
    throw fileError(path, `This picture cannot be read (${messageOf(error)}). ${fix}`);
  }
}
