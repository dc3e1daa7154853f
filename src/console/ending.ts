// How a run ended, in a sentence that an audience may read.
import { describeOutcome } from '../match/games/definition.js';
import { findGame } from '../match/games/index.js';
import type { Entry, LogLine, RecordedGame } from '../record/format.js';

type Ending = Pick<LogLine, 'level' | 'message'>;
type Report = NonNullable<Entry<'end'>['report']>;

/** What a recording calls a bot that has no name. */
const PLACEHOLDER_NAMES = ['client', 'program', 'function'];
const INTERRUPTED: Ending = { level: 'warning', message: 'The run was interrupted, as by Ctrl-C.' };

export const NO_ENDING: Ending = {
  level: 'warning',
  message: 'The recording stops short of the end, as after a crash or a power cut.',
};

/** A fault's message may name a port or a file, which spectators must not see, so it is left to the log. */
export function endingOf(
  { report, fault, interrupted }: Entry<'end'>,
  game: RecordedGame | undefined,
  isLatched: boolean,
): Ending | undefined {
  if (fault !== undefined)
    return { level: 'error', message: `${isLatched ? 'The emergency stop' : 'A fault'} ended the run.` };
  if (interrupted || report?.ending === 'interrupted') return INTERRUPTED;
  return report && game && { level: 'info', message: verdictOf(game, report) };
}

/** It names the winner's bot, since in an event the next round swaps the seats. */
function verdictOf(
  { name, bots, seats }: RecordedGame,
  { winner, ending, score, gap, partial }: Report,
): string {
  if (partial) return 'The replay ended where --turns said, with the game undecided.';
  if (ending === 'unfinished') return 'The moves ran out before the game was decided.';
  const outcome = { winner, ending, score, gap };
  const [headline] = findGame(name)?.describe(outcome) ?? describeOutcome(outcome);
  const bot = bots[seats.indexOf(winner ?? '')];
  const identifiesWinner =
    bots.filter((one) => one === bot).length === 1 && ![winner, ...PLACEHOLDER_NAMES].includes(bot);
  return identifiesWinner ? `${headline} Winner: ${bot}.` : headline;
}
