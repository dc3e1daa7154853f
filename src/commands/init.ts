import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { bundledRig } from '../config/load.js';
import { InputError } from '../core/errors.js';
import { unwritable, writeAtomically } from '../files/atomic-write.js';
import { fileError } from '../files/user-file.js';

const PACKAGE = new URL('../../', import.meta.url);

export interface InitOptions {
  readonly folder: string;
  /** A bundled rig's name. */
  readonly template: string;
  readonly port?: string;
}

/** Writes a rig file, its calibration if it has one, and a starter bot. Returns their paths. */
export function init({ folder, template, port }: InitOptions): string[] {
  const bot = readFileSync(new URL('examples/wall-follower.ts', PACKAGE), 'utf8');
  const files = templateFiles(template, 'rig.yaml', port);
  return writeNew(folder, files.set('bot.ts', bot.replace('examples/wall-follower.ts', 'bot.ts')));
}

/** Writes a template's rig file at `path`, with its calibration and no bot. */
export function writeTemplate(template: string, path: string): void {
  writeNew(dirname(path), templateFiles(template, basename(path)));
}

/** The contents of a template's files, by file name. */
function templateFiles(template: string, name: string, port?: string): Map<string, string> {
  const source = bundledRig(template);
  const files = new Map<string, string>();
  let text = readFileSync(source, 'utf8')
    .replace('$schema=rig.schema.json', () => `$schema=${new URL('rigs/rig.schema.json', PACKAGE)}`)
    .replace(/^calibration: (\S+)/m, (_, path: string) => {
      files.set(
        'calibration.yaml',
        readFileSync(resolve(dirname(source), path), 'utf8').replace(/^# yaml-l.*\n/, ''),
      );
      return 'calibration: calibration.yaml';
    });
  if (port !== undefined) {
    const boardPort = /^( {4}link: \{ type: serial, port: )[^,\s]+/m;
    if (!boardPort.test(text))
      throw new InputError(`The ${template} template has no serial port. Leave out --port.`);
    text = text.replace(boardPort, (_, before: string) => before + JSON.stringify(port));
  }
  return files.set(name, text);
}

function writeNew(folder: string, files: ReadonlyMap<string, string>): string[] {
  const paths = [...files.keys()].map((name) => join(folder, name));
  const taken = paths.find((path) => existsSync(path));
  if (taken)
    throw fileError(
      taken,
      'This file exists, and nothing was written. Use another folder, as "twinrig init my-robot" does.',
    );
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw unwritable(folder, error);
  }
  for (const [name, content] of files) writeAtomically(join(folder, name), content);
  return paths;
}
