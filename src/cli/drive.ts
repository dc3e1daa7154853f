import { emitKeypressEvents, type Key } from 'node:readline';
import type { Command } from 'commander';
import type { Observer } from 'rxjs';
import { Observable } from 'rxjs';
import type { Steering } from '../commands/drive.js';
import { driveByHand } from '../commands/drive.js';
import { percent } from '../core/format.js';
import type { Twist } from '../core/kinematics.js';
import type { WheelSample } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import { calibrationOption, repeated } from './shared/arguments.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { warn } from './shared/output.js';
import { CLEAR_LINE } from './shared/progress.js';
import { addRobotFlags, type RobotFlags } from './shared/robot-flags.js';
import { withConsole } from './shared/with-console.js';

const KEYS = 'arrows or W A S D: drive while held; 1 to 9: speed; space: emergency stop; Q: quit';
const HELP = `
Keys:
  ${KEYS}

Examples:
  twinrig drive --rig twin --view
  twinrig drive --rig ./rig.yaml`;
const DIRECTION_KEYS: readonly (readonly [readonly string[], Twist])[] = [
  [['up', 'w'], { forward: 1, turn: 0 }],
  [['down', 's'], { forward: -1, turn: 0 }],
  [['left', 'a'], { forward: 0, turn: 1 }],
  [['right', 'd'], { forward: 0, turn: -1 }],
];
const STATUS_PERIOD: Seconds = 0.2;

export function define(command: Command): void {
  addRobotFlags(command, 'by default the first')
    .addOption(calibrationOption())
    .option(
      '--room <file>',
      'a list of walls or a ROS map of obstacles to avoid, besides those that the sensors see',
    )
    .option('--start <x,y,heading>', 'where the robot stands in that room', repeated)
    .option(
      '--no-sensors',
      'drive without the lidar and range sensors, so that nothing keeps it off the walls',
    )
    .addHelpText('after', HELP)
    .action(async (flags: RobotFlags & { start?: string[] }) => {
      const signal = abortOnInterrupt();
      await withConsole(flags, ({ emergencyStop }, live) =>
        driveByHand({
          ...flags,
          emergencyStop,
          live,
          signal,
          onWarning: warn,
          starts: flags.start,
          steering$: new Observable((subscriber) => readKeys(subscriber, signal)),
          onReady(id) {
            console.log(flags.json ? JSON.stringify({ id }) : `Robot "${id}" is armed.\n${KEYS}`);
          },
          onSample: statusPrinter(flags.json),
        }),
      );
    });
}

/** Reads key presses in raw mode. Returns the function that restores the terminal. */
function readKeys(to: Observer<Steering>, signal: AbortSignal): () => void {
  const { stdin } = process;
  let throttle = 0.5;
  const quit = (): void => {
    to.next({ forward: 0, turn: 0 });
    to.complete();
  };
  const onKey = (_: unknown, { name = '', ctrl }: Key): void => {
    const [, direction] = DIRECTION_KEYS.find(([names]) => names.includes(name)) ?? [];
    if (ctrl || name === 'q' || name === 'escape') quit();
    else if (name === 'space') to.next('emergencyStop');
    else if (/^[1-9]$/.test(name)) throttle = Number(name) / 9;
    else to.next({ forward: throttle * (direction?.forward ?? 0), turn: throttle * (direction?.turn ?? 0) });
  };
  emitKeypressEvents(stdin);
  stdin.setRawMode?.(true);
  stdin.on('keypress', onKey).on('end', quit).resume();
  signal.addEventListener('abort', quit);
  return () => {
    stdin.setRawMode?.(false);
    stdin.off('keypress', onKey).off('end', quit).destroy();
    if (process.stdout.isTTY) console.log();
  };
}

function statusPrinter(json: boolean | undefined): (sample: WheelSample) => void {
  let shownAt = -Infinity;
  return ({ time, duty, travel, battery }) => {
    if (time - shownAt < STATUS_PERIOD) return;
    shownAt = time;
    if (json) console.log(JSON.stringify({ time, duty, travel, battery }));
    else if (process.stdout.isTTY) {
      const wheels = (['left', 'right'] as const).map(
        (side) => `${side} ${percent(duty[side])}${travel ? `, ${travel[side].toFixed(3)} m` : ''}`,
      );
      process.stdout.write(
        `${CLEAR_LINE}${wheels.join('   ')}${battery ? `   ${battery.toFixed(1)} V` : ''}`,
      );
    }
  };
}
