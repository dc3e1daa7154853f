import { loadRig } from '../../src/config/load.js';
import { EFFECTS } from '../../src/config/twin-schema.js';
import { withoutEffects } from '../../src/config/without-effects.js';
import { ORIGIN } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import { Body } from '../../src/twin/body.js';
import { trueParametersOf } from '../../src/twin/true-parameters.js';

export const STEP = 0.005;

export function allBut(...kept: string[]) {
  return EFFECTS.filter((effect) => !kept.includes(effect));
}

export function entryOf(rig: string, without: string[] = []) {
  return withoutEffects(loadRig(rig), without).robots[0];
}

/** A twin's body on an endless floor, with its motors' duty in hand. */
export function onFloor(entry, seed = 1) {
  const trueParameters = { ...trueParametersOf(entry, seed), batterySag: 0, slip: 0 };
  const body = new Body(entry.nominal, trueParameters, ORIGIN, new Random(1, 'floor'));
  /** The body's motion in each step. */
  const hold = (left: number, seconds: number, right = left) =>
    Array.from({ length: Math.round(seconds / STEP) }, () =>
      body.drive({ duty: { left, right } }, false, STEP),
    );
  const speeds = (duty: number, seconds: number) => hold(duty, seconds).map(({ forward }) => forward / STEP);
  return {
    body,
    trueParameters,
    hold,
    speeds,
    /** The time constant of a small step up to `duty`. */
    lagAt(duty: number) {
      speeds(1, 0.5);
      const from = speeds(duty - 0.02, 6).at(-1);
      const rise = speeds(duty, 6);
      return STEP * (0.5 + rise.findIndex((speed) => speed - from > 0.632 * (rise.at(-1) - from)));
    },
    /** The duties at which it starts and stops, on a slow ramp. */
    deadBand() {
      const duties = Array.from({ length: 200 }, (_, step) => step / 200);
      const starts = duties.find((duty) => speeds(duty, 0.1).at(-1) > 0.002);
      const stops = duties.findLast((duty) => duty < starts && speeds(duty, 1).at(-1) < 1e-4);
      return { starts, stops };
    },
  };
}

/** What a perfect calibration would find of the left wheel at full duty. */
export function trueResponse(entry, seed: number) {
  const { body, hold, lagAt } = onFloor(entry, seed);
  const lag = lagAt(1);
  const before = body.sensed().ticks.left;
  hold(1, 1);
  return { lag, topRpm: (60 * (body.sensed().ticks.left - before)) / entry.nominal.ticksPerTurn };
}
