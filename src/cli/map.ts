import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../core/errors.js';
import type { Pose } from '../core/geometry.js';
import { FREE, type OccupancyGrid } from '../core/occupancy.js';
import type { Metres } from '../core/units.js';
import { parseQuantity } from '../files/quantity.js';
import { jsonOption, recordOption, repeated } from './arguments.js';
import { seedOption, withoutOption } from './game-flags.js';
import { interruption } from './interrupts.js';
import { addBagFlags, type BagFlags, logOptionsOf } from './log-flags.js';
import { progressBar } from './progress.js';
import { Questions } from './questions.js';
import { warn } from './report.js';
import type { RobotFlags } from './robot-flags.js';
import { addViewFlags, withConsole } from './view-flags.js';

const EXAMPLES = `
Examples:
  twinrig map --rig ./rig.yaml --out room.yaml
  twinrig map --rig twin-kit --seed 4 --out room.yaml
  twinrig map office.log --out office.yaml`;
const ONLY_FOR = {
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
  readonly distrust?: string;
  /** For --json. */
  readonly figures: object;
  readonly summary: string;
}

export function addMap(program: Command): void {
  const command = program
    .command('map')
    .description('map a room with a lidar, from a drive that the robot makes by itself or from a log')
    .argument('[log]', 'a CARMEN log, a ROS 2 bag or a recording')
    .requiredOption('--out <file>', "the ROS map's YAML file; its image is written beside it")
    .option('--rig <rig>', 'a rig file, or a bundled rig, in place of a log')
    .option('--robot <id>', 'the only robot to connect; for a recording, whose scans')
    .option('--resolution <length>', 'of a pixel (default: 2cm, or 5cm for a log of over 10 m)', pixelSize)
    .option('--calibration <file>', "a calibration file, in place of the rig's own")
    .option('--room <file>', "for twins: the true room; by default the rig's, or one that the seed draws")
    .option('--start <id=x,y,heading>', 'for twins: where one stands in it; may be repeated', repeated)
    .addOption(seedOption(1))
    .addOption(withoutOption())
    .option('--fault <fault>', 'make something go wrong, such as unplug,at=5s; may be repeated', repeated)
    .option('--clear-emergency-stop', 'clear a latched emergency stop before starting')
    .addOption(recordOption());
  addBagFlags(addViewFlags(command))
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async (log: string | undefined, flags: MapFlags) => {
      const { rig, out, json } = flags;
      const source = log ?? rig;
      if (source === undefined || (log !== undefined && rig !== undefined))
        throw new InputError('Give either a log to map from, or --rig for a robot to drive round the room.');
      const stray = ONLY_FOR[log === undefined ? 'log' : 'drive'].find((flag) => flags[flag] !== undefined);
      if (stray) {
        const { long } = command.options.find((option) => option.attributeName() === stray) ?? {};
        throw new InputError(`${long} goes with ${log === undefined ? 'a log' : '--rig'}. Leave it out.`);
      }
      const { map, path, distrust, figures, summary } = await (log === undefined ? drive : read)(
        source,
        flags,
      );
      const { filesOfRosMap, writeRosMap } = await import('../maps/ros-map.js');
      const { sketchOf } = await import('../commands/map/output.js');
      writeRosMap(out, map);
      const [, image] = filesOfRosMap(out);
      const { resolution, cells } = map;
      const floorArea = cells.filter((cell) => cell === FREE).length * resolution ** 2;
      if (json)
        console.log(
          JSON.stringify({ map: out, image, resolution, floorArea, trusted: !distrust, ...figures }),
        );
      else
        console.log(
          `${sketchOf(map, path)}\n${summary} The map has ${floorArea.toFixed(1)} m² of floor.\n` +
            `Wrote ${out} and ${image}. To play there, name the first as "room" in the rig file, or with --room.`,
        );
      if (!distrust) return;
      console.error(
        `This map cannot be trusted: ${distrust}. Check the lidar's mounting and field of view, and try a shorter or slower drive.`,
      );
      process.exitCode = 1;
    });
}

async function read(log: string, flags: MapFlags): Promise<Mapped> {
  const { filesOfLog, readScans } = await import('../commands/localize/log.js');
  const { mapScans } = await import('../commands/map/from-log.js');
  const { checkMapOutput } = await import('../commands/map/output.js');
  checkMapOutput(flags.out, [], filesOfLog(log));
  const scans = await readScans(log, await logOptionsOf(flags));
  const mapped = mapScans(log, scans, { resolution: flags.resolution, onProgress: progressBar('scans') });
  const poses = mapped.path.map(({ x, y, heading }) => [x, y, heading]);
  return { ...mapped, figures: { poses }, summary: `Matched ${poses.length} scans.` };
}

async function drive(name: string, flags: MapFlags): Promise<Mapped> {
  const { loadRig } = await import('../config/load.js');
  const { filesOf } = await import('../config/rig.js');
  const { filesOfArena } = await import('../maps/files.js');
  const { mapRoom } = await import('../commands/map/drive.js');
  const { checkMapOutput } = await import('../commands/map/output.js');
  const rig = loadRig(name, flags);
  // Mapping again replaces the rig's own map.
  checkMapOutput(
    flags.out,
    [flags.record],
    [...filesOf({ ...rig, room: undefined }), ...filesOfArena(flags.room)],
  );
  const signal = interruption();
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

function pixelSize(text: string): Metres {
  const reading = parseQuantity(/\d$/.test(text) ? `${text} m` : text, 'length');
  if ('problem' in reading) throw new InvalidArgumentError(reading.problem);
  if (reading.value >= 0.01 && reading.value <= 0.2) return reading.value;
  throw new InvalidArgumentError('Give from 1cm to 20cm.');
}
