import { HardwareError } from '../../../core/errors.js';
import type { Check } from '../../doctor/check.js';
import { checkHardware } from '../../doctor/index.js';
import type { Step } from '../step.js';

export const parts: Step = {
  title: 'The links and sensors',

  async run({ path, session, dialogue }) {
    const checks = await checkHardware({ rig: path, ...session });
    const described = (wanted: Check['status']): string[] =>
      checks
        .filter(({ status }) => status === wanted)
        .map(({ device, check, detail }) => `${device}, ${check}: ${detail}`);
    const faults = described('fault');
    if (faults.length > 0) throw new HardwareError(faults.join('\n'));
    const failures = described('failed');
    for (const failure of failures) dialogue.warn(failure);
    return failures.length > 0 ? 'Every part answers, though not all measure well.' : 'Every part answers.';
  },
};
