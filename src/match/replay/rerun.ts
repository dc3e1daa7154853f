import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import { InputError, messageOf } from '../../core/errors.js';
import type { Body, BySeat, Outcome } from '../../core/game.js';
import { fileError } from '../../files/user-file.js';
import type { Entry, Recording } from '../../record/format.js';
import type { GameInstance } from '../games/definition.js';
import { INTERRUPTED, type RunResult, type Step } from '../result.js';
import type { GameAdapter } from '../round/game-adapter.js';
import type { RoundParts } from '../round/round.js';

/** How often to yield to the event loop, so that signals are handled and a recording is flushed. */
const TURNS_BETWEEN_YIELDS = 50;
/** The turns ran out before the game was decided. */
const UNFINISHED: Outcome = { winner: null, ending: 'unfinished' };

/**
 * Replays a recording's turns. If `driven`, only the moves are reused, and the robots or the rules determine the poses.
 * Otherwise the rules get the recorded poses too, and any robots mirror the result.
 */
export async function rerun(
  recording: Recording,
  instance: GameInstance,
  { driven, lastTurn }: { readonly driven: boolean; readonly lastTurn: number },
  { adapter, onTurn, signal }: RoundParts<unknown, unknown>,
): Promise<RunResult & { readonly exact?: boolean; readonly partial?: boolean }> {
  const { game } = instance;
  const checks = game.seats.map((_, seat) => instance.checkRecordedMove ?? instance.kit(seat).checkMove);
  const startedAt = performance.now();
  let state = game.start();
  let [turns, exact, partial] = [0, true, false];
  let ending: Entry<'end'>['report'];

  function stepsOf({ turn, steps }: Entry<'turn'>): Step<unknown>[] {
    try {
      return steps.map(({ moves, measured }) => ({
        moves: moves.map((move, seat) => (move === null ? undefined : checks[seat](move))),
        measured: driven ? undefined : measured?.map((pose) => pose ?? undefined),
      }));
    } catch (error) {
      throw fileError(
        recording.name,
        error instanceof InputError
          ? `Turn ${turn}: ${error.message}`
          : `This recording is damaged in turn ${turn}: a bot ${messageOf(error)}. Record the run again.`,
      );
    }
  }

  /**
   * Drives all of a turn's moves at once. A served round records a step for each player, but its robots moved together.
   */
  async function drive(robots: GameAdapter, steps: readonly Step<unknown>[]): Promise<Step<unknown>> {
    const made = game.seats.map(
      (_, seat) => steps.find(({ moves }) => moves[seat] !== undefined)?.moves[seat],
    );
    const moves: BySeat<unknown> = made.some((move) => move !== undefined) ? made : [];
    const poses = robots.poses();
    await Promise.all(
      moves.map(
        (move, seat) =>
          move !== undefined && poses[seat] && robots.move(seat, game.motion(state, seat, move)),
      ),
    );
    return { moves, measured: robots.poses().slice() };
  }

  for (const entry of recording.entries('turn', 'end')) {
    if (entry.kind === 'end') ending = entry.report;
    if (signal?.aborted || (driven && game.result(state))) break;
    partial = entry.kind === 'end' ? ending?.partial === true : entry.turn > lastTurn;
    if (entry.kind === 'end' || partial) break;
    const steps = driven && adapter ? [await drive(adapter, stepsOf(entry))] : stepsOf(entry);
    if (signal?.aborted) break;
    for (const { moves, measured } of steps) state = game.step(state, moves, measured);
    const bodies = game.bodies(state);
    exact &&= areSame(bodies, entry.bodies);
    turns = entry.turn;
    await Promise.all([onTurn?.({ turn: turns, steps, state, bodies }), turns > 0 && adapter?.show(bodies)]);
    if (turns % TURNS_BETWEEN_YIELDS === 0) await nextLoopTurn();
  }
  await adapter?.finish();

  // A forfeit or the wall clock may have ended the round, and the rules know of neither.
  const {
    winner,
    ending: how,
    gap,
    botFailures = [],
  } = (!driven && ending) || { ...UNFINISHED, gap: undefined, botFailures: [] };
  const outcome = signal?.aborted ? INTERRUPTED : (game.result(state) ?? { winner, ending: how, gap });
  return {
    ...outcome,
    turns,
    botFailures,
    wallSeconds: (performance.now() - startedAt) / 1000,
    ...(!driven && { exact }),
    ...(partial && { partial }),
  };
}

function areSame(made: readonly Body[], recorded: readonly Body[]): boolean {
  return (
    made.length === recorded.length &&
    made.every(({ id, x, y, heading }, at) => {
      const other = recorded[at];
      return id === other.id && x === other.x && y === other.y && heading === other.heading;
    })
  );
}
