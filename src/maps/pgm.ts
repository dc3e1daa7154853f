import { fileError } from '../files/user-file.js';
import { checkImageSize, type GreyImage, SAVE_AGAIN } from './grey-image.js';

const MAX_HEADER_BYTES = 65_536;

/** A PGM image: binary (P5) or plain (P2), with 8 or 16 bits a pixel. */
export function parsePgm(path: string, bytes: Buffer): GreyImage {
  const magic = bytes.toString('latin1', 0, 2);
  if (magic !== 'P5' && magic !== 'P2') {
    throw fileError(
      path,
      'This is neither a PNG nor a greyscale PGM image (P5 or P2). Convert it, as with "magick map.bmp map.png", and name the result in the YAML file.',
    );
  }
  const numbers = new NumberReader(bytes, 2);
  const [width, height, white] = [numbers.next(), numbers.next(), numbers.next()];
  if (!(width > 0 && height > 0 && white > 0 && white <= 0xffff) || numbers.at > MAX_HEADER_BYTES)
    throw fileError(path, `The header does not give a width, a height and a value for white. ${SAVE_AGAIN}`);
  checkImageSize(path, width, height);
  const pixels = width * height;

  const greys = magic === 'P5' ? binaryGreys(bytes, numbers.at, pixels, white) : plainGreys(numbers, pixels);
  if (greys.length !== pixels) {
    const found = greys.length < pixels ? `only ${greys.length}` : 'more';
    throw fileError(
      path,
      `The header promises ${width} × ${height} pixels, and ${found} follow. ${SAVE_AGAIN}`,
    );
  }
  for (const grey of greys) {
    if (grey > white) throw fileError(path, `A pixel is ${grey}, and white is only ${white}. ${SAVE_AGAIN}`);
  }
  return { width, height, white, greys };
}

function binaryGreys(bytes: Buffer, headerEnd: number, pixels: number, white: number): GreyImage['greys'] {
  const size = white > 0xff ? 2 : 1;
  // One blank ends the header. Windows programs write two, CR and LF.
  const isCrLf = bytes.toString('latin1', headerEnd, headerEnd + 2) === '\r\n';
  const start = headerEnd + (isCrLf && bytes.length > headerEnd + 1 + size * pixels ? 2 : 1);
  const end = Math.min(bytes.length, start + size * pixels);
  // Anything but blanks after the last pixel means that bytes were inserted, as a text editor does.
  const hasExtra = /[^\s\0]/.test(bytes.toString('latin1', end));
  const raster = bytes.subarray(start, hasExtra ? undefined : end);
  if (size === 1) return raster;
  return new Uint16Array(raster.length >> 1).map((_, pixel) => raster.readUInt16BE(2 * pixel));
}

/** Stops one past `pixels`, which is enough to tell that there are too many. */
function plainGreys(numbers: NumberReader, pixels: number): Uint16Array {
  const greys = new Uint16Array(pixels + 1);
  let count = 0;
  for (let grey = numbers.next(); grey <= 0xffff && count <= pixels; grey = numbers.next())
    greys[count++] = grey;
  return greys.subarray(0, count);
}

const [HASH, ZERO, SPACE, LF, CR] = Buffer.from('#0 \n\r');

/** Reads decimal integers, and skips white space and comments. */
class NumberReader {
  constructor(
    private readonly bytes: Uint8Array,
    public at: number,
  ) {}

  /** NaN at the end, and at anything that is not a number. */
  next(): number {
    const { bytes } = this;
    for (let inComment = false; this.at < bytes.length; this.at++) {
      const byte = bytes[this.at];
      inComment = byte === HASH || (inComment && byte !== LF && byte !== CR);
      if (!inComment && byte > SPACE) break;
    }
    const start = this.at;
    let value = 0;
    while (bytes[this.at] >= ZERO && bytes[this.at] <= ZERO + 9) value = 10 * value + bytes[this.at++] - ZERO;
    return this.at > start ? value : Number.NaN;
  }
}
