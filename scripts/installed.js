import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Whether every package of the lock file is there, at its version. Optional ones may be for other systems.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstallCurrent(root) {
  /** @type {Record<string, { version?: string, optional?: boolean }>} */
  const locked = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8')).packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    if (folder === '') return true;
    const manifest = join(root, folder, 'package.json');
    return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version === version : optional;
  });
}
