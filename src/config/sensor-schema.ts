import { z } from 'zod';
import { DEGREE, ORIGIN } from '../core/geometry.js';
import { quantity } from '../files/fields.js';
import { BUNDLED_NAMES } from '../plugins/plugin.js';
import { MOST_RANGE_SENSORS } from '../protocol/messages.js';
import { DEFAULT_FAMILY, FAMILY_NAMES, MIN_FLOOR_MARKERS } from './camera.js';
import type { Marker, RangeSensor, Tracker } from './sensors.js';

export const [BUNDLED_SENSOR] = BUNDLED_NAMES.sensor;

/** The HC-SR04 and the Sharp GP2Y0A21. */
const TYPICAL = {
  ultrasonic: { nearest: 0.02, farthest: 4, beam: 30 * DEGREE },
  infrared: { nearest: 0.1, farthest: 0.8, beam: 0 },
};

function mountFields(what: string): Record<'x' | 'y' | 'heading', z.ZodType<number, string | undefined>> {
  const offset = (direction: string): z.ZodType<number, string | undefined> =>
    quantity(
      'length',
      '-1 m',
      '1 m',
      `How far ${what} is ${direction} the point between the wheels.`,
    ).prefault('0 mm');
  const facing = `The way ${what} faces, anticlockwise from the robot's front.`;
  return {
    x: offset('ahead of'),
    y: offset('left of'),
    heading: quantity('angle', '-360 deg', '360 deg', facing).prefault('0 deg'),
  };
}

const rangeSensor = z.strictObject({
  kind: z
    .enum(['ultrasonic', 'infrared'])
    .describe('The kind of sensor: ultrasonic, like the HC-SR04, or infrared, like the Sharp GP2Y0A21.'),
  ...mountFields('the sensor'),
  nearest: quantity(
    'length',
    '0 mm',
    '1 m',
    "The sensor's minimum range. By default 20 mm, or 100 mm if infrared.",
  ).optional(),
  farthest: quantity(
    'length',
    '50 mm',
    '10 m',
    "The sensor's maximum range. By default 4 m, or 800 mm if infrared.",
  ).optional(),
  beam: quantity(
    'angle',
    '0 deg',
    '90 deg',
    "Its beam's full width. By default 30 deg, or 0 if infrared.",
  ).optional(),
});

const markerSize = quantity('length', '10 mm', '1 m', "The side of a marker's black square, for a camera.");

const marker = z.strictObject({
  id: z
    .union([z.int().min(0), z.string().min(1).max(64)], 'Give a whole number or a name.')
    .optional()
    .describe("Its id in the tracker's messages. By default the robot's id. A camera needs a number."),
  ...mountFields('the marker'),
  size: markerSize.prefault('80 mm'),
  height: quantity(
    'length',
    '0 mm',
    '2 m',
    'The height of the marker above the floor. A camera needs it.',
  ).optional(),
});

const floorMarker = z.strictObject({
  id: z.int().min(0).describe("Its number in the camera's family of markers."),
  x: quantity('length', '-100 m', '100 m', "The x of the marker's centre."),
  y: quantity(
    'length',
    '-100 m',
    '100 m',
    "The y of the marker's centre. Seen from above, the y axis is anticlockwise from the x axis.",
  ),
  heading: quantity(
    'angle',
    '-360 deg',
    '360 deg',
    "The direction from the marker's first corner to its second.",
  ).prefault('0 deg'),
});

const camera = z.strictObject({
  height: quantity('length', '0.3 m', '15 m', 'The height of the lens above the floor.'),
  family: z.enum(FAMILY_NAMES).default(DEFAULT_FAMILY).describe("The markers' ArUco or AprilTag dictionary."),
  floorMarkers: z
    .strictObject({
      size: markerSize.prefault('100 mm'),
      places: z
        .array(floorMarker)
        .min(MIN_FLOOR_MARKERS)
        .max(32)
        .describe('Four or more round the edge of the floor, each as { id: 0, x: -1.2 m, y: -0.8 m }.'),
    })
    .describe('The markers that lie on the floor, by which the camera calibrates itself.'),
});

