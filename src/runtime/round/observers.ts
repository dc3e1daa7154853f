import type { Turn } from '../../match/result.js';
import { TraceFile } from '../../record/trace.js';
import type { Report, TracedBody } from '../options.js';
import type { RigFloor } from '../rig-floor.js';
import type { Setup } from './setup.js';

export interface ObservedTurn extends Turn {
  readonly bodies: readonly TracedBody[];
}

/** Watches one round. The round waits for any promise that it returns, and ends if it throws. */
export interface Observer {
  /** The robots, if any, are connected and have yet to move. */
  start?(setup: Setup, floor: RigFloor | undefined): void | Promise<void>;
  /** Is called for the opening position, as turn 0, and then after every turn. */
  turn?(turn: ObservedTurn): void | Promise<void>;
  /** Is always called, once the robots have stopped. There is no report if a fault ended the round. */
  end?(report: Report | undefined): void | Promise<void>;
}

/** The observers behind the `trace` and `onTurn` options. */
export function observersOf({ trace, onTurn }: Setup['options']): Observer[] {
  const observers: Observer[] = [];
  if (trace !== undefined) {
    const file = new TraceFile(trace);
    observers.push({
      turn: afterMoves((turn, bodies) => file.write({ turn, bodies })),
      end: () => file.close(),
    });
  }
  if (onTurn !== undefined) observers.push({ turn: afterMoves(onTurn) });
  return observers;
}

function afterMoves(listener: NonNullable<Setup['options']['onTurn']>): Observer['turn'] {
  return ({ turn, bodies }) => (turn > 0 ? listener(turn, bodies) : undefined);
}
