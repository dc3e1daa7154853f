import { FAULT_KINDS } from '../../config/faults.js';
import { InputError, messageOf } from '../../core/errors.js';
import { suggest } from '../../core/suggest.js';
import { checkOutputs } from '../../files/outputs.js';
import { fileError, quote } from '../../files/user-file.js';
import type { Recording } from '../../record/format.js';
import { openRecording } from '../../record/open-recording.js';
import { gameOf } from '../../record/track.js';
import type { GameDefinition } from '../games/definition.js';
import { findGame } from '../games/index.js';
import { JOINED_MAZE, joinedMaze, rigFor } from '../ituro/joined-maze.js';
import { NO_TURN_LIMIT } from '../ituro/serve.js';
import type { PlayOptions, Report } from '../options.js';
import { play } from '../play.js';
import type { InternalOptions } from '../round/observer.js';
import { playRound } from '../round/round.js';
import { setUp } from '../round/setup.js';
import { rerun } from './rerun.js';

const MODES = ['commands', 'path', 'bot'] as const;

export interface ReplayOptions extends Omit<PlayOptions, 'arena'> {
  /**
   * `commands` sends the recorded moves with no correction of the pose, `path` has robots follow the recorded
   * poses, and `bot` runs bots from the recorded start. The default is `path`, which with no rig is an exact re-run.
   */
  readonly as?: (typeof MODES)[number];
}

type ReplayReport = Report & {
  readonly replay: (typeof MODES)[number] | 'exact';
  /** Whether the rules made every recorded pose again, to the last digit. Only where they were given the recorded inputs. */
  readonly exact?: boolean;
  /** Set where only the first turns were asked for. */
  readonly partial?: boolean;
};

/** Plays a recording again. The seed is the recorded one, unless another is given for a twin's noise. */
export async function replay(
  path: string,
  options: ReplayOptions & InternalOptions = {},
): Promise<ReplayReport> {
  const recording = openRecording(path, options.onWarning);
  const { name, settings, arena: recordedArena, bots: recordedBots } = gameOf(recording);
  const joined = name === JOINED_MAZE ? asJoined(recording, options) : undefined;
  const definition = joined?.definition ?? findGame(name, options.plugins);
  if (!definition)
    throw fileError(
      path,
      `This is a recording of the game ${quote(name)}, and a recording never loads code. Add --plugin FILE with that game's plug-in, or update twinrig if it is a bundled one.`,
    );
  const mode = modeOf(options);
  checkOutputs([options.record, options.trace], [path]);

  const shared = {
    ...options,
    seed: recording.run.seed,
    noiseSeed: options.seed,
    settings,
    recordedArena,
    ...joined?.options,
  };
  const seats = checkedSeats(recording, definition, shared);
  if (mode === 'bot') {
    const reshaping = definition.arenaSettings?.find((key) => options.settings?.[key] !== undefined);
    if (reshaping !== undefined) {
      throw new InputError(
        `A replay keeps the recorded arena, so its ${reshaping} cannot change. Leave that setting out, or start a new game with "twinrig play ${name}".`,
      );
    }
    // A served round with no rig is ended by the wall clock.
    const turns = settings.turns === NO_TURN_LIMIT ? undefined : settings.turns;
    const changed = { ...shared, settings: { ...settings, turns, ...options.settings } };
    return {
      ...(await play(definition, { ...changed, bots: botsFor(recording, definition, changed, seats) })),
      replay: mode,
    };
  }

  const [first] = recording.entries('turn');
  if (!first)
    throw fileError(
      path,
      'This run ended before its game began, so there is nothing to replay. Record it again.',
    );
  const driven = mode === 'commands' && definition.truths.includes('robot');
  const lastTurn = Number(options.settings?.turns ?? Infinity);
  if (!(lastTurn >= 1))
    throw new InputError('A replay has at least one turn. Give --turns a whole number from 1 up.');
  const truth = driven && options.rig !== undefined ? 'robot' : 'sim';
  const setup = setUp(definition, { ...shared, truth, uncorrected: driven, recordedBots });
  const onBot = setup.faults.find(({ kind }) => FAULT_KINDS[kind].on === 'bot');
  if (onBot)
    throw new InputError(
      `The fault "${onBot.kind}" applies to a bot, and this replay has none. Add --as bot.`,
    );
  const report = await playRound(setup, (parts) =>
    rerun(recording, setup.instance, { driven, lastTurn }, parts),
  );
  return {
    ...report,
    ...(joined && { game: 'maze' }),
    replay: mode === 'path' && options.rig === undefined ? 'exact' : mode,
  };
}

/**
 * Sets up the replay of a `join` round, which has one body. It starts at the first position that the server reported.
 */
function asJoined(
  recording: Recording,
  options: ReplayOptions & InternalOptions,
): { definition: GameDefinition; options: InternalOptions } {
  if (modeOf(options) !== 'path')
    throw fileError(
      recording.name,
      "This round was played on someone else's server, so only its path is known. Leave out --as and --bot.",
    );
  const { seats, arena } = gameOf(recording);
  const role = seats[0] === 'rat' ? 'rat' : 'cat';
  const [opening] = recording.entries('turn');
  const recordedArena = { ...arena, starts: opening?.bodies ?? arena.starts };
  return { definition: joinedMaze(role), options: { recordedArena, loadedRig: rigFor(role, options) } };
}

function modeOf({ as, bots = [], settings = {}, truth }: ReplayOptions): (typeof MODES)[number] {
  const hasBots = Object.keys(bots).length > 0;
  const mode = as ?? (hasBots ? 'bot' : 'path');
  if (!MODES.includes(mode))
    throw new InputError(`A recording cannot be replayed as ${quote(mode)}. ${suggest(mode, MODES)}`);
  if (mode !== 'bot' && (hasBots || truth || Object.keys(settings).some((key) => key !== 'turns')))
    throw new InputError('Bots, settings and --truth can change only when bots play again. Add --as bot.');
  return mode;
}

/**
 * Returns the seats. The game is set up with none of the user's options, so that any error can be blamed on the
 * recording.
 */
function checkedSeats(
  recording: Recording,
  definition: GameDefinition,
  { seed, settings, recordedArena }: PlayOptions & InternalOptions,
): readonly string[] {
  try {
    return setUp(definition, { seed, settings, recordedArena }).instance.game.seats;
  } catch (error) {
    throw error instanceof InputError
      ? fileError(recording.name, `Its game cannot be set up again. ${messageOf(error)}`)
      : error;
  }
}

/**
 * A seat that the user gives no bot keeps its recorded one, if that is bundled. No other code that a recording names is
 * ever run.
 */
function botsFor(
  recording: Recording,
  definition: GameDefinition,
  options: PlayOptions & InternalOptions,
  seats: readonly string[],
): PlayOptions['bots'] {
  const { bots, instance } = setUp(definition, { ...options, onWarning: undefined });
  return seats.map((seat, index) => {
    const recorded = gameOf(recording).bots[index] ?? '';
    const bot =
      bots[index] ??
      (Object.hasOwn(instance.kit(index).bundled, recorded.toLowerCase()) ? recorded : undefined);
    if (bot !== undefined) return bot;
    throw fileError(
      recording.name,
      `Seat ${seat} was played by ${quote(recorded)}, and a recording never runs code. Name a bot for it with --bot ${seat}=BOT.`,
    );
  });
}
