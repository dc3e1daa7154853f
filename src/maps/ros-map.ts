import { existsSync } from 'node:fs';
import { basename, dirname, format, parse, resolve } from 'node:path';
import { stringify } from 'yaml';
import { z } from 'zod';
import { rounded } from '../core/geometry.js';
import { FREE, OCCUPIED, type OccupancyGrid, UNKNOWN } from '../core/occupancy.js';
import { nearestWord } from '../core/suggest.js';
import { writeAtomically } from '../files/atomic-write.js';
import { readText } from '../files/text.js';
import { type FileKind, fileError, quote, readBytes } from '../files/user-file.js';
import { YamlDocument } from '../files/yaml-document.js';
import { parsePgm } from './pgm.js';
import { isPng, parsePng } from './png.js';

const MAP_FILE: FileKind = { name: 'map file', maxKilobytes: 256 };
const MAP_IMAGE: FileKind = { name: 'map image', maxKilobytes: 130_000 };
/** The grey, out of 255, in which ROS saves a cell that was never seen. */
const UNKNOWN_GREY = 205;

/** ROS reads a quoted number as a number. A decimal comma can mean nothing else here. */
function number(min: number, max: number, error: string): z.ZodType<number> {
  const read = (value: unknown): unknown =>
    typeof value === 'string' && value.trim() !== '' ? Number(value.replace(',', '.')) : value;
  return z.preprocess(read, z.number(error).min(min, error).max(max, error));
}

function lowerCase(value: unknown): unknown {
  return value === undefined ? value : String(value).toLowerCase();
}

const IMAGE = 'Give the name of the PGM or PNG file, such as "image: map.pgm".';
const ORIGIN = 'Give x, y and yaw with decimal points, such as "origin: [-10.0, -10.0, 0.0]".';
const coordinate = number(-1e8, 1e8, ORIGIN);
const threshold = number(0, 1, 'Give a number from 0 to 1.');

// The defaults are what ROS's map_saver writes.
const schema = z.object({
  image: z.string(IMAGE).min(1, IMAGE),
  resolution: number(1e-4, 10, 'Give the metres a pixel, from 0.0001 to 10, such as "resolution: 0.05".'),
  origin: z.tuple([coordinate, coordinate, coordinate], ORIGIN),
  negate: z.preprocess(lowerCase, z.stringbool('Write 0 or 1.').default(false)),
  occupied_thresh: threshold.default(0.65),
  free_thresh: threshold.default(0.196),
  mode: z.preprocess(
    lowerCase,
    z.enum(['trinary', 'scale', 'raw'], 'Write trinary, scale or raw.').default('trinary'),
  ),
});

type Settings = z.output<typeof schema>;

/** Reads a map that ROS saved: a YAML file that names a PGM or PNG image. */
export function readRosMap(path: string): OccupancyGrid {
  if (/\.(pgm|png)$/i.test(path))
    throw fileError(path, 'An image has no scale or origin. Give the YAML file that was saved with it.');
  const document = new YamlDocument(path, readText(path, MAP_FILE));
  const refuse = (key: string, message: string): never => {
    throw fileError(path, `${key}: ${message}`, document.placeOf([key]));
  };
  const typed = Object.entries(document.value ?? {});
  const given = Object.fromEntries(typed.map(([key, value]) => [key.toLowerCase(), value]));
  for (const [key, value] of typed) {
    const intended = intendedKey(key, value, given);
    if (intended !== undefined) refuse(key, `Unknown key. Did you mean "${intended}"?`);
  }
  const yaw: unknown = Array.isArray(given.origin) ? given.origin[2] : undefined;
  if (/^[-+]?\.?nan/i.test(String(yaw)))
    refuse(
      'origin',
      `The yaw is ${quote(String(yaw))}, which ROS saves for a map with no orientation. Write 0 in its place.`,
    );
  const parsed = schema.safeParse(given);
  if (!parsed.success) {
    const [{ path: at, message }] = parsed.error.issues;
    return refuse(String(at[0]), message);
  }
  const settings = parsed.data;
  if (settings.free_thresh > settings.occupied_thresh)
    refuse('free_thresh', `This is above occupied_thresh, ${settings.occupied_thresh}. Swap them.`);

  // map_saver writes the path that it was given, which is seldom right once the two files are copied.
  const written = settings.image.replaceAll('\\', '/');
  const places = [written, basename(written)].map((name) => resolve(dirname(path), name));
  const imagePath =
    places.find(existsSync) ?? refuse('image', `There is no file ${places[0]}. Put it beside this one.`);
  const image = readBytes(imagePath, MAP_IMAGE);
  const { width, height, white, greys, transparent } = (isPng(image) ? parsePng : parsePgm)(imagePath, image);

  const states = Uint8Array.from({ length: white + 1 }, (_, grey) => stateOf(grey, white, settings));
  const cells = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const line = (height - 1 - row) * width;
    for (let column = 0; column < width; column++)
      cells[row * width + column] = transparent?.[line + column] ? UNKNOWN : states[greys[line + column]];
  }
  const [x, y, heading] = settings.origin;
  return { columns: width, rows: height, resolution: settings.resolution, origin: { x, y, heading }, cells };
}

