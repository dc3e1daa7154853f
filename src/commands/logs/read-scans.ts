import type { InputError } from '../../core/errors.js';
import { fileError } from '../../files/user-file.js';
import { readCarmen } from '../../record/carmen.js';
import type { RecordedRobot, Recording } from '../../record/format.js';
import { type LogKind, logKindOf } from '../../record/log-kind.js';
import type { LoggedScan } from '../../record/logged-scan.js';
import { openRecording } from '../../record/open-recording.js';
import { filesOfBag } from '../../record/ros/bag-files.js';
import type { BagOptions } from '../../record/ros/bag-scans.js';
import { RecordedOdometry } from './recorded-odometry.js';
import { robotIn } from './recorded-robot.js';

export interface LogOptions extends BagOptions {
  /** In a recording, the robot whose scans are read. */
  readonly robot?: string;
  readonly warn?: (message: string) => void;
}

/**
 * The scans of a CARMEN log, a ROS 2 bag or a recording. There is at least one, and they can be iterated
 * repeatedly.
 */
export async function readScans(path: string, options: LogOptions = {}): Promise<Iterable<LoggedScan>> {
  const kind = logKindOf(path);
  checkLogOptions(path, kind, options);
  if (kind === 'text') return readCarmen(path);
  if (kind === 'recording') {
    const recording = openRecording(path, options.warn);
    const robot = robotIn(recording, options.robot);
    return { [Symbol.iterator]: () => recordedScans(recording, robot) };
  }
  const { openBag } = await import('../../record/ros/bag.js');
  const { BagSurvey } = await import('../../record/ros/survey.js');
  const { scansIn } = await import('../../record/ros/bag-scans.js');
  return scansIn(new BagSurvey(await openBag(path, options.warn)), options);
}

export function checkLogOptions(
  path: string,
  kind: LogKind,
  { robot, scanTopic, odomTopic, mount }: LogOptions,
): void {
  if (kind !== 'bag' && (scanTopic ?? odomTopic ?? mount))
    throw fileError(path, 'This is not a ROS 2 bag. Leave out --scan-topic, --odom-topic and --mount.');
  if (kind === 'bag' && robot !== undefined)
    throw fileError(
      path,
      "In a ROS 2 bag, choose a robot by its lidar's topic, with --scan-topic. Leave out --robot.",
    );
}

export function filesOfLog(path: string): readonly string[] {
  return logKindOf(path) === 'bag' ? filesOfBag(path) : [path];
}

function* recordedScans(recording: Recording, robot: RecordedRobot): Generator<LoggedScan> {
  const odometry = new RecordedOdometry(robot);
  let scans = 0;
  for (const entry of recording.entries('wheels', 'scan')) {
    if (entry.of !== robot.id) continue;
    if (entry.kind === 'wheels') odometry.roll(entry);
    else {
      scans++;
      yield odometry.deskewed(entry);
    }
  }
  if (scans === 0) throw noScansError(recording, robot);
}

export function noScansError({ name }: Recording, { id }: RecordedRobot): InputError {
  return fileError(name, `Robot "${id}" made no scans. Name one that has a lidar with --robot.`);
}
