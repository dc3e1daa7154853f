import { inspect } from 'node:util';
import type { SoccerSettings } from '../../games/soccer/settings.js';
import { type SoccerMove, type SoccerView, viewValues } from '../../games/soccer/view.js';
import { DECIMAL } from '../decimal.js';
import { excerpt } from '../excerpt.js';
import type { BotKit } from '../host.js';
import { ProgramHost } from '../host-program.js';
import { MissedMove } from '../hosted.js';
import { bundledSoccerBots } from './index.js';

/** Each late turn holds up nine other bots, so one that has hung is not waited for all game. */
const LATE_LIMIT = 5;

export function soccerKit(settings: SoccerSettings): BotKit<SoccerView, SoccerMove> {
  const write = (view: SoccerView): string => viewValues(view).slice(0, settings.lineValues).join(' ');
  return {
    bundled: bundledSoccerBots(settings),
    lateLimit: LATE_LIMIT,
    checkMove,
    hostProgram: (command, options) => new ProgramHost(command, { write, read: readAngle }, options),
  };
}

function checkMove(answer: unknown): SoccerMove {
  if (typeof answer === 'number' && Number.isFinite(answer)) return answer;
  throw new MissedMove(`returned ${excerpt(inspect(answer))}, not an angle in degrees`);
}

/** Takes a decimal comma too, which is what some languages print in some countries. */
function readAngle(line: string): SoccerMove {
  const text = line.trim().replace(',', '.');
  if (DECIMAL.test(text) && Number.isFinite(Number(text))) return Number(text);
  throw new MissedMove(`wrote "${excerpt(line)}", not an angle in degrees`);
}
