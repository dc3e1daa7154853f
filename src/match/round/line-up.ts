import { InputError } from '../../core/errors.js';
import type { BySeat } from '../../core/game.js';
import { suggest } from '../../core/suggest.js';

const NAMED_SEAT = /^([a-z][\w.]*)=(.*)$/is;

type Teams = Readonly<Record<string, readonly string[]>>;

/** A bot, and the seat or team that it was given by name, if any. */
interface BotEntry<Source> {
  readonly place?: string;
  readonly source: Source | string;
}

/** In a list, a text of the form `SEAT=BOT` names its seat. */
export function entriesOf<Source>(
  bots: readonly Source[] | Partial<Record<string, Source>> = [],
): BotEntry<Source>[] {
  if (typeof bots !== 'object') throw new InputError('Give the bots as a list, or by the names of seats.');
  if (!Array.isArray(bots)) {
    return Object.entries(bots).flatMap(([place, source]) => (source === undefined ? [] : { place, source }));
  }
  return bots.map((source) => {
    const named = typeof source === 'string' ? NAMED_SEAT.exec(source) : null;
    return named ? { place: named[1], source: named[2] } : { source };
  });
}

/** Assigns bots to seats: first those that name a seat, then those that name a team, and then the rest in order. */
export function lineUp<Source>(
  entries: readonly BotEntry<Source>[],
  seats: readonly string[],
  teams: Teams = {},
): BySeat<Source | string> {
  const seated = new Map<string, Source | string>();
  const fill = (group: readonly string[], source: Source | string): void => {
    const free = group.filter((seat) => !seated.has(seat));
    if (free.length === 0) {
      const bot = typeof source === 'string' ? `the bot "${source}"` : 'one of the bots';
      throw new InputError(`There is no seat left for ${bot}. Give at most one each to ${seats.join(', ')}.`);
    }
    for (const seat of free) seated.set(seat, source);
  };

  const named = entries.flatMap(({ place, source }) =>
    place === undefined ? [] : { group: seatsCalled(place, seats, teams), source },
  );
  for (const { group, source } of named.sort((a, b) => a.group.length - b.group.length)) fill(group, source);

  const others = entries.filter(({ place }) => place === undefined);
  const free = seats.filter((seat) => !seated.has(seat));
  const groups = seatGroups(others.length, free, Object.values(teams));
  for (const [index, { source }] of others.entries()) fill(groups[index] ?? [], source);
  return seats.map((seat) => seated.get(seat));
}

function seatsCalled(place: string, seats: readonly string[], teams: Teams): readonly string[] {
  const names = [...Object.keys(teams), ...seats];
  const name = names.find((known) => known.toLowerCase() === place.toLowerCase());
  if (name === undefined) throw new InputError(`There is no seat "${place}". ${suggest(place, names)}`);
  return teams[name] ?? [name];
}

/** How `count` bots share the free seats: one a seat, or in a team game also one for all or one a team. */
function seatGroups(count: number, free: readonly string[], teams: Teams[string][]): Teams[string][] {
  if (teams.length === 0 || count === 0 || count >= free.length) return free.map((seat) => [seat]);
  if (count === 1) return [free];
  const open = teams.filter((team) => team.some((seat) => free.includes(seat)));
  if (count === open.length) return open;
  throw new InputError(
    `${count} bots cannot share ${free.length} seats. Give one for all, one a team or one a seat, ` +
      `or name each bot's seat, as in ${free[0]}=BOT.`,
  );
}
