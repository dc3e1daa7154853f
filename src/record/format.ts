// What a recording holds. Fields may be added; anything else needs a new version, and a way to read this one.
import { z } from 'zod';
import { DRAWING_LIMITS } from '../core/drawing.js';
import type { Seconds } from '../core/units.js';

/** Version 1 has no compression, and none of the fields and entries that are marked as version 2's. */
export const RECORDING_VERSION = 2;

const number = z.number();
const positive = z.number().positive();
const name = z.string().max(200);
const pose = z.object({ x: number, y: number, heading: number });
const body = pose.extend({ id: name });
const wheels = z.object({ left: number, right: number });
const numbers = z.array(number);

const motor = z.looseObject({ lag: positive, forward: z.array(z.looseObject({ duty: number })).optional() });

const robot = z.looseObject({
  id: name,
  /** The game's body that it plays. */
  body: name.optional(),
  twin: z.boolean(),
  link: name,
  start: pose.optional(),
  /** The model that the bridge used for it. Only the parts that are read back are declared here. */
  calibration: z.looseObject({
    calibrated: z.boolean(),
    radius: positive,
    wheelDiameter: z.object({ left: positive, right: positive }),
    track: positive,
    linkDelay: number,
    board: z.looseObject({ firmware: z.string(), rawPwm: z.boolean().optional() }).optional(),
    motors: z.looseObject({
      left: motor,
      right: motor,
    }),
    lidar: z.looseObject({ mount: pose }).optional(),
    rangeSensors: z
      .array(z.looseObject({ kind: name, mount: pose, nearest: number, farthest: number, beam: number }))
      .optional(),
  }),
});

const arenaSchema = z.looseObject({
  faces: z.array(z.object({ ax: number, ay: number, bx: number, by: number })).max(200_000),
  starts: z.array(pose),
  narrowestPassage: number.optional(),
  /** False for holonomic bodies, which move in any direction whichever way they face. */
  headed: z.boolean().optional(),
  /** The size of the torus, in a game whose bodies wrap at the edges. */
  field: z.object({ width: positive, height: positive }).optional(),
});

export const runSchema = z.object({
  twinrig: name,
  started: name,
  seed: z.int(),
  /** Metres to a game unit. */
  scale: positive,
  game: z
    .object({
      name,
      settings: z.record(z.string(), z.unknown()),
      seats: z.array(name).max(64),
      /** A bundled bot's name, a file's name, `program`, `function` or `client`. */
      bots: z.array(z.string()),
      truth: z.enum(['robot', 'sim']),
      /** Set if robots followed their moves by wheel odometry alone. */
      uncorrected: z.boolean().optional(),
      /** In game units. */
      arena: arenaSchema,
    })
    .optional(),
  /** What a run with no game is, as a title. */
  activity: name.optional(),
  /** Set where a ROS 2 bag is shown as a run. It has no seed, and its robot has only poses and scans. */
  fromBag: z.boolean().optional(),
  /**
   * The physical walls, in metres. In a game they are in the arena's frame, and `origin` is the origin of the room's
   * file.
   */
  room: z.object({ faces: arenaSchema.shape.faces, origin: pose.optional() }).optional(),
  rig: z.looseObject({ name: z.string(), tick: positive, robots: z.array(robot) }).optional(),
});

const coordinate = number.min(-DRAWING_LIMITS.coordinate).max(DRAWING_LIMITS.coordinate);
const place = z.tuple([coordinate, coordinate]);
export const shapeSchema = z.union([
  z.object({ point: place }),
  z.object({ line: z.array(place).min(2) }),
  z.object({ label: z.string(), at: place }),
]);
const drawing = z.object({ of: name, team: z.int().optional(), shapes: z.array(shapeSchema) });

const sketch = z.object({
  caption: z.string(),
  /** One for each body. `sight` is how far it sees, and `seenBy` the other teams that see it. */
  looks: z.array(
    z.object({
      shape: name,
      label: name.optional(),
      radius: number,
      team: z.int().optional(),
      sight: number.optional(),
      seenBy: numbers.optional(),
    }),
  ),
  locks: z.array(z.object({ from: name, to: name, hit: z.boolean() })).optional(),
  blasts: z.array(z.object({ x: number, y: number, radius: number })).optional(),
  /** In version 2: what the bots drew as they chose this turn's moves. */
  drawings: z.array(drawing).optional(),
});

