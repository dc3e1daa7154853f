// The messages between the camera's page and twinrig. Lengths are in metres, in the floor markers' frame.
import type { Face } from '../core/face.js';
import type { Pose } from '../core/geometry.js';
import type { Metres, Seconds } from '../core/units.js';
import type { Finding, Fit } from './findings.js';
import type { MarkerLayout } from './layout.js';

export interface DrawnBody extends Pose {
  readonly shape: string;
  readonly radius: Metres;
  readonly team?: number;
}

/** What a run adds to the picture. */
export interface Overlay {
  /** The map that robots keep to, and the game's own walls and lines. */
  readonly room: readonly Face[];
  readonly arena: readonly Face[];
  readonly bodies: readonly DrawnBody[];
  /** The camera's latency, once it has been measured from the robots' motion. */
  readonly delay?: Seconds;
}

export type ToPage =
  | { readonly type: 'layout'; readonly layout: MarkerLayout; readonly layoutVersion: number }
  | { readonly type: 'overlay'; readonly changes: Partial<Overlay> };

/** What one picture showed. */
export interface Report {
  readonly type: 'report';
  /** The version of the layout that the picture was processed with. */
  readonly layoutVersion: number;
  /** When the browser got the picture, on its own clock, and how long ago that is. */
  readonly time: Seconds;
  readonly age: Seconds;
  readonly repeated: boolean;
  readonly poses: readonly (Pose & { readonly id: number })[];
  /** Absent while the camera is not calibrated. */
  readonly fit?: Fit;
  readonly findings: readonly Finding[];
}

export type FromPage =
  | Report
  /** Why no pictures come. */
  | { readonly type: 'blind'; readonly message: string }
  /** The view for spectators, as a data URL of a JPEG. With none, it is no longer shared. */
  | { readonly type: 'shared'; readonly url?: string };

/** Why twinrig closed a page's socket. */
export const CLOSED = { noToken: 4001, replaced: 4002 } as const;
