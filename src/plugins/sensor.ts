import type { Pose } from '../core/geometry.js';
import type { Seconds } from '../core/units.js';
import type { DeviceContext, Options } from './device.js';

/** An external sensor that measures the robots' poses. The rig file gives its noise, delay and origin. */
export interface PoseSensor<Own = Options> {
  readonly kind: 'sensor';
  /** As a rig file's `tracker` names it under `sensor`. */
  readonly name: string;
  /** The options that a rig file may set, with their defaults. */
  readonly options?: Own;
  /** It may be async. */
  connect(context: SensorContext<Own>): unknown;
}

export interface SensorContext<Own = Options> extends DeviceContext<Own> {
  report(frame: TrackerFrame): void;
  /** Says why a message was ignored. Each reason is shown once. */
  ignore(reason: string): void;
  /** Aborts when the rig is closed, for a sensor that has sockets or timers of its own. */
  readonly signal: AbortSignal;
}

/** In metres and radians, in the sensor's own frame. */
export interface SeenMarker extends Pose {
  /** A robot's id, or its marker's. */
  readonly id: string | number;
}

export interface TrackerFrame {
  /** When it was measured, on any monotonic clock of the sensor's. */
  readonly time?: Seconds;
  readonly markers: readonly SeenMarker[];
}

/** Declares a pose sensor plug-in, and infers the type of its options for `connect`. */
export function defineSensor<Own extends Options>(sensor: Omit<PoseSensor<Own>, 'kind'>): PoseSensor<Own> {
  return { ...sensor, kind: 'sensor' };
}
