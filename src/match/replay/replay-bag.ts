import { loadRig } from '../../config/load.js';
import { distance, relative } from '../../core/geometry.js';
import { AT_REST, type Twist } from '../../core/kinematics.js';
import type { Seconds } from '../../core/units.js';
import { fileError } from '../../files/user-file.js';
import { openBag } from '../../record/ros/bag.js';
import { type BagCommand, commandsIn } from '../../record/ros/bag-commands.js';
import { filesOfBag } from '../../record/ros/bag-files.js';
import { findOdometry, noOdometry } from '../../record/ros/bag-odometry.js';
import { BagSurvey, type SurveyedTopic } from '../../record/ros/survey.js';
import { robotsCalled } from '../../session/one-robot.js';
import type { RigHooks } from '../../session/open-rig.js';
import { MAX_DURATION, MAX_EXTENT, type Waypoint } from './pose-table.js';
import { COMMAND_PERIOD, sendCommands } from './replay-commands.js';
import { followTable, type PoseReplayOptions, type PoseReplayReport } from './replay-poses.js';

/** A command holds until the next, or for as long as diff_drive_controller's cmd_vel_timeout. */
const COMMAND_TIMEOUT: Seconds = 0.5;

interface BagReplayOptions extends PoseReplayOptions {
  /** By default the path, if the bag has odometry and no command topic is named. */
  readonly as?: 'path' | 'commands';
  readonly odomTopic?: string;
  readonly cmdTopic?: string;
}

/** Has one robot follow a ROS 2 bag's odometry from where it stands, or sends it the bag's velocity commands. */
export async function replayBag(
  path: string,
  options: BagReplayOptions,
  hooks: RigHooks = {},
): Promise<PoseReplayReport> {
  const survey = new BagSurvey(await openBag(path, options.onWarning));
  if (options.rig === undefined)
    throw fileError(
      path,
      'A ROS 2 bag is for a robot to follow. Add --rig twin, or --rig with your own rig file.',
    );
  const loaded = loadRig(options.rig, options);
  const rig = { ...loaded, robots: robotsCalled(loaded, options.robot).slice(0, 1) };
  for (const { id, twin } of loaded.robots)
    if (!twin && id !== rig.robots[0].id)
      options.onWarning?.(`Robot "${id}" has no path, and is not connected. Take it off the floor.`);
  const withInputs = { ...hooks, activity: 'Replay', inputs: () => filesOfBag(path) };

  const { as = options.cmdTopic === undefined ? undefined : 'commands' } = options;
  const odometry = as === 'commands' ? undefined : findOdometry(survey, options.odomTopic);
  if (odometry) {
    const { areIncreasing: stamped } = odometry.stamps;
    const waypoints = waypointsOf(
      path,
      odometry.poses((stamp, logTime) => (stamped ? stamp : logTime)),
    );
    const table = { paths: new Map([['', waypoints]]), headed: true, isRelativeToStart: true };
    return followTable(path, table, rig, options, withInputs);
  }
  const topic = as === 'path' ? undefined : survey.topicFor('twist', options.cmdTopic);
  if (topic) return sendCommands(twistsOf(survey, topic), rig, options, withInputs);
  if (as !== 'commands') throw noOdometry(survey);
  throw fileError(path, 'This bag has no geometry_msgs/Twist messages. Follow its odometry, with --as path.');
}

/** Waypoints relative to the first pose and its time, at least `COMMAND_PERIOD` apart. */
function waypointsOf(path: string, poses: Iterable<Waypoint>): Waypoint[] {
  const waypoints: Waypoint[] = [];
  let first: Waypoint | undefined;
  for (const pose of poses) {
    first ??= pose;
    const time = checkedTime(path, pose.time - first.time);
    if (distance(first, pose) > MAX_EXTENT)
      throw fileError(
        path,
        `This bag's odometry goes over ${MAX_EXTENT} m from its start, which is the limit. Replay a part of it.`,
      );
    if (time >= (waypoints.at(-1)?.time ?? -Infinity) + COMMAND_PERIOD)
      waypoints.push({ ...relative(first, pose), time });
  }
  if (waypoints.length > 0) return waypoints;
  throw fileError(path, "This bag's odometry has no valid pose. Choose another with --odom-topic.");
}

/** Zero-order hold: the command in force in each `COMMAND_PERIOD`, from the first command until the last expires. */
function twistsOf({ bag }: BagSurvey, topic: SurveyedTopic): Twist[] {
  const twists: Twist[] = [];
  let [first, last]: (BagCommand | undefined)[] = [];
  const holdUntil = (time: Seconds): void => {
    const expiry = first && last ? last.time - first.time + COMMAND_TIMEOUT : 0;
    while (last && twists.length < Math.round(time / COMMAND_PERIOD))
      twists.push(twists.length < Math.round(expiry / COMMAND_PERIOD) ? last : AT_REST);
  };
  for (const command of commandsIn(bag, topic)) {
    first ??= command;
    holdUntil(checkedTime(bag.name, command.time - first.time));
    if (command.sideways) bag.warn(`${topic.name} asks for sideways motion, which is left out.`);
    last = command;
  }
  holdUntil(twists.length * COMMAND_PERIOD + COMMAND_TIMEOUT);
  return twists;
}

function checkedTime(path: string, time: Seconds): Seconds {
  if (time <= MAX_DURATION) return time;
  throw fileError(
    path,
    `This bag lasts over ${MAX_DURATION} s, which is the limit of a replay. Give one of its files, or a part of it.`,
  );
}
