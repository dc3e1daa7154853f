import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ModuleHost } from '../../bots/host-module.js';
import { ObjectHost } from '../../bots/host-object.js';
import type { HostedBot, HostOptions, MoveCheck } from '../../bots/hosted.js';
import misbehave, { type Misbehaviour } from '../../bots/misbehave.js';
import type { Fault } from '../../config/faults.js';
import type { Seconds } from '../../core/units.js';

const MISBEHAVE = fileURLToPath(new URL(`../../bots/misbehave${extname(import.meta.url)}`, import.meta.url));

interface BotFaults<Move> extends HostOptions {
  readonly faults: readonly Fault[];
  /** The time that one move counts for, since a bot's faults are scheduled by its number of moves. */
  readonly tick: Seconds;
  readonly checkMove: MoveCheck<Move>;
  /** Lets the rig's time pass while a bot keeps it waiting. */
  inRealTime<T>(thinking: Promise<T>): Promise<T>;
}

/**
 * Injects faults into a bot. While one is active, the numbers in its moves are corrupted, or a bot that really
 * misbehaves answers in its place.
 */
export function faultyBot<View, Move>(
  bot: HostedBot<View, Move>,
  options: BotFaults<Move>,
): HostedBot<View, Move> {
  const { faults, tick, checkMove } = options;
  let moves = 0;
  let standIn: HostedBot<Misbehaviour, Move> | undefined;

  async function act(view: View): Promise<Move> {
    const now = (moves++ + 0.5) * tick;
    const kind = faults.find((fault) => now >= fault.at && now < fault.at + (fault.for || Infinity))?.kind;
    if (kind === undefined) return bot.act(view);
    if (kind === 'nan' || kind === 'huge')
      return checkMove(corrupted(await bot.act(view), kind === 'nan' ? Number.NaN : 1e300));
    standIn ??=
      kind === 'throw' || kind === 'hang'
        ? new ObjectHost({ act: misbehave }, checkMove, options)
        : new ModuleHost(MISBEHAVE, checkMove, options);
    return options.inRealTime(Promise.resolve(standIn.act(kind as Misbehaviour)));
  }

  return {
    act,
    ready: (firstView) => bot.ready(firstView),
    stderr: () => (standIn ?? bot).stderr(),
    async close(gameEnd) {
      await Promise.all([standIn?.close(), bot.close(gameEnd)]);
    },
  };
}

function corrupted(move: unknown, value: number): unknown {
  if (typeof move === 'number') return move < 0 ? -value : value;
  if (typeof move !== 'object' || move === null) return move;
  if (Array.isArray(move)) return move.map((part) => corrupted(part, value));
  return Object.fromEntries(Object.entries(move).map(([key, part]) => [key, corrupted(part, value)]));
}
