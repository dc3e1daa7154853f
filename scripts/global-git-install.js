import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

/**
 * `npm install -g GIT_URL` prepares its temporary clone with an inner install that is global too. That swaps
 * the package's folder for a link to the clone, which is about to be deleted, so this swaps it back.
 *
 * package.json bundles a dependency for the same reason: npm then prepares this package before it unpacks the
 * other dependencies, and not while it is writing them into the folder being swapped. That one is johnny-five,
 * which would otherwise bring serialport 8, and that needs a compiler.
 * @param {string} root
 * @returns {void}
 */
export function undoLinkToClone(root) {
  const prefix = process.env.npm_config_global_prefix;
  if (prefix === undefined || !basename(root).startsWith('git-clone')) return;
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const link = join(modules, 'twinrig');
  if (!existsSync(link) || realpathSync(link) !== realpathSync(root)) return;
  unlinkSync(link);
  const retired = readdirSync(modules).find((name) => name.startsWith('.twinrig-'));
  if (retired === undefined) mkdirSync(link);
  else renameSync(join(modules, retired), link);
}
