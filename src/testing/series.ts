import { InputError } from '../core/errors.js';
import { authorityForTournaments, playOnTwins, twinsOfGame } from '../match/competition/on-twins.js';
import { derivedSeed } from '../match/competition/schedule.js';
import { type Standing, standingsOf } from '../match/competition/standings.js';
import { type PlayedOnTwins, type Transfer, transfersOf } from '../match/competition/transfer.js';
import type { GameDefinition } from '../match/games/definition.js';
import { setUp } from '../match/round/setup.js';

const MAX_GAMES = 10_000;

/** Many games between the same seats, each played in simulation and on twins. */
export interface MockSeries {
  /** As a tournament's, but for each seat, whose name is in `bot`. */
  readonly standings: readonly (Standing & Transfer)[];
}

/** Each game has a seed and twins of its own. They are played in this process, so a bot may be an object. */
export async function playSeries(
  game: GameDefinition,
  count: number,
  given: Omit<Parameters<typeof playOnTwins>[1], 'twins'>,
): Promise<MockSeries> {
  if (!Number.isInteger(count) || count < 1 || count > MAX_GAMES)
    throw new InputError(
      `A series cannot have ${count} games. Give "games" a whole number from 1 to ${MAX_GAMES}.`,
    );
  const options = { truth: authorityForTournaments(game), ...given };
  const { seed, instance } = setUp(game, options);
  const { seats } = instance.game;
  const games: PlayedOnTwins[] = [];
  for (let number = 1; number <= count; number++) {
    const own = { seed: derivedSeed(seed, `game ${number - 1}`), twins: twinsOfGame(seed, number) };
    games.push({ lineUp: [...seats.keys()], ...(await playOnTwins(game, { ...options, ...own })) });
  }
  const transfers = transfersOf(seats, games);
  return {
    standings: standingsOf(seats, games).map((standing, seat) => ({ ...standing, ...transfers[seat] })),
  };
}
