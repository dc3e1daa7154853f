import type { Command } from 'commander';
import { filesOfLog, readScans } from '../commands/logs/read-scans.js';
import { mapRoom } from '../commands/map/drive.js';
import { mapScans } from '../commands/map/from-log.js';
import { checkMapOutput, sketchOf } from '../commands/map/output.js';
import { loadRig } from '../config/load.js';
import { filesOf } from '../config/rig.js';
import { InputError } from '../core/errors.js';
import type { Pose } from '../core/geometry.js';
import { FREE, type OccupancyGrid } from '../core/occupancy.js';
import type { Metres } from '../core/units.js';
import { filesOfArena } from '../maps/files.js';
import { filesOfRosMap, writeRosMap } from '../maps/ros-map.js';
import {
  calibrationOption,
  clearStopOption,
  faultOption,
  jsonOption,
  length,
  recordOption,
  repeated,
  seedOption,
  withoutOption,
} from './shared/arguments.js';
import { EXIT } from './shared/exit-status.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { addBagFlags, type BagFlags, logOptionsOf } from './shared/log-flags.js';
import { warn } from './shared/output.js';
import { progressBar } from './shared/progress.js';
import { Questions } from './shared/questions.js';
import type { RobotFlags } from './shared/robot-flags.js';
import { addViewFlags } from './shared/view-flags.js';
import { withConsole } from './shared/with-console.js';

const HELP = `
Examples:
  twinrig map --rig twin-kit --seed 4 --out room.yaml
  twinrig map --rig ./rig.yaml --out room.yaml
  twinrig map office.log --out office.yaml`;
const FLAGS_ONLY_FOR = {
  log: ['scanTopic', 'odomTopic', 'mount'],
  drive: ['room', 'start', 'calibration', 'without', 'fault', 'record', 'view', 'clearEmergencyStop'],
} as const;

interface MapFlags extends Omit<RobotFlags, 'rig'>, BagFlags {
  readonly rig?: string;
  readonly out: string;
  readonly resolution?: Metres;
  readonly room?: string;
  readonly start?: string[];
  readonly calibration?: string;
  readonly without?: string[];
  readonly fault?: string[];
}

interface Mapped {
  readonly map: OccupancyGrid;
  readonly path: readonly Pose[];
  readonly untrusted?: string;
  /** Extra fields for --json. */
  readonly figures: object;
  readonly summary: string;
}

export function define(command: Command): void {
  command
    .argument('[log]', 'a CARMEN log, a ROS 2 bag or a recording')
    .requiredOption('--out <file>', "the ROS map's YAML file; its image is written beside it")
    .option('--rig <rig>', 'a rig file, or a bundled rig, in place of a log')
    .option('--robot <id>', 'the only robot to connect, or the robot whose recorded scans to use')
    .option(
      '--resolution <length>',
      'the size of a pixel (default: 2cm, or 5cm for a log of over 10 m)',
      pixelSize,
    )
    .addOption(calibrationOption())
    .option('--room <file>', "for twins: the true room; by default the rig's, or a random one")
    .option('--start <id=x,y,heading>', 'for twins: where one stands in it; may be repeated', repeated)
    .addOption(seedOption(1))
    .addOption(withoutOption())
    .addOption(faultOption())
    .addOption(clearStopOption())
    .addOption(recordOption());
  addBagFlags(addViewFlags(command))
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (log: string | undefined, flags: MapFlags) => {
      const { rig, out, json } = flags;
      const source = log ?? rig;
      if (source === undefined || (log !== undefined && rig !== undefined))
        throw new InputError('Give either a log to map from, or --rig for a robot to drive round the room.');
      const misplaced = FLAGS_ONLY_FOR[log === undefined ? 'log' : 'drive'].find(
        (flag) => flags[flag] !== undefined,
      );
      if (misplaced) {
        const { long } = command.options.find((option) => option.attributeName() === misplaced) ?? {};
        throw new InputError(`${long} goes with ${log === undefined ? 'a log' : '--rig'}. Leave it out.`);
      }
      const { map, path, untrusted, figures, summary } = await (log === undefined
        ? mapByDriving
        : mapFromLog)(source, flags);
      writeRosMap(out, map);
      const [, image] = filesOfRosMap(out);
      const { resolution, cells } = map;
      const floorArea = cells.filter((cell) => cell === FREE).length * resolution ** 2;
      if (json)
        console.log(
          JSON.stringify({ map: out, image, resolution, floorArea, trusted: !untrusted, ...figures }),
        );
      else
        console.log(
          `${sketchOf(map, path)}\n${summary} The map has ${floorArea.toFixed(1)} m² of floor.\n` +
            `Wrote ${out} and ${image}. To play there, name the first as "room" in the rig file, or with --room.`,
        );
      if (!untrusted) return;
      console.error(
        `This map cannot be trusted: ${untrusted}. Check the lidar's mounting and field of view, and try a shorter or slower drive.`,
      );
      process.exitCode = EXIT.checkFailed;
    });
}

async function mapFromLog(log: string, flags: MapFlags): Promise<Mapped> {
  checkMapOutput(flags.out, [], filesOfLog(log));
  const scans = await readScans(log, logOptionsOf(flags));
  const mapped = mapScans(log, scans, { resolution: flags.resolution, onProgress: progressBar('scans') });
  const poses = mapped.path.map(({ x, y, heading }) => [x, y, heading]);
  return { ...mapped, figures: { poses }, summary: `Matched ${poses.length} scans.` };
}

async function mapByDriving(name: string, flags: MapFlags): Promise<Mapped> {
  const rig = loadRig(name, flags);
  // Mapping again replaces the rig's own map.
  checkMapOutput(
    flags.out,
    [flags.record],
    [...filesOf({ ...rig, room: undefined }), ...filesOfArena(flags.room)],
  );
  const signal = abortOnInterrupt();
  const questions = new Questions(signal);
  const isReal = !rig.robots[0].twin;
  const bar = progressBar('parts of the drive');
  const { robots, rigSeconds, ...mapped } = await withConsole(
    { ...flags, awaitPage: true },
    ({ emergencyStop }, live) =>
      mapRoom(
        rig,
        {
          ...flags,
          starts: flags.start,
          faults: flags.fault,
          signal,
          emergencyStop,
          onWarning: warn,
          onStart: (notice) =>
            isReal && process.stdin.isTTY ? questions.request(notice) : console.error(notice),
          onProgress: (share) => bar(Math.floor(100 * share), 100),
        },
        live?.rigHooks({}),
      ),
  ).finally(() => questions.close());
  const summary = `Robot "${robots[0].id}" drove for ${rigSeconds.toFixed(0)} s.`;
  return { ...mapped, figures: { rigSeconds, robots }, summary };
}

/** A bare number is in metres, as in a ROS map's own file. */
function pixelSize(text: string): Metres {
  return length(0.01, 0.2, '1cm to 20cm')(/\d$/.test(text) ? `${text} m` : text);
}