/** The two files that `writeRosMap` writes for this name. */
export function filesOfRosMap(path: string): [yaml: string, image: string] {
  const { dir, name } = parse(path);
  return [path, format({ dir, name, ext: '.pgm' })];
}

/** Writes a map as ROS's map_saver does: a PGM image, and then the YAML file that names it. */
export function writeRosMap(path: string, { columns, rows, cells, resolution, origin }: OccupancyGrid): void {
  const [, image] = filesOfRosMap(path);
  const greys = cells.map((cell) => (cell === UNKNOWN ? UNKNOWN_GREY : cell === FREE ? 254 : 0));
  const lines = Array.from({ length: rows }, (_, row) => greys.subarray(row * columns, (row + 1) * columns));
  writeAtomically(image, Buffer.concat([Buffer.from(`P5\n${columns} ${rows}\n255\n`), ...lines.reverse()]));
  const settings = [
    `image: ${stringify(basename(image), { lineWidth: 0 }).trimEnd()}`,
    'mode: trinary',
    `resolution: ${resolution}`,
    `origin: [${[origin.x, origin.y, origin.heading].map((value) => rounded(value, 6)).join(', ')}]`,
    'negate: 0',
    'occupied_thresh: 0.65',
    'free_thresh: 0.196',
  ];
  writeAtomically(path, `${settings.join('\n')}\n`);
}

/**
 * The key that an unknown one is a typo of, if any. Other tools add keys of their own, so it counts as a typo only if
 * the intended key is absent and is either required or would have changed from its default.
 */
function intendedKey(typed: string, value: unknown, given: object): string | undefined {
  if (Object.hasOwn(schema.shape, typed.toLowerCase())) return undefined;
  const absent = Object.entries(schema.shape).filter(([key]) => !Object.hasOwn(given, key));
  return absent.find(([key, field]) => {
    if (!nearestWord(typed, [key])) return false;
    const [asTyped, byDefault] = [field.safeParse(value), field.safeParse(undefined)];
    return !byDefault.success || (asTyped.success && asTyped.data !== byDefault.data);
  })?.[0];
}

function stateOf(grey: number, white: number, settings: Settings): number {
  // In raw mode a pixel is a percentage, and anything above 100 is unknown.
  const occupancy =
    settings.mode === 'raw' ? (grey * 255) / white / 100 : (settings.negate ? grey : white - grey) / white;
  if (occupancy > 1) return UNKNOWN;
  if (occupancy > settings.occupied_thresh) return OCCUPIED;
  // ROS 2 saves a free_thresh of 0.25, which would make its own grey for unknown cells count as free.
  if (settings.mode !== 'raw' && Math.round(255 * (1 - occupancy)) === UNKNOWN_GREY) return UNKNOWN;
  return occupancy < settings.free_thresh ? FREE : UNKNOWN;
}
