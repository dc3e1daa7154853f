import type { Command } from 'commander';
import { clearStopOption, jsonOption, recordOption, rigOption, seedOption } from './arguments.js';
import { addViewFlags, type ViewFlags } from './view-flags.js';

export interface RobotFlags extends ViewFlags {
  readonly rig: string;
  readonly robot?: string;
  readonly seed: number;
  readonly clearEmergencyStop?: boolean;
  readonly record?: string;
}

/** The flags of the commands that move robots outside any game. */
export function addRobotFlags(command: Command, defaultRobot: string): Command {
  command
    .addOption(rigOption())
    .option('--robot <id>', `which robot; ${defaultRobot}`)
    .addOption(seedOption(1))
    .addOption(clearStopOption())
    .addOption(recordOption())
    .addOption(jsonOption());
  return addViewFlags(command);
}
