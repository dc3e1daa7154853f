// A drive round a small room, as a ROS 2 robot would publish it.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { rosbagsPython } from '../../scripts/needs.js';
import { rayToFace } from '../../src/core/face.js';
import { facesOf } from '../../src/core/floor-plan.js';
import { compose, ORIGIN, type Pose, TURN } from '../../src/core/geometry.js';
import { advance } from '../../src/core/kinematics.js';
import { scratchFile } from '../support/scratch.js';

const CORNERS = [
  [0, 0],
  [5, 0],
  [5, 2],
  [3, 4],
  [0, 3],
];
const FACES = facesOf(
  CORNERS.map(([x, y]) => ({ x, y })),
  'inside',
);
const BEAMS = 120;
export const EPOCH = 1_700_000_000;
export const START = { x: 1, y: 1, heading: 0 };
export const TWIST = { forward: 0.2, turn: 0.25 };
export const SECONDS = 4;
export const SCAN_TIMES = Array.from({ length: 19 }, (_, at) => 0.13 + 0.2 * at);
/** Odometry's frame has nothing to do with the room's. */
const ODOM_START = { x: -7, y: 3, heading: 3 };

const after = (from: Pose, time: number) =>
  advance(from, { forward: TWIST.forward * time, turn: TWIST.turn * time });
export const truthAt = (time: number) => after(START, time);
export const odometryAt = (time: number) => after(ODOM_START, time);

export const roomFile = (starts: object = { rat: { at: [1, 1] } }) =>
  scratchFile('room.yaml', stringify({ version: 1, unit: 'm', boundary: CORNERS, starts }));

export function header(time: number, frame_id: string) {
  return { stamp: { sec: Math.floor(time), nanosec: Math.floor((time % 1) * 1e9) }, frame_id };
}

/** With `upsideDown`, the frame is also rolled by half a turn. */
function transform({ x, y, heading }: Pose, upsideDown = false) {
  const [cos, sin] = [Math.cos(heading / 2), Math.sin(heading / 2)];
  return { translation: { x, y }, rotation: upsideDown ? { x: cos, y: sin } : { z: sin, w: cos } };
}

export function tf(
  topic: string,
  time: number,
  stamp: number,
  parent: string,
  child: string,
  pose: Pose,
  upsideDown = false,
) {
  const link = {
    header: header(stamp, parent),
    child_frame_id: child,
    transform: transform(pose, upsideDown),
  };
  return [topic, 'tf2_msgs/msg/TFMessage', time, { transforms: [link] }];
}

export function drive({
  namespace = '',
  mount = ORIGIN,
  upsideDown = false,
  stampedTwists = false,
  /** The stamps that the base and the lidar give to a moment. */
  baseClock = (time: number) => time,
  lidarClock = (time: number) => time,
  /** How late odometry is received. */
  delay = (_time: number) => 0,
  beams = BEAMS,
} = {}) {
  const messages = [
    tf(`${namespace}/tf_static`, EPOCH, 0, 'base_footprint', 'base_link', ORIGIN),
    tf(`${namespace}/tf_static`, EPOCH, 0, 'base_link', 'deck', { x: 0, y: 0, heading: mount.heading }),
    tf(
      `${namespace}/tf_static`,
      EPOCH,
      0,
      'deck',
      'laser',
      { ...compose({ x: 0, y: 0, heading: -mount.heading }, mount), heading: 0 },
      upsideDown,
    ),
  ];
  for (let step = 0; step <= SECONDS * 20; step++) {
    const [time, pose] = [EPOCH + step / 20, odometryAt(step / 20)];
    const [stamp, received] = [baseClock(time), time + delay(step / 20)];
    const { translation: position, rotation: orientation } = transform(pose);
    const odometry = {
      header: header(stamp, 'odom'),
      child_frame_id: 'base_footprint',
      pose: { pose: { position, orientation } },
    };
    messages.push(
      [`${namespace}/odom`, 'nav_msgs/msg/Odometry', received, odometry],
      tf(`${namespace}/tf`, received, stamp, 'odom', 'base_footprint', pose),
    );
    const twist = {
      linear: { x: step < SECONDS * 20 ? TWIST.forward : 0 },
      angular: { z: step < SECONDS * 20 ? TWIST.turn : 0 },
    };
    if (step % 5 === 0)
      messages.push(
        stampedTwists
          ? [`${namespace}/cmd_vel`, 'geometry_msgs/msg/TwistStamped', time, { header: header(0, ''), twist }]
          : [`${namespace}/cmd_vel`, 'geometry_msgs/msg/Twist', time, twist],
      );
  }
  for (const time of SCAN_TIMES) {
    const { x, y, heading } = compose(truthAt(time), mount);
    const ranges = Array.from({ length: beams }, (_, beam) => {
      const bearing = heading + (upsideDown ? -1 : 1) * (-Math.PI + (beam * TURN) / beams);
      const range = Math.min(
        ...FACES.map((face) => rayToFace(x, y, Math.cos(bearing), Math.sin(bearing), face)),
      );
      // The ways in which drivers mark a miss.
      return ['inf', 'nan', 0, 12][beam] ?? range;
    });
    const fan = { angle_min: -Math.PI, angle_increment: TURN / beams, range_min: 0.1, range_max: 12 };
    const scan = { header: header(lidarClock(EPOCH + time), 'laser'), ...fan, ranges };
    messages.push([`${namespace}/scan`, 'sensor_msgs/msg/LaserScan', EPOCH + time, scan]);
  }
  return messages.sort((a, b) => a[2] - b[2]);
}

export const without = (messages, ...topics: string[]) =>
  messages.filter(([topic]) => !topics.includes(topic));
export const renamed = (messages, from: string, to: string) =>
  messages.filter(([topic]) => topic === from).map(([, ...rest]) => [to, ...rest]);

/** Has rosbags write them all at once, and returns each one's folder under its name. */
export function writeBags<Name extends string>(bags: Record<Name, object>): Record<Name, string> {
  const placed = Object.values<object>(bags).map((bag) => ({ ...bag, folder: scratchFile('bag') }));
  const script = fileURLToPath(new URL('write_bags.py', import.meta.url));
  execFileSync(rosbagsPython(), [script], { input: JSON.stringify(placed) });
  return Object.fromEntries(Object.keys(bags).map((name, at) => [name, placed[at].folder])) as Record<
    Name,
    string
  >;
}
