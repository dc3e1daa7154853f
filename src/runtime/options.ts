import type { Pace } from '../control/follower.js';
import type { Body, Bot } from '../core/game.js';
import type { MazeSettings } from '../games/maze/settings.js';
import type { MazeMove, MazeRole, MazeView } from '../games/maze/view.js';
import type { BotFailure } from '../match/result.js';
import type { RobotReport } from './scorecard.js';

/** A bundled bot's name, a module's path, `exec:COMMAND`, or a bot that runs in this process. */
export type MazeBotSource = string | Bot<MazeView, MazeMove>;

/** A body after a turn, in game units. On a rig this is the measured pose, and a twin adds the true one. */
export interface TracedBody extends Body {
  readonly true?: Omit<Body, 'id'>;
}

export interface MazeOptions {
  /** Fixes the maze and all of a twin's noise. The default is 1. */
  readonly seed?: number;
  readonly settings?: Partial<MazeSettings>;
  /** A maze file, in place of the rig's arena or the seed's maze. */
  readonly arena?: string;
  readonly bots?: Partial<Record<MazeRole, MazeBotSource>>;
  /** Lifts the bots' time limits, for debugging. */
  readonly noTimeLimit?: boolean;
  /** A rig file's path or a bundled rig's name. Without one the game is pure simulation. */
  readonly rig?: string;
  /** A calibration file, in place of the rig's own. */
  readonly calibration?: string;
  /** The default is `realtime`. */
  readonly pace?: Pace;
  /** Clears a latched emergency stop before the first round. Set it only on a person's word. */
  readonly clearEmergencyStop?: boolean;
  /** A file for a JSON line a turn. */
  readonly trace?: string;
  /** The game waits for a promise that this returns. */
  readonly onTurn?: (turn: number, bodies: readonly TracedBody[]) => void | Promise<void>;
  readonly onWarning?: (message: string) => void;
  /** Is given each line that a bot prints. */
  readonly onBotLog?: (role: MazeRole, line: string) => void;
  /** Stops the robots and ends the game as `interrupted`. */
  readonly signal?: AbortSignal;
  /** Latches every robot's emergency stop, and ends the game with a HardwareError. */
  readonly emergencyStop?: AbortSignal;
}

export interface MazeReport {
  readonly game: 'maze';
  readonly seed: number;
  readonly turns: number;
  readonly winner: MazeRole | null;
  /** `catch`, `time`, `forfeit`, `void` or `interrupted`. */
  readonly ending: string;
  /** Between the two bodies' surfaces, when the round ended by a catch or on time. */
  readonly gap?: number;
  readonly botFailures: readonly BotFailure[];
  /** On the rig's clock. With no rig it is game time, at 20 turns a second. */
  readonly rigSeconds: number;
  /** From the first turn to the last, the bots' time included. */
  readonly wallSeconds: number;
  readonly robots: readonly RobotReport[];
}
