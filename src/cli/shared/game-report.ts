import type { Outcome } from '../../core/game.js';
import { printable } from '../../files/user-file.js';
import type { BotFailure } from '../../match/failures.js';
import type { Report } from '../../match/options.js';
import { NOTABLE_SHARE, type RobotReport } from '../../match/round/scorecard.js';
import { table } from './output.js';

const UNDECIDED_HEADLINES: Readonly<Record<string, string[]>> = {
  interrupted: ['Interrupted.'],
  unfinished: ['The replay ended before the game was decided.'],
};

interface Describer<Result extends Outcome> {
  describe(report: Report<Result>): string[];
}

export function printReport<Result extends Outcome>(
  game: Describer<Result>,
  report: Report<Result>,
  json: boolean | undefined,
): void {
  if (json) console.log(JSON.stringify(report));
  else
    console.log(
      describe(
        report,
        Object.hasOwn(UNDECIDED_HEADLINES, report.ending)
          ? UNDECIDED_HEADLINES[report.ending]
          : game.describe(report),
      ),
    );
}

function describe(report: Report, [headline, ...details]: readonly string[]): string {
  const { turns, seed, rigSeconds, wallSeconds, robots, botFailures } = report;
  const lines = [
    `${headline} (seed ${seed})`,
    ...details,
    ...describeFailures(botFailures),
    `${turns} turn${turns === 1 ? '' : 's'}: ${rigSeconds.toFixed(1)} s of ${robots.length > 0 ? 'rig' : 'game'} time, ` +
      `played in ${wallSeconds.toFixed(1)} s.`,
  ];
  if (robots.length === 0) return lines.map(printable).join('\n');
  if (report.pauses !== undefined) {
    const { pauses, pausedSeconds = 0, slowedSeconds = 0 } = report;
    const avoidance = Math.round(100 * Math.max(...robots.map((robot) => robot.avoidance)));
    lines.push(
      `Pauses: ${pauses}, for ${pausedSeconds.toFixed(1)} s. Slowing cost ${slowedSeconds.toFixed(1)} s. ` +
        `Keeping clear changed a robot's velocity by up to ${avoidance}%.`,
    );
  }
  const units = (rms: number | undefined): string => (rms === undefined ? '-' : `${rms.toFixed(2)} units`);
  const rows = robots.map(
    ({ id, trackingRms, poseErrorRms, contacts, timesLost, blockedTurns, limitedTurns }) => [
      id,
      units(trackingRms),
      units(poseErrorRms),
      String(contacts ?? '-'),
      ...[timesLost, blockedTurns, limitedTurns].map(String),
    ],
  );
  return [
    ...lines.map(printable),
    '',
    table([
      ['robot', 'tracking RMS', 'pose error RMS', 'contacts', 'times lost', 'turns blocked', 'turns limited'],
      ...rows,
    ]),
    ...robots.flatMap((robot) => limitNotesOf(robot, turns)).map(printable),
  ].join('\n');
}

function limitNotesOf({ id, blockedAtWalls, limitedTurns }: RobotReport, turns: number): string[] {
  const ifNotable = (count: number, sentence: string): string[] =>
    count > NOTABLE_SHARE * turns ? [sentence] : [];
  return [
    ...ifNotable(
      blockedAtWalls,
      `A wall blocked ${id} for ${blockedAtWalls} of ${turns} turns. A robot stops short of a wall, where a simulated body may slide along it.`,
    ),
    ...ifNotable(
      limitedTurns,
      `${id} was asked for more than its speed or turn limit in ${limitedTurns} of ${turns} turns, which therefore took longer.`,
    ),
  ];
}

/** A seat's missed moves are counted, and only the first one's reason is shown. */
function describeFailures(failures: readonly BotFailure[]): string[] {
  return failures.flatMap((failure) => {
    const { seat, turn, reason, playedOn } = failure;
    if (!playedOn) return `The bot in seat ${seat} failed on turn ${turn}: ${reason}`;
    const misses = failures.filter((other) => other.seat === seat && other.playedOn);
    if (failure !== misses[0]) return [];
    const count = misses.length + (misses.at(-1)?.unlisted ?? 0);
    return `The bot in seat ${seat} missed ${count === 1 ? 'a move' : `${count} moves, first`} on turn ${turn}: ${reason}`;
  });
}
