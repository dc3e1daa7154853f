// Installs the system packages that some suites need. It uses no dependency, so it can run beside `npm ci`.
import { NEEDS, tryToInstall } from './needs.js';

const wanted = NEEDS.filter((need) => !need.isMet());
if (wanted.length > 0) tryToInstall(wanted);
