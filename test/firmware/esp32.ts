import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FIRMWARE } from '../../scripts/firmware-build.js';
import { scratchFolder } from '../support/scratch.js';

const STAND_INS = fileURLToPath(new URL('esp32/', import.meta.url));

export type Event = [ms: number, what: string, bytes?: Uint8Array];

/** Compiles the sketch for the host, with the flags of that version of the Arduino core. */
export function buildSketch(core: 2 | 3, firmware = FIRMWARE, chip = 'ESP32'): string {
  const cwd = scratchFolder();
  const [sketch, library] = ['boards/esp32/TwinrigEsp32', 'core'].map((folder) => join(firmware, folder));
  const filesIn = (folder: string, ending: RegExp) =>
    readdirSync(folder)
      .filter((name) => ending.test(name))
      .map((name) => join(folder, name));
  const flags = [
    ...[
      core === 2 ? '-std=gnu++11' : '-std=gnu++2b',
      '-Wall',
      '-Werror',
      '-Wfatal-errors',
      `-I${STAND_INS}`,
      `-I${library}`,
    ],
    ...[`-DESP_ARDUINO_VERSION_MAJOR=${core}`, `-DCONFIG_IDF_TARGET_${chip}`],
  ];
  const compile = (compiler: string, ...args: string[]) =>
    execFileSync(compiler, args, { cwd, stdio: 'pipe' });
  compile('c++', ...flags, '-c', '-xc++', ...filesIn(sketch, /\.ino$/));
  compile('cc', '-c', ...filesIn(library, /\.c$/));
  compile(
    'c++',
    ...flags,
    `${STAND_INS}chip.cpp`,
    ...filesIn(sketch, /\.cpp$/),
    ...readdirSync(cwd),
    '-o',
    'sketch',
  );
  return join(cwd, 'sketch');
}

/** One boot, with its flash in `cwd`. It gives what happened of each kind: see esp32/chip.cpp. */
export function boot(sketch: string, cwd: string, events: Event[], env = {}) {
  const input = events
    .map(([ms, what, bytes]) => `${ms} ${what} ${Buffer.from(bytes ?? [0]).toString('hex')}`)
    .join('\n');
  const lines = execFileSync(sketch, { cwd, env, input, encoding: 'utf8' }).split('\n');
  return (what: string) =>
    lines
      .map((line) => line.split(' '))
      .flatMap(([time, kind, ...value]) =>
        kind === what ? [{ time: Number(time), value: value.join(' ') }] : [],
      );
}
