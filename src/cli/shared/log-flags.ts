import type { Command } from 'commander';
import type { LogOptions } from '../../commands/logs/read-scans.js';
import { readPose } from '../../session/start-flags.js';
import { warn } from './output.js';

export interface BagFlags {
  readonly scanTopic?: string;
  readonly odomTopic?: string;
  readonly mount?: string;
}

export interface LogFlags extends BagFlags {
  readonly robot?: string;
}

export function addOdomFlag(command: Command): Command {
  return command.option(
    '--odom-topic <topic>',
    'for a ROS 2 bag: the odometry topic, or /tf to use its transforms',
  );
}

export function addBagFlags(command: Command): Command {
  return addOdomFlag(command.option('--scan-topic <topic>', 'for a ROS 2 bag: the lidar topic')).option(
    '--mount <x,y,heading>',
    "for a ROS 2 bag: the lidar's pose on the robot, in place of what /tf_static says",
  );
}

/** For a command that reads scans with odometry from any log. */
export function addLogFlags(command: Command): Command {
  return addBagFlags(
    command.option('--robot <id>', 'for a recording: which robot; by default the first that moved'),
  );
}

export function logOptionsOf({ robot, scanTopic, odomTopic, mount }: LogFlags): LogOptions {
  return {
    robot,
    scanTopic,
    odomTopic,
    mount: mount === undefined ? undefined : readPose(mount, mount, '--mount'),
    warn,
  };
}
