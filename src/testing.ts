import type {} from 'vitest';
import type { PathLimits } from './testing/matchers.js';

export type { FaultSpec } from './config/faults.js';
export type { ReplayOptions } from './match/replay/replay.js';
export { matchers, type PathLimits } from './testing/matchers.js';
export {
  type MockControllerOptions,
  type MockRig,
  type MockRigOptions,
  type MockSeriesOptions,
  mockRig,
  type OpenMockRig,
} from './testing/mock-rig.js';
export type { MockRun } from './testing/probe.js';
export type { MockSeries } from './testing/series.js';

declare module 'vitest' {
  interface Matchers<T> {
    /** Every body stayed near where it is in this recording. A failure names the likely cause. */
    toFollowPath(recording: string, limits?: PathLimits): T;
    toTouchNothing(): T;
    /** On twins, this seat won at least this share of a series. A failure says what cost it the games. */
    toWinAtLeast(seat: string, rate: number): T;
    /** No motor ran on for longer than this many seconds after a command. The default is 0.25. */
    toStopWithin(limit?: number): T;
  }
}
