// The localiser on the Intel Research Lab log, scored on the odd scans, which the map was not drawn from.

import { rms } from '../../src/core/statistics.js';
import { intelRun, SPOILERS } from '../../test/support/intel.js';
import { check } from '../check.js';

const { errors } = intelRun();
check('Intel: RMS error, m', rms(errors), { atMost: 0.033 });
check('Intel: worst error, m', Math.max(...errors), { atMost: 0.16 });
for (const [name, spoil] of Object.entries(SPOILERS)) {
  const spoiled = intelRun(spoil).errors;
  check(`${name}: RMS error, m`, rms(spoiled), { atMost: 0.05 });
  check(`${name}: worst error, m`, Math.max(...spoiled), { atMost: 0.5 });
}
