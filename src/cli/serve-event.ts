import { existsSync } from 'node:fs';
import { standingsCsv, standingsRows } from '../console/standings.js';
import { eventPage } from '../console/standings-pages.js';
import { writeAtomically } from '../files/atomic-write.js';
import { printable } from '../files/user-file.js';
import { serveEvent } from '../match/competition/event.js';
import type { EventOptions, ScheduledRound } from '../match/competition/knockout.js';
import type { Leaderboard } from '../match/competition/leaderboard.js';
import { maze } from '../match/games/maze.js';
import { table, warn } from './shared/output.js';
import type { StandingsFlags } from './shared/standings.js';
import type { Links } from './shared/with-console.js';

/** `twinrig serve --entrants`. */
export async function runEvent(
  options: Omit<EventOptions, 'onOpen' | 'onResult'>,
  { csv, report, json }: StandingsFlags,
  view: Links | undefined,
): Promise<void> {
  const say = (fields: object, words: string): void => console.log(json ? JSON.stringify(fields) : words);
  const heading = ({ match, round }: ScheduledRound): string => `Match ${match}, round ${round}`;
  const writers = [
    [csv, standingsCsv],
    [report, eventPage],
  ] as const;
  const publish = (ranked: Leaderboard, replace = true): void => {
    for (const [path, render] of writers) {
      if (path === undefined) continue;
      if (replace || !existsSync(path)) writeAtomically(path, render(ranked));
      else
        warn(
          `${path} stays as it was until a round has been played. To see the draw, delete it and start again.`,
        );
    }
  };

  const ranked = await serveEvent({
    ...options,
    outputs: [csv, report],
    onDrawn: (draw, roundsPlayed) => publish(draw, roundsPlayed > 0),
    onOpen(invitation) {
      const { url, passwords, open } = invitation;
      const rows = (['cat', 'rat'] as const).map((role) => [
        `  ${printable(invitation[role])}`,
        ...(open.includes(role) ? [`${url}/${role}`, passwords[role]] : [`(a bot plays the ${role})`, '']),
      ]);
      say({ ...invitation, view }, `${heading(invitation)} is open.\n${table(rows)}`);
    },
    onResult(result, standings) {
      const { names, bracket = [] } = standings;
      const { winner, reason } = bracket.flat().find(({ id }) => id === result.match) ?? {};
      const decided =
        winner === undefined ? undefined : { winner: winner === null ? null : names[winner], reason };
      const verdict = decided
        ? ` The match: ${decided.winner === null ? '' : `${decided.winner} `}${reason}.`
        : '';
      publish(standings);
      say(
        { ...result, decided },
        printable(
          `${heading(result)}, ${result.cat} chasing ${result.rat}. ${maze.describe(result)[0]}${verdict}`,
        ),
      );
    },
  });

  const winner = ranked.bracket?.at(-1)?.[0].winner;
  if (winner === undefined)
    return console.error(`The results so far are in ${options.results}. Run the same command to resume.`);
  const champion = winner === null ? null : ranked.names[winner];
  say(
    { champion, standings: ranked.standings },
    `\n${champion === null ? 'Nobody' : printable(champion)} won the event.\n\n${table(standingsRows(ranked))}`,
  );
}
