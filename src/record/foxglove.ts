// Converts entries to Foxglove's message schemas, and back. Fields that a schema lacks are added beside its own.
import { z } from 'zod';
import { type Point, type Pose, scalePose } from '../core/geometry.js';
import type { Seconds } from '../core/units.js';
import type { Entry, RecordedArena } from './format.js';
import type { FrameLink } from './frames.js';
import { transformFromPose } from './ros/transform.js';

const LEVELS = { info: 2, warning: 3, error: 4 };
const LINE_LIST = 2;

function timestampOf(time: Seconds): object {
  const sec = Math.floor(time);
  return { sec, nsec: Math.floor((time - sec) * 1e9) };
}

function stamped(time: Seconds): object {
  return { timestamp: timestampOf(time), frame_id: 'map' };
}

function foxglovePose(pose: Pose, scale = 1): object {
  const { translation, rotation } = transformFromPose(scalePose(pose, scale));
  return { position: translation, orientation: rotation };
}

const planarPoseSchema = z
  .object({
    position: z.object({ x: z.number(), y: z.number() }),
    orientation: z.object({ z: z.number(), w: z.number() }),
  })
  .transform(({ position, orientation }) => ({
    ...position,
    heading: 2 * Math.atan2(orientation.z, orientation.w),
  }));
const poseMessageSchema = z.looseObject({ pose: planarPoseSchema });
const scanMessageSchema = poseMessageSchema.extend({ start_angle: z.number(), intensities: z.unknown() });

/**
 * Foxglove spreads the beams evenly between the two angles, so widening those by how far the robot `turned` deskews the
 * scan.
 */
function laserScan(
  { time, pose, angleStep, ranges }: Entry<'scan' | 'rays'>,
  angle: number,
  turned = 0,
): object {
  const [start_angle, end_angle] = [angle - turned / 2, angle + angleStep * (ranges.length - 1) + turned / 2];
  return { ...stamped(time), pose: foxglovePose(pose), start_angle, end_angle, angleStep, ranges };
}

/** The entry kinds that have a Foxglove schema. The result of `read` is then validated against `ENTRIES`. */
export const FOXGLOVE = {
  pose: {
    schema: 'PoseInFrame',
    write: ({ time, pose, spread, wanted }: Entry<'pose'>): object => ({
      ...stamped(time),
      pose: foxglovePose(pose),
      spread,
      wanted,
    }),
    read: (message: unknown): object => poseMessageSchema.parse(message),
  },
  tracker: {
    schema: 'PoseInFrame',
    write: ({ time, pose, takenAt }: Entry<'tracker'>): object => ({
      ...stamped(time),
      pose: foxglovePose(pose),
      takenAt,
    }),
    read: (message: unknown): object => poseMessageSchema.parse(message),
  },
  scan: {
    schema: 'LaserScan',
    write(scan: Entry<'scan'>): object {
      const { angle, turned, takenAt, timeStep } = scan;
      return { ...laserScan(scan, angle, turned), intensities: [], angle, turned, takenAt, timeStep };
    },
    read(message: unknown): object {
      const scan = scanMessageSchema.parse(message);
      return { angle: scan.start_angle, ...scan };
    },
  },
  rays: {
    schema: 'LaserScan',
    write: (rays: Entry<'rays'>): object => ({ ...laserScan(rays, 0), intensities: rays.hits }),
    read(message: unknown): object {
      const scan = scanMessageSchema.parse(message);
      return { ...scan, hits: scan.intensities };
    },
  },
  log: {
    schema: 'Log',
    write: ({ time, level, source, message }: Entry<'log'>): object => ({
      ...stamped(time),
      level: LEVELS[level],
      message,
      name: source,
      file: '',
      line: 0,
    }),
    read(message: unknown): object {
      const log = z.looseObject({ level: z.number(), name: z.string() }).parse(message);
      return {
        ...log,
        source: log.name,
        level: Object.entries(LEVELS).find(([, code]) => code === log.level)?.[0],
      };
    },
  },
} as const;

export function posesInFrame({ time, bodies }: Entry<'turn'>, scale: number): object {
  return { ...stamped(time), poses: bodies.map((body) => foxglovePose(body, scale)) };
}

export function frameTransforms(time: Seconds, links: readonly FrameLink[]): object {
  return {
    transforms: links.map(({ parent, child, pose }) => ({
      timestamp: timestampOf(time),
      parent_frame_id: parent,
      child_frame_id: child,
      ...transformFromPose(pose),
    })),
  };
}

export function wallsScene(faces: RecordedArena['faces'], scale: number): object {
  const corner = ({ x, y }: Point): object => ({ x: x * scale, y: y * scale, z: 0 });
  const lines = {
    type: LINE_LIST,
    pose: foxglovePose({ x: 0, y: 0, heading: 0 }),
    thickness: 2,
    scale_invariant: true,
    points: faces.flatMap(({ ax, ay, bx, by }) => [corner({ x: ax, y: ay }), corner({ x: bx, y: by })]),
    color: { r: 0.5, g: 0.5, b: 0.5, a: 1 },
    colors: [],
    indices: [],
  };
  const empty = {
    metadata: [],
    arrows: [],
    cubes: [],
    spheres: [],
    cylinders: [],
    triangles: [],
    texts: [],
    models: [],
  };
  const entity = { ...stamped(0), id: 'walls', lifetime: { sec: 0, nsec: 0 }, frame_locked: false };
  return { deletions: [], entities: [{ ...entity, ...empty, lines: [lines] }] };
}
