import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FREE, OCCUPIED, type OccupancyGrid } from '../../core/occupancy.js';
import type { Seconds } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { writing } from '../../files/atomic-write.js';
import { fileError } from '../../files/user-file.js';
import { writeRosMap } from '../../maps/ros-map.js';
import { gridOfWalls } from '../../maps/wall-grid.js';
import type { RecordedRobot, Recording, Run } from '../../record/format.js';
import { BagWriter } from '../../record/ros/bag-writer.js';
import { loadZstd } from '../../record/zstd.js';
import { robotIn } from '../logs/recorded-robot.js';
import { type HeaderAt, ROBOT_ENTRIES, RobotMessages, rosPose, tfMessage } from './robot-messages.js';

const NANOSECONDS_PER_SECOND = 1_000_000_000n;

export interface ExportedBag {
  /** The message count of each topic. */
  readonly topics: Readonly<Record<string, number>>;
  /** The path of the /map topic's map, as a file for map_server. */
  readonly map?: string;
}

/** Writes a recording's robots, or the one called `id`, as a ROS 2 bag. The folder appears whole or not at all. */
export async function exportRos2(recording: Recording, folder: string, id?: string): Promise<ExportedBag> {
  const chosen = robotIn(recording, id ?? recording.run.rig?.robots[0]?.id);
  const robots = id === undefined ? (recording.run.rig?.robots ?? []) : [chosen];
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).length === 0))
    throw fileError(folder, 'This is there already, and a bag needs a folder to itself. Name a new one.');
  await loadZstd();
  const draft = `${resolve(folder)}.${randomUUID().slice(0, 8)}.partial`;
  writing(folder, () => mkdirSync(draft));
  try {
    const map = mapOf(recording.run);
    if (map) writeRosMap(join(draft, 'map.yaml'), map);
    const topics = writeBag(new BagWriter(draft, resolve(folder)), recording, robots, map);
    writing(folder, () => {
      if (existsSync(folder)) rmdirSync(folder);
      renameSync(draft, folder);
    });
    return { topics, map: map && join(folder, 'map.yaml') };
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw error;
  }
}

function writeBag(
  bag: BagWriter,
  recording: Recording,
  robots: readonly RecordedRobot[],
  map?: OccupancyGrid,
): ExportedBag['topics'] {
  const { started, room } = recording.run;
  const epoch = BigInt(Date.parse(started) || 0) * 1_000_000n;
  const nanoseconds = (time: Seconds): bigint => epoch + BigInt(Math.round(Math.max(0, time) * 1e9));
  const headerAt: HeaderAt = (time, frame_id) => {
    const stamp = nanoseconds(time);
    return {
      stamp: { sec: Number(stamp / NANOSECONDS_PER_SECOND), nanosec: Number(stamp % NANOSECONDS_PER_SECOND) },
      frame_id,
    };
  };
  const prefixes = robots.length === 1 ? [''] : namespacesOf(robots).map((name) => `${name}/`);
  const publishers = new Map(
    robots.map((robot, at) => [robot.id, new RobotMessages(robot, prefixes[at], headerAt)]),
  );

  const fixed = [...publishers.values()].flatMap(({ mounts }) => mounts);
  if (room?.origin) fixed.push({ parent: 'map', child: 'room', pose: room.origin });
  try {
    bag.add(
      { name: '/tf_static', type: 'tf2_msgs/TFMessage', latched: true },
      epoch,
      tfMessage(fixed, 0, headerAt),
    );
    if (map)
      bag.add(
        { name: '/map', type: 'nav_msgs/OccupancyGrid', latched: true },
        epoch,
        gridMessage(map, headerAt),
      );
    for (const entry of recording.entries(...ROBOT_ENTRIES))
      for (const [topic, message] of publishers.get(entry.of)?.of(entry) ?? [])
        bag.add(topic, nanoseconds(entry.time), message);
    return bag.finish();
  } finally {
    bag.close();
  }
}

/** The physical walls: the room's if the game's walls were virtual, and otherwise the arena's. */
function mapOf({ room, game, scale, rig }: Run): OccupancyGrid | undefined {
  const walls = room ? new Walls(room.faces) : game && new Walls(game.arena.faces).scaled(scale);
  if (!walls?.faces.length) return undefined;
  return gridOfWalls(walls, rig?.robots.flatMap(({ start }) => start ?? []) ?? []);
}

function gridMessage(
  { columns, rows, resolution, origin, cells }: OccupancyGrid,
  headerAt: HeaderAt,
): object {
  const header = headerAt(0, 'map');
  return {
    header,
    info: { map_load_time: header.stamp, resolution, width: columns, height: rows, origin: rosPose(origin) },
    data: Int8Array.from(cells, (cell) => (cell === OCCUPIED ? 100 : cell === FREE ? 0 : -1)),
  };
}

/** A ROS name has only letters, digits and single underscores, and begins with a letter. */
function namespacesOf(robots: readonly RecordedRobot[]): string[] {
  const names = robots.map(({ id }) => id.replace(/[^a-z\d]+/gi, '_').replace(/^(?![a-z])_?/i, 'robot_'));
  return new Set(names).size === names.length
    ? names
    : names.map((name, at) => `${name.replace(/_$/, '')}_${at + 1}`);
}
