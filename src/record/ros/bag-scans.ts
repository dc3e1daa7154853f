import { DEGREE, type Pose, TURN } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';
import { fileError, quote } from '../../files/user-file.js';
import { type LoggedScan, MAX_BEAMS } from '../logged-scan.js';
import { odometryIn, type TimeOf } from './bag-odometry.js';
import { type Messages, stampOf } from './messages.js';
import { PoseInterpolator } from './pose-interpolator.js';
import type { StampStatistics } from './stamp-statistics.js';
import type { BagSurvey, SurveyedTopic } from './survey.js';
import { frameName } from './tf-tree.js';
import { planarPose, uprightness } from './transform.js';

/** Two topics whose smallest stamp-to-receipt delays differ by more than this were stamped by different clocks. */
const SAME_CLOCK: Seconds = 0.5;
const STEEPEST_TILT = 20 * DEGREE;
const LONGEST_SWEEP: Seconds = 0.5;

export interface BagOptions {
  readonly scanTopic?: string;
  /** `/tf` takes odometry from the transforms. */
  readonly odomTopic?: string;
  /** The lidar's pose on the robot, in place of the bag's own. */
  readonly mount?: Pose;
}

export interface BagScan extends LoggedScan {
  readonly logTime: Seconds;
}

/**
 * A bag's scans, each with the odometry interpolated to the middle of its sweep. Each iteration streams the bag from
 * its start.
 */
export function scansIn(survey: BagSurvey, options: BagOptions): Iterable<BagScan> {
  const { bag } = survey;
  const topic = survey.topicFor('scan', options.scanTopic, options.odomTopic);
  if (!topic)
    throw fileError(
      bag.name,
      "This bag has no sensor_msgs/LaserScan messages. Record the lidar's topic too.",
    );
  const odometry = odometryIn(survey, options.odomTopic, topic);
  const { mount, sense } = mountOf(survey, topic, odometry.base, options.mount);
  const [scanTime, odometryTime] = commonClock(topic.stamps, odometry.stamps);
  const { name, frame, stamps } = topic;

  function* scans(): Generator<BagScan> {
    const interpolator = new PoseInterpolator(odometry.poses(odometryTime));
    try {
      for (const message of bag.messages((other) => other.name === name)) {
        const { logTime } = message;
        const scan = message.as('sensor_msgs/LaserScan');
        if (frameName(scan.header.frame_id) !== frame) {
          bag.warn(`${name} has the scans of several lidars. Only those of ${quote(frame)} are read.`);
          continue;
        }
        const problem = problemOf(scan);
        if (problem) throw fileError(bag.name, `The scan on ${name} at ${logTime.toFixed(3)} s ${problem}`);
        const pose = interpolator.at(scanTime(stampOf(scan.header) + midSweep(scan, stamps), logTime));
        if (!pose)
          throw fileError(
            bag.name,
            `${odometry.topic} has no valid pose. Choose other odometry with --odom-topic.`,
          );
        const [angle, angleStep] = [sense * scan.angle_min, sense * scan.angle_increment];
        yield { logTime, odometry: pose, mount, angle, angleStep, ranges: returnsOf(scan) };
      }
    } finally {
      interpolator.close();
    }
  }
  return { [Symbol.iterator]: scans };
}

/** `sense` is -1 for a lidar that hangs upside down, whose angles grow clockwise as seen from above. */
function mountOf(
  survey: BagSurvey,
  { name, frame }: SurveyedTopic,
  base: string,
  given: Pose | undefined,
): { mount: Pose; sense: number } {
  const transform = survey.treeFor(name).lookUp(base, frame);
  const upright = transform ? uprightness(transform) : 1;
  const mount = given ?? (transform && planarPose(transform));
  if (!mount || !Number.isFinite(mount.x + mount.y + mount.heading))
    throw fileError(
      survey.bag.name,
      `No transform in this bag leads from the robot's frame ${quote(base)} to the lidar's, ${quote(frame)}. ` +
        'Record /tf_static too, or say where the lidar is with --mount X,Y,HEADING: 0,0,0 is in the middle, facing forward.',
    );
  if (!given && Math.abs(upright) < Math.cos(STEEPEST_TILT))
    throw fileError(
      survey.bag.name,
      `The lidar of ${name} is tilted by ${(Math.acos(Math.abs(upright)) / DEGREE).toFixed(0)}°. Choose a level one with --scan-topic.`,
    );
  return { mount, sense: upright < 0 ? -1 : 1 };
}

/**
 * For each of two topics, a function that gives its messages' times on a common clock. Stamps are preferred, but two
 * computers may disagree on the time, and some drivers leave the stamp empty.
 */
function commonClock(a: StampStatistics, b: StampStatistics): TimeOf[] {
  const agree = Math.abs(a.leastDelay - b.leastDelay) < SAME_CLOCK;
  return [a, b].map(({ leastDelay }): TimeOf => {
    if (!a.areIncreasing || !b.areIncreasing) return (_stamp, logTime) => logTime;
    return (stamp) => stamp + (agree ? 0 : leastDelay);
  });
}

/** From a scan's stamp to the middle of its sweep. The stamp should be its start, but many drivers stamp its end. */
function midSweep(
  { time_increment, ranges }: Messages['sensor_msgs/LaserScan'],
  { leastDelay }: StampStatistics,
): Seconds {
  const sweep = time_increment * (ranges.length - 1);
  if (!(sweep > 0 && sweep < LONGEST_SWEEP)) return 0;
  // No scan is received before it has ended.
  return leastDelay > 0 && leastDelay < sweep / 2 ? -sweep / 2 : sweep / 2;
}

function problemOf({
  angle_min,
  angle_increment,
  ranges,
}: Messages['sensor_msgs/LaserScan']): string | undefined {
  if (ranges.length > MAX_BEAMS)
    return `has ${ranges.length} beams, and the limit is ${MAX_BEAMS}. Choose another topic with --scan-topic.`;
  const span = Math.abs(angle_increment) * (ranges.length - 1);
  if (ranges.length < 2 || (Number.isFinite(angle_min) && span > 0 && span < 1.1 * TURN)) return undefined;
  return `has ${ranges.length} beams that are ${angle_increment} rad apart, from ${angle_min} rad. Have its driver give angles in radians.`;
}

/** Drivers mark a miss with infinity, NaN, zero, or the greatest range. */
function returnsOf({ ranges, range_min, range_max }: Messages['sensor_msgs/LaserScan']): number[] {
  const [least, most] = range_max > range_min ? [range_min, range_max] : [0, Infinity];
  return Array.from(ranges, (range) => (range >= least && range < most && range > 0 ? range : 0));
}
