// The computations that take too long to run between two commands to a robot.

import { interimModel } from './estimation.js';
import { scaleByRoom } from './room-scale.js';
import { locate } from './standing-scan.js';

export const FITS = { interimModel, locate, scaleByRoom };
export type FitName = keyof typeof FITS;

/** Runs one of the `FITS`. Its inputs and its result are plain data, so that it can run on another thread. */
export type Fitter = <Name extends FitName>(
  name: Name,
  ...inputs: Parameters<(typeof FITS)[Name]>
) => Promise<ReturnType<(typeof FITS)[Name]>>;

/** Runs a fit on the caller's thread. That suits a virtual clock, which stands still meanwhile. */
export const fitInline: Fitter = async (name, ...inputs) => Reflect.apply(FITS[name], undefined, inputs);
