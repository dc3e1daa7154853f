import { InputError, messageOf } from '../core/errors.js';
import { isFile } from '../files/outputs.js';
import { fileError, printable } from '../files/user-file.js';
import { importDefault } from '../files/user-module.js';
import { checkPlugins, type Plugin } from './plugin.js';

/**
 * Imports the plug-in, or list of plug-ins, that each file exports by default. Only --plugin names such files,
 * never a rig file or a recording.
 */
export async function loadPlugins(files: readonly string[] = []): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const file of files) {
    const exported = await defaultExport(file);
    try {
      plugins.push(...[exported as Plugin | Plugin[]].flat());
      checkPlugins(plugins);
    } catch (error) {
      throw fileError(file, messageOf(error));
    }
  }
  return plugins;
}

async function defaultExport(file: string): Promise<unknown> {
  if (!isFile(file)) throw fileError(file, 'There is no such plug-in file. Check the path.');
  if (!/\.[cm]?[jt]s$/.test(file)) throw fileError(file, 'A plug-in is a .ts, .js or .mjs module. Name one.');
  const exported = await importDefault(file).catch((error: unknown) => {
    const cause = messageOf(error).split('\n').map(printable).join(' ');
    throw fileError(file, error instanceof InputError ? cause : `This plug-in could not be loaded: ${cause}`);
  });
  if (exported !== undefined) return exported;
  throw fileError(file, 'This file has no default export. Write "export default" before its plug-in.');
}
