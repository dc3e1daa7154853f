import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../core/errors.js';
import { suggest } from '../core/suggest.js';
import { type CheckedFile, readCheckedFile } from '../files/checked-file.js';
import { quote } from '../files/user-file.js';
import { checkPlugins, type PluginOptions } from '../plugins/plugin.js';
import { buildModel } from './build-model.js';
import { calibrationSchema, type Measured } from './calibration-schema.js';
import { lidarProblems } from './lidar-schema.js';
import { linkProblems } from './link-checks.js';
import type { RobotModel } from './model.js';
import type { Rig, RigRobot } from './rig.js';
import { repeatedIds, rigProblems } from './rig-checks.js';
import { pluginProblems, withPlugins } from './rig-plugins.js';
import { type RigFile, type RobotEntry, rigSchema } from './rig-schema.js';
import { settingsProblems } from './rig-settings.js';
import { sensorProblems } from './sensor-checks.js';
import { sensorsOf } from './sensor-schema.js';

const BUNDLED_RIGS = fileURLToPath(new URL('../../rigs', import.meta.url));

/** Reads a rig file, or a bundled rig by name. `options.calibration` replaces the one that the file names. */
export function loadRig(
  nameOrPath: string,
  options: PluginOptions & { readonly calibration?: string } = {},
): Rig {
  const plugins = checkPlugins(options.plugins);
  const path = /[./\\]/.test(nameOrPath) ? nameOrPath : bundledRig(nameOrPath);
  const file = readCheckedFile(path, 'rig file', rigSchema);
  const { scale, tick, robots, tracker } = file.content;
  file.refuse([...pluginProblems(file.content, plugins)]);
  file.refuse([
    ...rigProblems(robots),
    ...lidarProblems(robots),
    ...linkProblems(file.content),
    ...sensorProblems(robots, tracker),
    ...settingsProblems(file.content.settings, plugins),
  ]);

  const calibrationPath = options.calibration ?? fileNamedBy('calibration', file, path);
  const calibration = calibrationPath === undefined ? undefined : readCalibration(calibrationPath, robots);
  const rig: Rig = {
    path: resolve(path),
    scale,
    tick,
    arena: fileNamedBy('arena', file, path),
    settings: file.content.settings,
    room: fileNamedBy('room', file, path),
    twinRoom: fileNamedBy('twinRoom', file, path),
    calibration: calibrationPath,
    tracker,
    obstacles: file.content.obstacles,
    robots: robots.map((entry) =>
      rigRobot(
        withImage(entry, path),
        calibration?.find(({ id }) => id === entry.id),
        tracker,
        entry.twin?.like === undefined
          ? undefined
          : modelFrom(besideRig(path, entry.twin.like), withTrueValues(entry)),
      ),
    ),
  };
  return withPlugins(rig, file.content, plugins);
}

/**
 * The model of one robot of a rig file, with a calibration applied. That calibration need not list the other robots.
 */
export function calibratedModel(rigPath: string, id: string, calibration: string): RobotModel {
  const [entry] = readCheckedFile(rigPath, 'rig file', rigSchema).content.robots.filter(
    (robot) => robot.id === id,
  );
  return modelFrom(calibration, entry);
}

function modelFrom(calibration: string, entry: RobotEntry): RobotModel {
  return buildModel(
    entry,
    readCalibration(calibration, [entry]).find(({ id }) => id === entry.id),
  );
}

export function isBundled(path: string): boolean {
  return dirname(resolve(path)) === BUNDLED_RIGS;
}

export function bundledRig(name: string): string {
  const names = readdirSync(BUNDLED_RIGS)
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => basename(file, '.yaml'));
  if (names.includes(name)) return join(BUNDLED_RIGS, `${name}.yaml`);
  const own = [name, `${name}.yaml`].find((file) => existsSync(file));
  const fix = own === undefined ? suggest(name, names) : `For your own file, write ${quote(`./${own}`)}.`;
  throw new InputError(`No bundled rig is called ${quote(name)}. ${fix}`);
}

function fileNamedBy(
  key: 'arena' | 'room' | 'twinRoom' | 'calibration',
  rig: CheckedFile<RigFile>,
  rigPath: string,
): string | undefined {
  const written = rig.content[key];
  if (written === undefined) return undefined;
  const path = besideRig(rigPath, written);
  if (!existsSync(path)) {
    const notYet =
      key === 'calibration' ? ', or remove this line until "twinrig calibrate" has written it' : '';
    rig.refuse([
      {
        at: [key],
        message: `There is no file ${path}. Give a path relative to the rig file's folder${notYet}.`,
      },
    ]);
  }
  return path;
}

/**
 * Resolves a path that is relative to a rig file. Backslashes count as separators, so a file written on Windows works
 * everywhere.
 */
export function besideRig(rigPath: string, written: string): string {
  return resolve(dirname(rigPath), written.replaceAll('\\', '/'));
}

function withImage(entry: RobotEntry, rigPath: string): RobotEntry {
  const { board } = entry;
  if (!board?.image) return entry;
  return {
    ...entry,
    board: { ...board, image: besideRig(rigPath, board.image) },
  };
}

function readCalibration(path: string, wanted: readonly RobotEntry[]): Measured[] {
  const { content, refuse } = readCheckedFile(path, 'calibration file', calibrationSchema);
  const ids = content.robots.map(({ id }) => id);
  refuse(repeatedIds(content.robots));
  refuse(
    wanted
      .filter(({ id }) => !ids.includes(id))
      .map(({ id }) => ({
        at: ['robots'],
        message: `The rig's robot "${id}" has no entry here, only ${ids.join(', ')}. Use that robot's calibration, or add "- id: ${id}" to run it on its nominal figures.`,
      })),
  );
  return content.robots;
}

function rigRobot(
  entry: RobotEntry,
  measured: Measured | undefined,
  tracker: Rig['tracker'],
  body: RobotModel | undefined,
): RigRobot {
  const sensors = sensorsOf(entry, tracker);
  const { id, seat, start, link, lidar, twin, board, wiring } = entry;
  return {
    id,
    seat,
    start,
    link,
    lidar,
    twin: twin && {
      ...twin,
      body,
      built: twin.truly && { ...buildModel(withTrueValues(entry)), ...sensors, board },
    },
    check: measured?.check,
    nominal: { ...buildModel(entry), ...sensors, board, wiring },
    model: { ...buildModel(entry, measured), ...sensors, board, wiring },
  };
}

/** The entry with its twin's `truly` values in place of its own. */
function withTrueValues(entry: RobotEntry): RobotEntry {
  const { wheels, encoders, motors, lidar } = entry.twin?.truly ?? {};
  return {
    ...entry,
    wheels: { ...entry.wheels, ...wheels },
    encoders: entry.encoders && { ...entry.encoders, ...encoders },
    motors: { ...entry.motors, ...motors },
    lidar: entry.lidar && { ...entry.lidar, ...lidar },
  };
}
