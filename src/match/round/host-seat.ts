import { hostBot } from '../../bots/host.js';
import type { HostedBot } from '../../bots/hosted.js';
import { FAULT_KINDS } from '../../config/faults.js';
import { GAME_TICK, type Outcome } from '../../core/game.js';
import { faultyBot } from './faulty-bot.js';
import type { Setup } from './setup.js';

export function hostSeat<State, View, Move, Result extends Outcome>(
  { instance, bots, options, rig, faults, log$, drawn$, warn }: Setup<State, View, Move, Result>,
  seat: number,
  inRealTime: <T>(thinking: Promise<T>) => Promise<T>,
): HostedBot<View, Move> | undefined {
  const source = bots[seat];
  const { seats, settings } = instance.game;
  const own = faults.filter(({ kind, robot }) => FAULT_KINDS[kind].on === 'bot' && robot === seats[seat]);
  if (source === undefined) {
    for (const { kind } of own)
      warn(`The fault "${kind}" does nothing: a client plays ${seats[seat]}. Add --bot ${seats[seat]}=BOT.`);
    return undefined;
  }
  const kit = instance.kit(seat);
  const hosting = {
    timeLimit: options.noTimeLimit ? Infinity : settings.moveTimeout,
    log(message: string): void {
      log$.next({ level: 'info', source: seats[seat], message });
      options.onBotLog?.(seats[seat], message);
    },
    draw: (shape: unknown): void => drawn$.next({ seat, shape }),
  };
  const bot = hostBot(source, kit, hosting);
  if (own.length === 0) return bot;
  const { checkMove, lateLimit } = kit;
  const tick = rig?.tick ?? GAME_TICK;
  return faultyBot(bot, { ...hosting, checkMove, lateLimit, faults: own, tick, inRealTime });
}
