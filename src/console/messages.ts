// The messages between the console's server and its page. Lengths are in game units unless stated otherwise.
import type { Body } from '../core/game.js';
import type { Point, Pose } from '../core/geometry.js';
import type { Wheels } from '../core/kinematics.js';
import type { Seconds } from '../core/units.js';
import type { Run, Sketch } from '../record/format.js';

export interface RobotState {
  readonly id: string;
  /** Its driver's phase, or the reason why the bridge has stopped it, or `starting`. */
  readonly phase: string;
  readonly problem?: string;
  readonly pose?: Pose;
  /** The standard deviation of the position estimate. */
  readonly spread?: number;
  /** Where its moves should have taken it. */
  readonly wanted?: Point;
  /** The age of its last report on arrival. */
  readonly delay?: Seconds;
  /**
   * The time since its last report. Set only once it has stopped reporting, and the measured fields are then
   * absent.
   */
  readonly silence?: Seconds;
  readonly battery?: number;
  readonly duty?: Wheels;
  /** In metres a second. */
  readonly commanded?: Wheels;
  readonly measured?: Wheels;
}

export interface Rays {
  readonly of: string;
  readonly pose: Pose;
  readonly angleStep: number;
  readonly ranges: readonly number[];
  readonly hits: readonly number[];
}

/** A lidar's latest revolution. */
export interface Scan {
  readonly of: string;
  /** x, y, x, y and so on. */
  readonly points: readonly number[];
}

/** How far a body is from its counterpart in another run. */
export interface Gap {
  readonly turn: number;
  readonly of: string;
  readonly size: number;
  readonly from: Point;
  readonly to: Point;
}

/** All that is drawn for one moment. */
export interface Frame {
  readonly time: Seconds;
  /** How much of `time` the run spent paused. Robots' clocks go on meanwhile, and the page's does not. */
  readonly paused?: Seconds;
  readonly turn: number;
  readonly bodies: readonly Body[];
  readonly sketch?: Sketch;
  readonly robots: readonly RobotState[];
  /** Omitted when unchanged from the previous frame. */
  readonly rays?: readonly Rays[];
  /** Also omitted when unchanged. Only a run with no game has any. */
  readonly scans?: readonly Scan[];
  readonly task?: { readonly text: string; readonly progress: number };
  /** With two recordings: the greatest gap on this turn. */
  readonly gap?: Gap;
  /** Set where this run is over and the other goes on. */
  readonly endedAt?: Seconds;
}

export interface LogLine extends Pick<Frame, 'time' | 'paused'> {
  readonly level: string;
  readonly source: string;
  readonly message: string;
}

export interface Controls {
  readonly paused: boolean;
  /** A multiple of real time, or 0 for as fast as possible. */
  readonly speed: number;
  readonly stopped: boolean;
  /** The robots that can be driven by hand. */
  readonly steerable: readonly string[];
}

/** A whole recording, as frames to play and scrub through. */
export interface Playback {
  readonly name: string;
  readonly run: Run;
  readonly frames: readonly Frame[];
  readonly log: readonly LogLine[];
}

/** A second recording, drawn over the first. */
export interface OverlaidPlayback extends Playback {
  /** Only games are compared. `first` is the first gap that exceeds the tolerance. */
  readonly comparison?: { readonly tolerance: number; readonly first?: Gap; readonly greatest?: Gap };
}

export type ToPage =
  /** The last message of a run, with any error that ended it. */
  | { readonly type: 'over'; readonly fault?: string }
  /** The camera's view as a data URL, while its operator shares it. */
  | { readonly type: 'picture'; readonly url?: string }
  | { readonly type: 'run'; readonly run: Run; readonly mode: 'control' | 'watch' }
  /** The page acknowledges each with `seen`, and only a few are sent unacknowledged. */
  | {
      readonly type: 'live';
      readonly frame: Frame;
      readonly log: readonly LogLine[];
      readonly controls: Controls;
      /** Only in a round with a wall-clock time limit. */
      readonly secondsLeft?: Seconds;
      /** Set while another game is on offer: what else a person could do next. */
      readonly next?: string;
      readonly sentAt: number;
    }
  | { readonly type: 'recording'; readonly playback: Playback; readonly other?: OverlaidPlayback };

export type FromPage =
  | { readonly type: 'seen' | 'stop' | 'pause' | 'resume' | 'step' | 'again' }
  | { readonly type: 'speed'; readonly speed: number }
  /**
   * Fractions of the robot's limits. `sentAt` echoes the newest frame's, so that the server can spot a stale
   * command.
   */
  | {
      readonly type: 'steer';
      readonly robot: string;
      readonly forward: number;
      readonly turn: number;
      readonly sentAt: number;
    };
