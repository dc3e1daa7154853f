import { describeForecast, forecastRound, usualGame } from '../../forecast/index.js';
import type { Step } from '../step.js';

export const forecast: Step = {
  title: 'A round on a twin',

  async run({ rig, problems, session: { signal } }) {
    const result = await forecastRound(rig, { game: usualGame(rig), signal });
    const words = describeForecast(result);
    if (result.problem !== undefined) problems.push(words);
    return words;
  },
};
