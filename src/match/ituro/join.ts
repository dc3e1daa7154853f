import { race, timer } from 'rxjs';
import type { HostedMazeBot } from '../../bots/ituro/kit.js';
import { floorPositionOf, type MoveResponse } from '../../bots/ituro/server-messages.js';
import { InputError, messageOf } from '../../core/errors.js';
import { onAbort } from '../../core/on-abort.js';
import { withRayObjects } from '../../games/maze/ray-objects.js';
import type { MazeSettings } from '../../games/maze/settings.js';
import type { MazeMove, MazeView } from '../../games/maze/view.js';
import { type BotFailure, withStderr } from '../failures.js';
import type { MazeOptions } from '../games/maze.js';
import type { BotSource, Report } from '../options.js';
import { INTERRUPTED, type RunResult } from '../result.js';
import type { InternalOptions } from '../round/observer.js';
import { playRound, type RoundParts } from '../round/round.js';
import { setUp } from '../round/setup.js';
import { type Ending, IturoClient, type Seat, STAY } from './client.js';
import { DeadReckoning } from './dead-reckoning.js';
import { joinedMaze, rigFor } from './joined-maze.js';
import { choosePasswords } from './passwords.js';
import { TurnQueue } from './turn-queue.js';

/** The share of `moveTimeout` for which a move may wait for the robot. The rest is for the network. */
const ROBOT_WAIT_SHARE = 0.5;
/**
 * In seconds. It allows for the opponent's `moveTimeout`, and for a server whose own robots must recover from a fault.
 */
const ANSWER_TIMEOUT = 30;
const EXAMPLE = 'ws://HOST/game/EVENT/match/1/cat';

export interface JoinOptions extends Omit<MazeOptions, 'bots' | 'truth' | 'pace' | 'mirror'> {
  readonly password: string;
  /** By default the role's bundled bot. */
  readonly bot?: BotSource<MazeView, MazeMove>;
  /** Which of the rig's robots mirrors the player. By default the role's own, or else the first. */
  readonly robot?: string;
}

/** The `ending` is `disconnected` if the server failed before the game was over. */
export type JoinReport = Report<Ending>;

/** Plays one round on an ITURO server, while a robot mirrors the positions that it answers with. */
export async function joinMaze(url: string, options: JoinOptions & InternalOptions): Promise<JoinReport> {
  const seat = seatAt(url, options.password);
  const { role, password } = seat;
  if (options.robot !== undefined && options.rig === undefined)
    throw new InputError('--robot chooses among the robots of a rig. Name a rig as well.');
  const setup = setUp(joinedMaze(role, options.starts), {
    ...options,
    bots: [options.bot ?? role],
    loadedRig: rigFor(role, options),
    secrets: [password],
    onBotLog: (name, line) => options.onBotLog?.(name, line.replaceAll(password, '[secret]')),
  });
  const settings = setup.instance.game.settings as MazeSettings;
  const rules = {
    ...settings,
    // The server says when the round is over.
    turns: options.settings?.turns === undefined ? Infinity : settings.turns,
    answerTimeout: options.noTimeLimit ? Infinity : ANSWER_TIMEOUT,
  };
  const report = await playRound(setup, (parts) => play(seat, rules, parts, setup.warn));
  return { ...report, game: 'maze' };
}

function seatAt(address: string, password: string): Seat {
  // The address is never quoted, since a password may have been put in it.
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !['ws:', 'wss:'].includes(url.protocol) || url.hash)
    throw new InputError(`This is not a websocket's address. Write it like ${EXAMPLE}.`);
  const role = /\/(cat|rat)\/?$/i.exec(url.pathname)?.[1].toLowerCase();
  if (role !== 'cat' && role !== 'rat')
    throw new InputError(`The address does not end in a role. Add /cat or /rat, as in ${EXAMPLE}.`);
  if (typeof password !== 'string') throw new InputError(`Give the ${role}'s password for this round.`);
  choosePasswords({ [role]: password });
  return { url, role, password };
}

