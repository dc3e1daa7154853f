import type { Command } from 'commander';
import type { PluginOptions } from '../../plugins/plugin.js';
import { repeated } from './arguments.js';
import { EXIT } from './exit-status.js';

/** `plugin` holds the files that --plugin named, and `plugins` what they export. */
export interface PluginFlags extends PluginOptions {
  readonly plugin?: string[];
}

/** The commands that have no --rig but still need a plug-in's game. */
const GAME_COMMANDS = ['tournament', 'view', 'diff', 'export'];
const OUTPUT_FLAGS = ['record', 'trace', 'out', 'report', 'junit', 'csv', 'results', 'ros2', 'svg'];
/**
 * Time for the robots to confirm their stop. The exit is forced, since a plug-in's timer can keep the process
 * alive.
 */
const EXIT_DELAY_MS = 2000;

/** Adds --plugin to a command that takes a rig or a game. The files are loaded before its action runs. */
export function addPluginFlag(command: Command): void {
  if (!GAME_COMMANDS.includes(command.name()) && !command.options.some(({ long }) => long === '--rig'))
    return;
  command
    .option('--plugin <file>', 'a module with your own game, driver or sensor; may be repeated', repeated)
    .hook('preAction', loadNamedPlugins);
}

async function loadNamedPlugins(command: Command): Promise<void> {
  const { plugin: files } = command.opts<PluginFlags>();
  if (files === undefined) return;
  // This file is loaded for every command, and few runs have a plug-in.
  const { loadPlugins } = await import('../../plugins/load.js');
  const { checkOutputs, isFile } = await import('../../files/outputs.js');
  const { sourcesOf } = await import('../../bots/sources.js');
  command.setOptionValue('plugins', await loadPlugins(files));
  stopOnUncaughtErrors();
  const outputs = OUTPUT_FLAGS.map((name) => command.getOptionValue(name));
  checkOutputs(
    outputs.filter((path) => typeof path === 'string' && isFile(path)),
    () => files.flatMap((file) => sourcesOf(file).files),
  );
}

/**
 * Ends the run as Ctrl-C does when a plug-in's own timer or socket throws. A crash would not tell the robots to
 * stop.
 */
function stopOnUncaughtErrors(): void {
  let stopping = false;
  process.on('uncaughtException', (error) => {
    // `run` has a handler of its own.
    if (stopping || process.listenerCount('uncaughtException') > 1) return;
    stopping = true;
    process.emit('SIGINT');
    console.error('error: The run is stopped, since nothing caught this error:', error);
    process.once('exit', () => (process.exitCode = EXIT.hardwareFault));
    setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
  });
}
