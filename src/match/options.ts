import type { PoseAuthority } from '../bridge/couplings/coupling.js';
import type { Rig } from '../config/rig.js';
import type { Pace } from '../control/tracking/follower.js';
import type { Body, Bot, Outcome } from '../core/game.js';
import type { PluginOptions } from '../plugins/plugin.js';
import type { LogSink, RecordedArena } from '../record/format.js';
import type { FaultOptions } from '../session/faults/plan.js';
import type { SessionOptions } from '../session/session.js';
import type { RunResult } from './result.js';
import type { RigReport } from './round/scorecard.js';

/** A bundled bot's name, a module's or script's path, `exec:COMMAND`, or a bot that runs in this process. */
export type BotSource<View, Move> = string | Bot<View, Move>;

/** A body after a turn, in game units. On a rig this is the measured pose, and a twin adds the true one. */
export interface TracedBody extends Body {
  readonly true?: Omit<Body, 'id'>;
}

export interface PlayOptions<View = unknown, Move = unknown, Settings = Record<string, unknown>>
  extends FaultOptions,
    PluginOptions {
  /** Fixes all that is random in the game, and a twin's noise. The default is 1. */
  readonly seed?: number;
  readonly settings?: Partial<Settings>;
  /** In seat order, as `--bot` takes them, or by the name of a seat or team. Bundled bots fill the rest. */
  readonly bots?: readonly BotSource<View, Move>[] | Partial<Record<string, BotSource<View, Move>>>;
  /** Lifts the bots' time limits, for debugging. */
  readonly noTimeLimit?: boolean;
  /** A maze file, in place of the rig's arena or the seed's maze. */
  readonly arena?: string;
  /** A list of walls or a ROS map of what is really there, in place of the rig's. The game's walls are then virtual. */
  readonly room?: string;
  /** A rig file's path or a bundled rig's name. Without one the game is pure simulation. */
  readonly rig?: string;
  /** A calibration file, in place of the rig's own. */
  readonly calibration?: string;
  /** Effects to switch off in the rig's twins, such as `backlash`. */
  readonly without?: readonly string[];
  /** Builds other twins of the rig's robots, within what is known of them, as a tournament does for each game. */
  readonly twins?: number;
  /** On a rig, the default is `robot` for the maze and `sim` for the other games. */
  readonly truth?: PoseAuthority;
  /** The default is `realtime`. */
  readonly pace?: Pace;
  /** Where robots stand before they drive to their starting places, each as `ID=X,Y,HEADING`. */
  readonly starts?: readonly string[];
  /** The bodies that the rig's robots play, in the rig file's order, in place of the seats that it gives them. */
  readonly mirror?: readonly string[];
  /** Clears a latched emergency stop before the first round. Set it only when a person has asked for that. */
  readonly clearEmergencyStop?: boolean;
  /** A file for a JSON line a turn. */
  readonly trace?: string;
  /** An MCAP file for the whole run. */
  readonly record?: string;
  /** The game waits for a promise that this returns. */
  readonly onTurn?: (turn: number, bodies: readonly TracedBody[]) => void | Promise<void>;
  readonly onWarning?: (message: string) => void;
  /** Is given each line that a bot prints. */
  readonly onBotLog?: (seat: string, line: string) => void;
  /** Stops the robots and ends the game as `interrupted`. */
  readonly signal?: AbortSignal;
  /** Latches every robot's emergency stop, and ends the game with a HardwareError. */
  readonly emergencyStop?: AbortSignal;
}

/** What twinrig's own commands add to the options. */
export interface RoundOptions extends Pick<SessionOptions, 'meter'> {
  /** A rig that is already loaded, which overrides `rig`. */
  readonly loadedRig?: Rig;
  /** The seed of a twin's noise, if it is not the game's. */
  readonly noiseSeed?: number;
  readonly recordedArena?: RecordedArena;
  /**
   * The names that a recording gives the players, if not the bots': an event's entrants, or the original players of a
   * replay.
   */
  readonly recordedBots?: string[];
  /** Robots follow their moves by wheel odometry alone. The map is used only for collision avoidance. */
  readonly uncorrected?: boolean;
  /** Bots get the simulation's exact rays, cast from their robots' poses. */
  readonly idealSensing?: boolean;
  /** The rig gives the game its arena and settings, and no robots. */
  readonly withoutRobots?: boolean;
  readonly sinks?: readonly LogSink[];
  /** Set where twinrig chose the names of the trace and the recording, so that they overwrite no existing file. */
  readonly generatedFileNames?: boolean;
  /** Texts, such as passwords, that are removed from a recording. */
  readonly secrets?: readonly string[];
}

/** With no rig, `rigSeconds` is game time at 20 turns a second, and `robots` is empty. */
export type Report<Result extends Outcome = Outcome> = RunResult<Result> &
  RigReport & { readonly game: string; readonly seed: number };
