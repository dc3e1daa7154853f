import type { LogSink } from '../../record/format.js';
import type { Report, RoundOptions, TracedBody } from '../options.js';
import type { Turn } from '../result.js';
import type { GameAdapter } from './game-adapter.js';
import type { Setup } from './setup.js';

export interface ObservedTurn extends Turn {
  readonly bodies: readonly TracedBody[];
}

/** Watches one round. The round waits for any promise that it returns, and ends if it throws. */
export interface Observer {
  /** The robots, if any, are connected and have yet to move. */
  start?(setup: Setup, adapter: GameAdapter | undefined): void | Promise<void>;
  /** Is called for the opening position, as turn 0, and then after every turn. */
  turn?(turn: ObservedTurn): void | Promise<void>;
  /** Is called when the robots have been stopped, and are still connected. */
  stopped?(): void;
  /** Is always called, last of all. There is no report if a `fault` ended the round. */
  end?(report: Report | undefined, fault?: unknown): void | Promise<void>;
}

export interface Watcher {
  readonly sink: LogSink;
  readonly observer: Observer;
}

/** The options that only twinrig's own commands pass, with the round's observers. */
export interface InternalOptions extends RoundOptions {
  readonly observers?: readonly Observer[];
  /** Is called as each round begins, and may return a watcher for it, such as the console. */
  readonly watch?: () => Watcher | undefined;
}