/** The keys that these sensors add to a robot's entry. */
export const robotSensorFields = {
  rangeSensors: z
    .array(rangeSensor)
    .max(MOST_RANGE_SENSORS)
    .optional()
    .describe(
      'Fixed range sensors on its board, each starting with "- kind: ultrasonic" or "- kind: infrared".',
    ),
  marker: marker
    .optional()
    .describe("The marker by which the rig's tracker sees this robot, such as { id: 7 }."),
};

/** The keys of a rig's tracker, other than its link. */
export const trackerFields = {
  camera: camera
    .optional()
    .describe('A webcam over the floor, which twinrig reads itself. It needs no link.'),
  sensor: z
    .string()
    .default(BUNDLED_SENSOR)
    .describe("The name of a plug-in's pose sensor, in place of twinrig's own messages."),
  options: z.record(z.string(), z.unknown()).optional().describe('The options of that plug-in.'),
  delay: quantity(
    'time',
    '0 ms',
    '500 ms',
    'The minimum latency from taking a picture to the arrival of its message.',
  ).prefault('40 ms'),
  noise: quantity('length', '0.1 mm', '200 mm', 'The standard deviation of x and of y.').prefault('3 mm'),
  headingNoise: quantity('angle', '0.05 deg', '45 deg', 'The standard deviation of a heading.').prefault(
    '2 deg',
  ),
  origin: z
    .strictObject({
      x: quantity('length', '-1000 m', '1000 m', "The tracker's origin on the map.").prefault('0 mm'),
      y: quantity('length', '-1000 m', '1000 m', "The tracker's origin on the map.").prefault('0 mm'),
      heading: quantity('angle', '-360 deg', '360 deg', "Its x axis, anticlockwise from the map's.").prefault(
        '0 deg',
      ),
    })
    .prefault({})
    .describe("Where the tracker's own frame lies on the arena's map. By default they are the same."),
};

/** The keys that set a twin's sensors. */
export const twinSensorFields = {
  lidar: z
    .strictObject({
      speed: quantity('rate of turn', '300 rpm', '900 rpm', "The lidar's speed of rotation.").prefault(
        '600 rpm',
      ),
      points: z.int().min(200).max(1000).default(450).describe('Readings in one turn.'),
    })
    .optional()
    .describe("Makes the twin's lidar slower, or coarser or finer, than an LD06."),
};

export const obstaclesSchema = z
  .array(
    z.strictObject({
      x: quantity('length', '-1000 m', '1000 m', "The distance to the right of the arena's origin."),
      y: quantity('length', '-1000 m', '1000 m', "The distance up from the arena's origin."),
      diameter: quantity('length', '1 mm', '10 m', "The obstacle's diameter."),
    }),
  )
  .max(100)
  .describe('Round obstacles that twins meet, and that the map does not show.');

export type Obstacles = z.output<typeof obstaclesSchema>;

export interface SensorEntry {
  readonly id: string;
  readonly rangeSensors?: readonly z.output<typeof rangeSensor>[];
  readonly marker?: z.output<typeof marker>;
}

/** The range sensors and marker of a robot's model. Under a tracker every robot has a marker. */
export function sensorsOf(
  entry: SensorEntry,
  tracker?: Pick<Tracker, 'camera'>,
): { rangeSensors: RangeSensor[]; marker?: Marker } {
  const { x, y, heading } = entry.marker ?? ORIGIN;
  const { size = 0, height = 0 } = entry.marker ?? {};
  return {
    rangeSensors: (entry.rangeSensors ?? []).map(({ kind, x, y, heading, nearest, farthest, beam }) => ({
      kind,
      mount: { x, y, heading },
      nearest: nearest ?? TYPICAL[kind].nearest,
      farthest: farthest ?? TYPICAL[kind].farthest,
      beam: beam ?? TYPICAL[kind].beam,
    })),
    marker: tracker && {
      id: String(entry.marker?.id ?? entry.id),
      mount: { x, y, heading },
      ...(tracker.camera && { printed: { size, height } }),
    },
  };
}
