// The plug-in drivers and pose sensor that a rig file names. A rig file never loads code: a flag or a program does.
import { suggest } from '../core/suggest.js';
import type { Problem } from '../files/checked-file.js';
import { quote } from '../files/user-file.js';
import type { KeyPath } from '../files/yaml-document.js';
import type { Options } from '../plugins/device.js';
import { findPlugin, fixForUnknown, type Plugin } from '../plugins/plugin.js';
import { pluginBoardProblems } from './firmware-checks.js';
import { isPluginFirmware } from './firmwares.js';
import type { Rig, RigRobot } from './rig.js';
import type { RigFile } from './rig-schema.js';
import { BUNDLED_SENSOR } from './sensor-schema.js';

type Plugins = readonly Plugin[] | undefined;

export function* pluginProblems({ robots, tracker }: RigFile, plugins: Plugins): Generator<Problem> {
  for (const [index, robot] of robots.entries()) {
    const { board } = robot;
    const at = ['robots', index, 'board'];
    if (!board) continue;
    const driver = findPlugin('driver', board.firmware, plugins);
    if (isPluginFirmware(board) && !driver)
      yield unknown('driver', board.firmware, [...at, 'firmware'], plugins);
    else yield* pluginOptionProblems(driver?.options, board.options, at);
    if (!driver) continue;
    for (const problem of pluginBoardProblems(robot, board, driver))
      yield { ...problem, at: ['robots', index, ...problem.at] };
  }
  if (!tracker) return;
  const sensor = findPlugin('sensor', tracker.sensor, plugins);
  if (tracker.sensor !== BUNDLED_SENSOR && !sensor)
    yield unknown('sensor', tracker.sensor, ['tracker', 'sensor'], plugins);
  else yield* pluginOptionProblems(sensor?.options, tracker.options, ['tracker']);
  if (tracker.sensor !== BUNDLED_SENSOR && tracker.camera)
    yield { at: ['tracker', 'sensor'], message: 'A tracker is a camera or a sensor. Remove one of the two.' };
  if (tracker.sensor === BUNDLED_SENSOR && !tracker.link && !tracker.camera)
    yield {
      at: ['tracker', 'link'],
      message: `This is missing. Add the link on which the tracker's messages arrive, or a "camera".`,
    };
}

function unknown(kind: Plugin['kind'], name: string, at: KeyPath, plugins: Plugins): Problem {
  return { at, message: `There is no ${kind} for ${quote(name)}. ${fixForUnknown(kind, name, plugins)}` };
}

/** An option takes values of the same type as its default. */
function* pluginOptionProblems(
  defaults: Options = {},
  given: Options = {},
  owner: KeyPath,
): Generator<Problem> {
  const names = Object.keys(defaults);
  for (const [name, value] of Object.entries(given)) {
    const at = [...owner, 'options', name];
    if (names.length === 0)
      yield { at, message: 'Only a plug-in that declares options takes any. Remove this.' };
    else if (!names.includes(name)) yield { at, message: `Unknown key. ${suggest(name, names)}` };
    else if (typeOf(value) !== typeOf(defaults[name]))
      yield { at, message: `Write a value like its default, ${JSON.stringify(defaults[name])}.` };
  }
}

function typeOf(value: unknown): string {
  return Object.prototype.toString.call(value);
}

/** The rig with the plug-ins that it names. `pluginProblems` has found none missing. */
export function withPlugins(rig: Rig, { tracker }: RigFile, plugins: Plugins): Rig {
  const sensor = tracker && findPlugin('sensor', tracker.sensor, plugins);
  return onTwins({
    ...rig,
    sensor: sensor && { plugin: sensor, options: { ...sensor.options, ...tracker.options } },
    robots: rig.robots.map((robot) => {
      const { board } = robot.model;
      const plugin = board && findPlugin('driver', board.firmware, plugins);
      if (!plugin) return robot;
      // Keep the options out of the model, which goes into recordings: they may hold an address or a key.
      const { options, ...rest } = board;
      return {
        ...withBoard(robot, { ...rest, rawPwm: !plugin.speedLoop }),
        driver: { plugin, options: { ...plugin.options, ...options } },
      };
    }),
  });
}

/**
 * In a rig of twins, replaces each plug-in with twinrig's own firmware or tracker, since a twin cannot speak a
 * plug-in's protocol.
 */
export function onTwins(rig: Rig): Rig {
  const { robots, tracker, sensor, unusedPlugins = [] } = rig;
  if (!robots.every(({ twin }) => twin)) return rig;
  const names = [...robots.map(({ driver }) => driver), sensor].flatMap((used) => used?.plugin.name ?? []);
  return {
    ...rig,
    robots: robots.map((robot) =>
      robot.driver ? { ...withBoard(robot, undefined), driver: undefined } : robot,
    ),
    tracker: tracker && { ...tracker, link: tracker.link ?? { type: 'memory' } },
    sensor: undefined,
    unusedPlugins: [...new Set([...unusedPlugins, ...names])],
  };
}

function withBoard(robot: RigRobot, board: RigRobot['model']['board']): RigRobot {
  return { ...robot, nominal: { ...robot.nominal, board }, model: { ...robot.model, board } };
}

/** Nobody should take a run on twins for a test of a driver. */
export function warnOfUnusedPlugins({ unusedPlugins = [] }: Rig, warn?: (message: string) => void): void {
  if (unusedPlugins.length === 0) return;
  const names = unusedPlugins.map(quote).join(' and ');
  warn?.(`Twins run twinrig's own firmware and tracker, so this run does not test the code of ${names}.`);
}
