// Installs the system packages that some suites need. It uses no dependency, so it can run beside `npm ci`.
import { NEEDS, works } from './needs.js';
import { runStep } from './project.js';

/** @typedef {import('./needs.js').Need} Need */

/**
 * Does nothing where that would take a password, or there is no apt.
 * @param {Need[]} needs
 * @returns {void}
 */
function tryToInstall(needs) {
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

const wanted = NEEDS.filter((need) => !need.isMet());
if (wanted.length > 0) tryToInstall(wanted);
