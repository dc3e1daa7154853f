import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { runStep } from './project.js';

/**
 * @typedef {object} Need
 * @property {string} name Suites called `*.NAME.test.ts` have this need.
 * @property {string[]} packages The Debian packages that meet it.
 * @property {string[]} [conda] For what Debian lacks: conda-forge's packages, which get an environment of their own.
 * @property {() => boolean} isMet
 */

/** @type {Need[]} */
export const NEEDS = [
  {
    name: 'clang',
    packages: ['clang', 'lld', 'llvm', 'libclang-rt-dev', 'gcc', 'g++', 'libc6-dev'],
    isMet: () => canBuildC() && works('llvm-cov', '--version') && works('c++', '--version'),
  },
  {
    name: 'avr',
    packages: ['gcc-avr', 'avr-libc', 'arduino-builder', 'arduino-core-avr'],
    isMet: () => works('avr-gcc', '--version') && works('arduino-builder', '-version'),
  },
  {
    name: 'mosquitto',
    packages: ['mosquitto', 'openssl', 'socat'],
    isMet: () => existsSync('/usr/sbin/mosquitto') && works('openssl', 'version'),
  },
  { name: 'tcl', packages: ['tcl'], isMet: () => works('tclsh', devNull) },
  { name: 'chromium', packages: ['chromium'], isMet: () => works('chromium', '--version') },
  { name: 'tmux', packages: ['tmux'], isMet: () => works('tmux', '-V') },
  { name: 'socat', packages: ['socat'], isMet: () => works('socat', '-V') },
  {
    name: 'opencv',
    packages: ['python3-opencv'],
    isMet: () => works('/usr/bin/python3', '-c', 'import cv2.aruco'),
  },
  {
    name: 'python',
    packages: ['python3-websocket'],
    isMet: () =>
      ['python3', '/usr/bin/python3'].some((python) =>
        works(python, '-c', 'from websocket import create_connection'),
      ),
  },
  {
    name: 'rosbags',
    packages: [],
    // On Python 3.14 rosbags imports a package that conda-forge does not have.
    conda: ['rosbags', 'pandas', 'python<3.14'],
    isMet: () => works(rosbagsPython(), '-c', 'import rosbags.highlevel, pandas'),
  },
];

/** @returns {string} */
export function rosbagsPython() {
  const own = join(environmentOf('rosbags'), 'bin/python');
  return existsSync(own) ? own : 'python3';
}

/**
 * @param {string} name
 * @returns {string}
 */
function environmentOf(name) {
  return join(homedir(), '.cache/twinrig', name);
}

/**
 * @param {Need} need
 * @returns {string[]}
 */
export function condaCommand({ name, conda = [] }) {
  return ['micromamba', 'create', '-y', '-q', '-p', environmentOf(name), '-c', 'conda-forge', ...conda];
}

/**
 * Leaves out what would take a password, or an installer that is not there.
 * @param {Need[]} needs
 * @returns {void}
 */
export function tryToInstall(needs) {
  const fromDebian = needs.filter(({ packages }) => packages.length > 0);
  if (fromDebian.length > 0) tryApt(fromDebian);
  for (const need of needs) if (need.conda && works('micromamba', '--version')) runStep(condaCommand(need));
}

/**
 * @param {Need[]} needs
 * @returns {void}
 */
function tryApt(needs) {
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  if (!works('apt-get', '--version') || (sudo.length > 0 && !works('sudo', '-n', 'true'))) return;
  const apt = [
    ...sudo,
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    '-qq',
    '-o',
    'DPkg::Lock::Timeout=120',
  ];
  runStep([...apt, 'update']);
  /** @type {(some: Need[]) => boolean} */
  const install = (some) => {
    const packages = [...new Set(some.flatMap((need) => need.packages))];
    console.error(`Installing ${packages.join(', ')} for the tests…`);
    return runStep([...apt, 'install', '-y', '--no-install-recommends', ...packages]);
  };
  // All at once is quicker. One at a time, a package which this system lacks costs only its own suites.
  if (!install(needs)) for (const need of needs) install([need]);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean}
 */
export function works(program, ...args) {
  return spawnSync(program, args, { stdio: 'ignore', timeout: 60_000 }).status === 0;
}

/**
 * Tried for real, since a clang can lack the WebAssembly linker or the sanitizers' libraries.
 * @returns {boolean}
 */
function canBuildC() {
  const folder = mkdtempSync(join(tmpdir(), 'twinrig-'));
  const source = join(folder, 'probe.c');
  writeFileSync(source, 'int main(void) { return 0; }\n');
  const files = [source, '-o', join(folder, 'probe')];
  const able =
    works('clang', '--target=wasm32', '-nostdlib', '-Wl,--no-entry', ...files) &&
    works('clang', '-fsanitize=address,undefined', ...files) &&
    works('cc', ...files);
  rmSync(folder, { recursive: true });
  return able;
}
