import { z } from 'zod';
import { type Direction, LIDAR_NAMES, LIDARS, type LidarName, lidarNamed } from '../core/lidar-models.js';
import type { Radians } from '../core/units.js';
import type { Problem } from '../files/checked-file.js';
import { lidarMount, quantity } from '../files/fields.js';
import { link } from './link-schema.js';

/** From one direction anticlockwise to another, both counted from the lidar's front. */
export interface Sector {
  readonly from: Radians;
  readonly to: Radians;
}

/** What a driver needs to know of a lidar. */
export interface LidarSetup {
  readonly model: LidarName;
  /** Its direction of rotation as mounted, seen from above. By default the model's own. */
  readonly direction?: Direction;
  readonly blind?: readonly Sector[];
}

const MAX_SECTORS = 16;
/** The models whose protocol a twin's lidar speaks. */
const SIMULATED: readonly LidarName[] = ['ld06', 'ld19'];

const sector = z.strictObject({
  from: quantity(
    'angle',
    '-360 deg',
    '360 deg',
    "Where the sector starts, anticlockwise from the lidar's front.",
  ),
  to: quantity('angle', '-360 deg', '360 deg', 'Where the sector ends, further anticlockwise.'),
});

export const lidar = z.preprocess(
  withModelDefaults,
  z.strictObject({
    model: z.enum(LIDAR_NAMES).describe(`The kind of lidar: ${LIDAR_NAMES.join(', ')}.`),
    link: link(LIDARS.ld06.baud).describe(
      "The lidar's own link, such as { type: serial, port: /dev/ttyUSB1 }. The baud rate follows the model.",
    ),
    x: lidarMount.x.prefault('0 mm'),
    y: lidarMount.y.prefault('0 mm'),
    heading: lidarMount.heading.prefault('0 deg'),
    direction: z
      .enum(['clockwise', 'anticlockwise'])
      .optional()
      .describe(
        "The direction of rotation, seen from above. By default the model's own; give the other if it is mounted upside down.",
      ),
    blind: z
      .array(sector)
      .max(MAX_SECTORS)
      .optional()
      .describe(
        'The sectors in which the lidar sees the robot itself, such as [{ from: 170 deg, to: 190 deg }].',
      ),
  }),
);

function withModelDefaults(written: unknown): unknown {
  const { model, link: writtenLink } = (written ?? {}) as { model?: unknown; link?: { type?: unknown } };
  const name = typeof model === 'string' ? lidarNamed(model) : undefined;
  if (name === undefined) return written;
  const hasBaud = writtenLink?.type === 'serial' || writtenLink?.type === 'mock-serial';
  return {
    ...(written as object),
    model: name,
    link: hasBaud ? { baud: LIDARS[name].baud, ...writtenLink } : writtenLink,
  };
}

export function lidarProblems(robots: readonly { lidar?: LidarSetup; twin?: object }[]): Problem[] {
  return robots.flatMap(({ lidar: setup, twin }, index) => {
    const problems: Problem[] = [];
    const add = (key: string, message: string): number =>
      problems.push({ at: ['robots', index, 'lidar', key], message });
    if (setup?.blind?.some(({ from, to }) => Math.abs(Math.sin((to - from) / 2)) < 1e-9))
      add(
        'blind',
        'A sector ends where it starts. Give two directions, such as { from: 170 deg, to: 190 deg }.',
      );
    if (setup && twin && !SIMULATED.includes(setup.model))
      add(
        'model',
        `A twin carries an LD06, and cannot simulate the ${LIDARS[setup.model].name}. Write "model: ld06".`,
      );
    else if (twin && setup?.direction === 'anticlockwise')
      add('direction', "A twin's lidar stands upright and turns clockwise. Remove this line.");
    return problems;
  });
}
