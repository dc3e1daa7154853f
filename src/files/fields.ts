import { z } from 'zod';
import { type Dimension, parseQuantity, unitsOf } from './quantity.js';
import { quote } from './user-file.js';

// The fields that rig files and calibration files share.

export const FORMAT_VERSION = 1;
export const MAX_ROBOTS = 128;

/** The schema of a number with its unit, such as `65 mm`. It checks the range, and parses to SI units. */
export function quantity(
  dimension: Dimension,
  min: string,
  max: string,
  description: string,
): z.ZodType<number, string> {
  const [low, high] = [min, max].map((bound) => {
    const reading = parseQuantity(bound, dimension);
    if ('problem' in reading) throw new Error(reading.problem);
    return reading.value;
  });
  const error = ({ input }: { input?: unknown }): string | undefined => {
    const reading = typeof input === 'number' ? parseQuantity(String(input), dimension) : undefined;
    return reading !== undefined && 'problem' in reading ? reading.problem : undefined;
  };
  return z
    .string({ error })
    .describe(`${description} From ${min} to ${max}; units: ${unitsOf(dimension).join(', ')}.`)
    .transform((text, context) => {
      const reading = parseQuantity(text, dimension);
      // The tolerance absorbs rounding when a bound is written in another unit.
      if ('value' in reading && reading.value >= low - 1e-12 && reading.value <= high + 1e-12)
        return reading.value;
      context.addIssue(
        'problem' in reading
          ? reading.problem
          : `${quote(text)} is not plausible: it must be from ${min} to ${max}. Check the number and its unit.`,
      );
      return z.NEVER;
    });
}

export function path(description: string): z.ZodString {
  return z
    .string()
    .regex(/^[ -~\u00a0-\uffff]{1,1000}$/, 'Give a path on one line. Put a Windows path in single quotes.')
    .describe(description);
}

export const header = {
  $schema: z.string().optional().describe('Where an editor finds this schema. twinrig ignores it.'),
  version: z.literal(FORMAT_VERSION).describe(`The version of this file's format: ${FORMAT_VERSION}.`),
};

export const robotId = z
  .string()
  .regex(/^[A-Za-z0-9_-]{1,16}$/, 'Use 1 to 16 letters (A to Z), digits, "_" or "-".')
  .describe('The name of this robot, such as "cat". It ties the rig file to the calibration.');

export const wheelDiameter = quantity('length', '5 mm', '1 m', "A wheel's diameter, tyre included.");
export const track = quantity('length', '10 mm', '2 m', 'The distance between the middles of the two tyres.');
export const motorLag = quantity(
  'time',
  '5 ms',
  '2 s',
  "The motor's time constant: how long a wheel takes to make 63% of a change of speed.",
);

export function voltage(description: string): z.ZodType<number, string> {
  return quantity('voltage', '1 V', '60 V', description);
}

export const lidarMount = {
  x: quantity('length', '-1 m', '1 m', 'How far the lidar is ahead of the point between the wheels.'),
  y: quantity('length', '-1 m', '1 m', 'How far the lidar is left of the point between the wheels.'),
  heading: quantity('angle', '-360 deg', '360 deg', "The lidar's front, anticlockwise from the robot's."),
};
