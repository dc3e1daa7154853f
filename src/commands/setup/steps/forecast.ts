import { forecastRound } from '../../forecast/index.js';
import type { Step } from '../step.js';

export const forecast: Step = {
  title: 'A round on a twin',

  async run({ rig, problems, session: { signal } }) {
    const { lasts, words } = await forecastRound(rig, signal);
    if (!lasts) problems.push(words);
    return words;
  },
};
