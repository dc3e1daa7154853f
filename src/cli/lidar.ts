import type { Command } from 'commander';
import { readCapture } from '../commands/lidar/capture.js';
import { isSerialPort, watchLidar } from '../commands/lidar/live.js';
import { drawScan } from '../console/scan-picture.js';
import { InputError } from '../core/errors.js';
import { LIDARS } from '../core/lidar-models.js';
import { jsonOption, wholeNumber } from './shared/arguments.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import type { LidarModelFlags } from './shared/lidar-flags.js';
import { addLidarFlags } from './shared/lidar-flags.js';

const HELP = `
Examples:
  twinrig lidar /dev/ttyUSB0 --model ld06
  twinrig lidar /dev/ttyUSB0 --model rplidar --turns 20 --save room.bin
  twinrig lidar room.bin --model rplidar --json`;
const CLEAR_SCREEN = '\x1b[H\x1b[J';

interface LidarFlags extends LidarModelFlags {
  readonly turns?: number;
  readonly save?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command.argument('<source>', 'a serial port or a capture file');
  addLidarFlags(command, true)
    .option('--turns <n>', 'on a port, stop after this many revolutions', wholeNumber(1, 100_000_000))
    .option('--save <file>', "write the port's bytes to a capture file")
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (source: string, flags: LidarFlags) => {
      await (isSerialPort(source) ? showPort : showCapture)(source, flags);
    });
}

function showCapture(path: string, flags: LidarFlags): void {
  if (flags.save !== undefined || flags.turns !== undefined)
    throw new InputError(
      `${path} is not a serial port, and --save and --turns are for ports. Leave them out.`,
    );
  const report = readCapture(path, flags);
  if (flags.json) console.log(JSON.stringify(report));
  if (report.problem !== undefined) throw new InputError(report.problem);
  if (flags.json) return;

  const { packets, skippedBytes, scans } = report;
  const complete = scans.filter((scan) => scan.complete);
  const shown =
    complete.at(complete.length >> 1) ?? scans.toSorted((a, b) => b.points.length - a.points.length).at(0);
  if (shown) console.log(drawScan(shown));
  const points = scans.reduce((sum, scan) => sum + scan.points.length, 0);
  console.log(
    `${LIDARS[flags.model].name}: ${packets} valid packets, ${skippedBytes} bytes skipped, ${points} points, ` +
      `${scans.length} turns (${complete.length} complete).`,
  );
}

async function showPort(port: string, flags: LidarFlags): Promise<void> {
  const { model, json } = flags;
  const print = (line: object): void => console.log(JSON.stringify({ model, ...line }));
  await watchLidar(port, {
    ...flags,
    signal: abortOnInterrupt(),
    onReady: () =>
      json ? print({ packets: 0, scans: [] }) : console.error(`Listening on ${port}. Ctrl-C stops.`),
    onTurn: (turn, packets) =>
      json
        ? print({ packets, scans: [turn] })
        : console.log(
            `${process.stdout.isTTY ? CLEAR_SCREEN : ''}${drawScan(turn)}\n${packets} valid packets.`,
          ),
  });
}