/** Lengths are in metres, but in `turn` and `reached`, where they are in game units. */
export const ENTRIES = {
  /** One turn of a game. `steps` holds the inputs to the rules, and `bodies` the resulting poses. */
  turn: z.object({
    turn: z.int().nonnegative(),
    steps: z.array(z.object({ moves: z.array(z.unknown()), measured: z.array(pose.nullish()).optional() })),
    bodies: z.array(body),
    sketch,
    /** In version 2: the bodies whose robots stood still for a wall, where the robots' poses count. */
    held: z.array(name).optional(),
  }),
  /** The measured poses of robots that mirror a game, when they reached the end of this turn. */
  reached: z.object({ turn: z.int().nonnegative(), bodies: z.array(body) }),
  /** What a bot was told. A hit is 0 for a wall, 1 for another player, and 2 for a wall that no sensor saw. */
  rays: z.object({ of: name, pose, angleStep: number, ranges: numbers, hits: numbers }),
  /**
   * The pose estimate at the time of the preceding `wheels` entry. `spread` is its position's standard deviation, and
   * `wanted` the target.
   */
  pose: z.object({ of: name, pose, spread: number, wanted: z.object({ x: number, y: number }).optional() }),
  /**
   * One turn of a lidar at `pose`. The first reading is at `angle` from its front, and was taken at `takenAt`. In
   * version 2, `pose` is that of the middle reading, and the robot `turned` by so much from the first to the last.
   */
  scan: z.object({
    of: name,
    pose,
    angle: number,
    angleStep: number,
    takenAt: number,
    timeStep: number,
    turned: number.optional(),
    ranges: numbers,
  }),
  /** In version 2: one reading of the range sensor at this place in the robot's list. It is 0 if nothing came back. */
  range: z.object({ of: name, sensor: z.int().nonnegative(), takenAt: number, range: number }),
  /** In version 2: where the tracker saw the robot. */
  tracker: z.object({ of: name, takenAt: number, pose }),
  /** `expected` is the steady speed that the calibration gives for this duty. */
  wheels: z.object({
    of: name,
    takenAt: number,
    travel: wheels.optional(),
    duty: wheels,
    expected: wheels,
    battery: number.optional(),
  }),
  /** `drive` has speeds, and `driveRaw` duties. */
  command: z.object({ of: name, action: name, wheels: wheels.optional() }),
  /** In version 2, `trouble` is set while the bridge holds all robots on account of this one: `lost`, say, or `stale`. */
  status: z.object({ of: name, phase: name, problem: z.string().optional(), trouble: name.optional() }),
  /** In version 2: what a calibration or a wiring check is doing, and the share of it that is done. */
  task: z.object({ text: z.string(), progress: number }),
  /** `bytes` is base64. */
  traffic: z.object({ of: name, sent: z.boolean(), bytes: z.string() }),
  /**
   * One manoeuvre of a calibration. `steps` are the wheels' rotations in radians, `witness` names the reference (a
   * lidar, a tracker or a tape), and `seen` is the displacement that it measured.
   */
  leg: z.object({
    of: name,
    witness: name,
    steps: z.array(wheels),
    seen: pose.partial(),
    noise: z.object({ position: positive, heading: positive, aim: number }),
  }),
  log: z.object({ level: z.enum(['info', 'warning', 'error']), source: z.string(), message: z.string() }),
  /** The last entry of a run that was not cut short: the game's report, or what went wrong. */
  end: z.object({
    report: z
      .looseObject({
        winner: z.string().nullable(),
        ending: name,
        score: number.optional(),
        gap: number.optional(),
        /** Set where only the first turns of a recording were replayed, on request. */
        partial: z.boolean().optional(),
        botFailures: z.array(z.looseObject({ seat: name, turn: number, reason: z.string() })),
      })
      .optional(),
    fault: z.string().optional(),
    /** In version 2: set where a signal ended a run that has no report. */
    interrupted: z.boolean().optional(),
  }),
};

export type Run = z.output<typeof runSchema>;
export type Sketch = z.output<typeof sketch>;
export type Drawing = z.output<typeof drawing>;
export type RecordedGame = NonNullable<Run['game']>;
export type RecordedRobot = z.output<typeof robot>;
export type RecordedArena = z.output<typeof arenaSchema>;
export type Kind = keyof typeof ENTRIES;
export type Untimed<K extends Kind = Kind> = {
  [Each in K]: { kind: Each } & z.output<(typeof ENTRIES)[Each]>;
}[K];
/** `time` counts from the start of the run, on the rig's clock, or at 20 turns a second with no rig. */
export type Entry<K extends Kind = Kind> = Untimed<K> & { time: Seconds };

export type LogLine = z.output<typeof ENTRIES.log>;

/** Receives a run's entries as they happen. */
export interface LogSink {
  begin(run: Run): void;
  write(entry: Entry): void;
  close(): void;
}

/** A finished run, which can be read back. */
export interface Recording {
  /** The file's name, for error messages. */
  readonly name: string;
  readonly run: Run;
  /** Streams the entries of these kinds. Each call reads the file from its start. */
  entries<K extends Kind>(...kinds: K[]): Iterable<Entry<K>>;
}
