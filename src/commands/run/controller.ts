// Loads a user's controller, and says where in it something went wrong.

import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildFailure } from 'esbuild';
import type { Observable } from 'rxjs';
import { MODULE_EXTENSION } from '../../bots/host.js';
import type { DriveCommand } from '../../bridge/commands.js';
import { InputError, messageOf } from '../../core/errors.js';
import { isFile } from '../../files/outputs.js';
import { fileError, printable } from '../../files/user-file.js';
import { importDefault } from '../../files/user-module.js';
import type { OpenRig } from '../../session/open-rig.js';
import type { RobotHandle } from '../../session/robot-handle.js';

const TWINRIG_FOLDER = fileURLToPath(new URL('../../', import.meta.url));
/** The file and the line of a stack frame. */
const STACK_FRAME = /^(?:\s*at (?:async )?(?:.*? \()?)?((?:file:|\/|\w:\\).*?):(\d+)(?::\d+\)?)?$/gm;

export type Commands = Observable<DriveCommand> | AsyncIterable<DriveCommand>;

/** What `twinrig run` runs. It returns the robot's commands, or is async and drives by itself. */
export type Controller = (robot: RobotHandle, rig: OpenRig) => Commands | Promise<unknown>;

export function checkControllerFile(path: string): void {
  if (!isFile(path)) throw fileError(path, 'There is no such file. Give the path of a controller.');
  if (!MODULE_EXTENSION.test(path)) throw fileError(path, 'A controller is a .ts, .js or .mjs file.');
}

export async function loadController(path: string): Promise<Controller> {
  const controller = await importDefault(path).catch(async (error: unknown) => {
    throw (await compileError(path)) ?? failureOf(path, 'could not be loaded', error);
  });
  if (typeof controller === 'function') return controller as Controller;
  throw fileError(path, 'Its default export must be a function, (robot, rig) => an Observable of commands.');
}

/** An error that names the innermost line of the user's code on the stack, or else the controller's file. */
export function failureOf(path: string, what: string, error: unknown): InputError {
  const frames = [...String((error instanceof Error && error.stack) || '').matchAll(STACK_FRAME)];
  const own = frames
    .map(([, file, line]) => ({ file: file.startsWith('file:') ? fileURLToPath(file) : file, line }))
    .find(({ file }) => !file.startsWith(TWINRIG_FOLDER) && !file.includes('node_modules'));
  return failureAt(own ? `${relative('', own.file)}:${own.line}` : path, what, messageOf(error));
}

function failureAt(place: string, what: string, reason: string): InputError {
  return new InputError(`${place}: The controller ${what}: ${reason}`.split('\n').map(printable).join('\n'));
}

/** Node reports no line for a syntax error or a missing import, so esbuild is asked for it. */
async function compileError(path: string): Promise<InputError | undefined> {
  const { build } = await import('esbuild');
  try {
    await build({
      entryPoints: [resolve(path)],
      bundle: true,
      platform: 'node',
      format: 'esm',
      external: ['rxjs', 'twinrig'],
      write: false,
      logLevel: 'silent',
    });
    return undefined;
  } catch (error) {
    const own = (error as Partial<BuildFailure>).errors?.find(
      ({ location }) => location && !location.file.includes('node_modules'),
    );
    return own && failureAt(`${own.location?.file}:${own.location?.line}`, 'could not be loaded', own.text);
  }
}
