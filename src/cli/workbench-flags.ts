import type { Command } from 'commander';
import { jsonOption, recordOption } from './arguments.js';
import { seedOption } from './game-flags.js';

export interface WorkbenchFlags {
  readonly rig: string;
  readonly robot?: string;
  readonly seed: number;
  readonly clearEmergencyStop?: boolean;

  readonly record?: string;
  readonly json?: boolean;
}

/** The flags of the commands that move robots outside any game. */
export function addWorkbenchFlags(command: Command, usualRobot: string): Command {
  return command
    .requiredOption('--rig <rig>', 'a rig file, or a bundled rig')
    .option('--robot <id>', `which robot; ${usualRobot}`)
    .addOption(seedOption(1))
    .option('--clear-emergency-stop', 'clear a latched emergency stop before starting')

    .addOption(recordOption())
    .addOption(jsonOption());
}

export function warn(message: string): void {
  console.error(`warning: ${message}`);
}
