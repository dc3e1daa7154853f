import { z } from 'zod';
import {
  header,
  lidarMount,
  MAX_ROBOTS,
  motorLag,
  path,
  quantity,
  robotId,
  track,
  voltage,
  wheelDiameter,
} from '../files/fields.js';
import { boardSchema, twinBoardFields, wiringSchema } from './board-schema.js';
import { lidar } from './lidar-schema.js';
import { link } from './link-schema.js';
import { settingsSchema } from './rig-settings.js';
import { obstaclesSchema, robotSensorFields, trackerFields, twinSensorFields } from './sensor-schema.js';
import { twinPhysicsFields } from './twin-schema.js';

const wheels = z.strictObject({ diameter: wheelDiameter, track });

const encoders = z.strictObject({
  ticksPerTurn: z
    .number()
    .min(1)
    .max(1_000_000)
    .describe('Counts for one turn of the wheel, after the gearbox.'),
  channels: z
    .literal([1, 2])
    .optional()
    .describe(
      '1 for a slotted disc, which cannot tell direction. By default 2, or as "board.encoders" is wired.',
    ),
});

const motors = z.strictObject({
  topSpeed: quantity(
    'rate of turn',
    '5 rpm',
    '6000 rpm',
    "A wheel's speed at full duty, with the robot on the floor.",
  ),
  deadBand: quantity('percentage', '0%', '80%', 'The duty below which a wheel does not turn.').prefault(
    '22%',
  ),
  lag: motorLag.prefault('125 ms'),
});

const battery = z.strictObject({
  voltage: voltage('The voltage at which the motors reach their top speed.'),
  minimum: voltage('The voltage below which the battery is flat.').optional(),
});

const limits = z.strictObject({
  speed: quantity(
    'speed',
    '5 mm/s',
    '10 m/s',
    'The greatest ground speed of either wheel. By default 400 mm/s, or 70% of top speed if that is less.',
  ).optional(),
  acceleration: quantity(
    'acceleration',
    '10 mm/s2',
    '30 m/s2',
    'The greatest acceleration of either wheel.',
  ).prefault('2 m/s2'),
  turnRate: quantity('rate of turn', '0.05 rad/s', '50 rad/s', "The robot's greatest rate of turn.").prefault(
    '6 rad/s',
  ),
  dutySlew: quantity('rate of change', '10 %/s', '50000 %/s', 'The fastest change of duty.').prefault(
    '2000 %/s',
  ),
  clearance: quantity('length', '0 mm', '1 m', 'The gap kept to walls and other robots.').prefault('10 mm'),
});

const start = z.strictObject({
  x: quantity('length', '-1000 m', '1000 m', "The distance to the right of the arena's origin."),
  y: quantity('length', '-1000 m', '1000 m', "The distance up from the arena's origin."),
  heading: quantity('angle', '-360 deg', '360 deg', "The robot's heading, anticlockwise from +x.").prefault(
    '0 deg',
  ),
});

const FLAWS = 'A whole number picks a fixed set of hidden flaws; "seed" draws them from the seed of the run.';
const twin = z.strictObject({
  flaws: z
    .union([z.int().min(0, FLAWS), z.literal('seed')], FLAWS)
    .default('seed')
    .describe(FLAWS),
  like: path(
    'A calibration file that gives the twin its true parameters, in place of random flaws. "twinrig twin" writes this.',
  ).optional(),
  truly: z
    .strictObject({
      wheels: wheels.partial().optional(),
      encoders: encoders.pick({ ticksPerTurn: true }).optional(),
      motors: motors.pick({ topSpeed: true }).optional(),
      lidar: z.strictObject({ heading: lidarMount.heading }).optional(),
    })
    .optional()
    .describe("The twin's true figures, for simulating a rig file whose own figures are wrong."),
  ...twinPhysicsFields,
  ...twinBoardFields,
  ...twinSensorFields,
});

const robot = z.strictObject({
  id: robotId,
  seat: z
    .string()
    .regex(/^[A-Za-z0-9_.-]{1,32}$/, 'Use the name of a seat in the game, such as "cat".')
    .optional()
    .describe('The seat it plays. By default the one named like its id, or else the next free one.'),
  start: start
    .optional()
    .describe(
      "Where it stands when a run begins, in the room if there is one. By default, on its seat's starting place in the game.",
    ),
  footprint: quantity(
    'length',
    '10 mm',
    '3 m',
    'The diameter of the circle, centred between the wheels, that holds the robot.',
  ),
  link: link(115_200).describe('The link to its board, such as { type: serial, port: /dev/ttyUSB0 }.'),
  board: boardSchema
    .optional()
    .describe('Its microcontroller board and pins. Leave out for a sketch with its own pins.'),
  wiring: wiringSchema.optional().describe('Corrects crossed wires. "twinrig wiring" writes it.'),
  wheels: wheels.describe('Nominal sizes, such as { diameter: 65 mm, track: 130 mm }.'),
  encoders: encoders.optional().describe('Leave out on a robot with no wheel encoders.'),
  motors: motors.describe('Nominal figures, such as { topSpeed: 200 rpm }.'),
  battery: battery.optional().describe('The battery that feeds the motors.'),
  lidar: lidar.optional().describe('A scanning range sensor.'),
  ...robotSensorFields,
  limits: limits.prefault({}).describe('The limits that the robot keeps to, whatever a bot asks.'),
  twin: twin.optional().describe('Makes this robot a simulated twin.'),
});

const tracker = z.strictObject({
  link: link(115_200)
    .optional()
    .describe(
      "The link on which the tracker's messages arrive. A camera needs none, and a plug-in's sensor may not need one.",
    ),
  ...trackerFields,
});

export const rigSchema = z
  .strictObject({
    ...header,
    scale: quantity('length', '0.1 mm', '1 m', 'The length of one game unit on the floor.'),
    tick: quantity('time', '5 ms', '5 s', 'How long one move lasts.'),
    calibration: path('A calibration file, relative to this one.').optional(),
    arena: path("A maze, a ROS map's YAML or a list of walls, relative to this file.").optional(),
    settings: settingsSchema.optional(),
    room: path(
      "A ROS map's YAML or a list of walls of the physical room, relative to this file. With it, a game's walls are virtual.",
    ).optional(),
    twinRoom: path(
      'The true room in which twins are simulated, if "room" is only a map of it. Both have the same frame.',
    ).optional(),
    tracker: tracker.optional().describe('An overhead camera that reports where the robots are.'),
    obstacles: obstaclesSchema.optional(),
    robots: z.array(robot).min(1).max(MAX_ROBOTS).describe('The robots, each starting with "- id: NAME".'),
  })
  .meta({
    title: 'twinrig rig file',
    description: 'The links, wiring, sensors and nominal sizes of a set of robots.',
  });

export type RigFile = z.output<typeof rigSchema>;
export type RobotEntry = z.output<typeof robot>;