/**
 * The robot is already armed, and the bot is started before the socket is opened, since the server's clock would wait
 * for neither.
 */
async function play(
  seat: Seat,
  rules: MazeSettings & { readonly answerTimeout: number },
  { bots, adapter, onTurn, signal }: RoundParts<MazeView, MazeMove>,
  warn: (message: string) => void,
): Promise<RunResult<Ending>> {
  const { role } = seat;
  const opponent = role === 'cat' ? 'rat' : 'cat';
  const bot = bots[0] as HostedMazeBot;
  const queue = new TurnQueue(adapter, onTurn, warn);
  const reckoning = new DeadReckoning(rules);
  const failures: BotFailure[] = [];
  let [turns, startedAt] = [0, performance.now()];
  let view: MazeView | undefined;

  function lastView(): MazeView {
    if (view) return view;
    throw new Error('The contest gives no view before the first move.');
  }

  /** Queues the turn, and returns what the bot is told of it. */
  function take(move: MazeMove, answer: MoveResponse): MazeView {
    const reckoned = reckoning.after(move, floorPositionOf(answer));
    const { odometry = reckoned } = answer;
    // A ray that met nothing has crossed the world.
    const ranges = answer.ranges.map((range) => (Number.isNaN(range) ? Math.SQRT2 * rules.size : range));
    const seen = withRayObjects({ ...answer, ranges, odometry }, opponent);
    const pose = { ...floorPositionOf(answer), heading: odometry.heading };
    const played = { state: { pose, view: seen }, bodies: [{ id: role, ...pose }] };
    if (turns === 0) queue.add({ ...played, turn: 0, steps: [{ moves: [], measured: [pose] }] });
    queue.add({ ...played, turn: ++turns, steps: [{ moves: [move], measured: [pose] }] });
    return seen;
  }

  async function think(client: IturoClient): Promise<MazeMove | undefined> {
    try {
      return await queue.withTwinRunning(client.unlessOver(Promise.resolve(bot.act(lastView()))));
    } catch (error) {
      failures.push({ seat: role, turn: turns + 1, reason: messageOf(error) });
      client.end({ winner: opponent, ending: 'forfeit' });
      return undefined;
    }
  }

  async function takeTurns(client: IturoClient): Promise<Ending> {
    await client.connect();
    await client.started();
    startedAt = performance.now();
    // The first message has no view, so the first move stays put to get one.
    for (let move: MazeMove | undefined = STAY; move; ) {
      const answer = await queue.withTwinRunning(client.ask(move));
      if (!answer) break;
      view = take(move, answer);
      if (turns >= rules.turns || client.ending) break;
      move = await think(client);
      await client.unlessOver(race(queue.ready, timer(1000 * client.timeToNextMove)));
    }
    return client.end({ winner: null, ending: 'unfinished' });
  }

  await bot.ready(lastView);
  if (signal?.aborted) return { ...INTERRUPTED, turns, botFailures: [], wallSeconds: 0 };
  const { moveTimeout, answerTimeout } = rules;
  const client = new IturoClient(seat, {
    maxMoveInterval: ROBOT_WAIT_SHARE * moveTimeout,
    answerTimeout,
    warn,
  });
  const release = onAbort(signal, () => client.end(INTERRUPTED));
  const outcome = await takeTurns(client).finally(() => {
    release();
    client.end(INTERRUPTED);
  });
  const wallSeconds = (performance.now() - startedAt) / 1000;
  if (outcome.ending === 'disconnected' || outcome.ending === 'forfeit') queue.stopRobot();
  await Promise.all([queue.finish(), bot.close(view && { outcome, view: lastView })]);
  if (queue.fault) {
    warn(`The game ended after ${turns} turns. ${outcome.message ?? ''}`.trim());
    throw queue.fault;
  }
  return { ...outcome, turns, botFailures: withStderr(failures, [role], bots), wallSeconds };
}
