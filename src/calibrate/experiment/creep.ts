// Open-loop moves at the least duty that turns the wheels, for use before the speed loop and the motor model can be
// trusted.

import { isSingleChannel } from '../../config/model.js';
import { HardwareError } from '../../core/errors.js';
import { bySide, SIDES, type Side, type Wheels } from '../../core/kinematics.js';
import type { Duty, Metres, Seconds } from '../../core/units.js';
import { wheelReversed, wheelStalled } from '../../core/wheel-problems.js';
import type { Manoeuvres } from './manoeuvres.js';

const PERIOD: Seconds = 0.02;
const FIRST_DUTY: Duty = 0.06;
/** How fast a stuck wheel's duty rises, in full scales a second. */
const RAMP_RATE = 0.4;
/** A wheel that has not counted for this long is given more duty. */
const STUCK_AFTER: Seconds = 0.1;
/**
 * A board reports a stall if a wheel is driven for 0.4 s without turning, so the duty is switched off for part of each
 * cycle.
 */
const CYCLE = { length: 0.32, driven: 0.26 };
const TIMEOUT: Seconds = 15;

/** The duty at which each wheel began to turn. */
export type Breakaway = Wheels<{ readonly forward: Duty; readonly backward: Duty }>;

/**
 * Ramps up each wheel's duty in each direction until it turns. Only one wheel is driven at a time, so the robot can
 * only pivot, even if an encoder is dead. `count` is a wheel's travel per encoder count.
 */
export async function findBreakaway(robot: Manoeuvres, count: Metres): Promise<Breakaway> {
  async function search(side: Side, sign: number): Promise<Duty> {
    const travel = { left: 0, right: 0, [side]: sign * 2 * count };
    const duties = await rampUntilRolled(robot, travel, { left: FIRST_DUTY, right: FIRST_DUTY }, count);
    await robot.comeToRest();
    return duties[side];
  }
  const [leftForward, rightBackward] = [await search('left', 1), await search('right', -1)];
  return {
    left: { forward: leftForward, backward: await search('left', -1) },
    right: { forward: await search('right', 1), backward: rightBackward },
  };
}

/** Rolls each wheel its signed `travel`. */
export async function creep(
  robot: Manoeuvres,
  travel: Wheels<Metres>,
  breakaway: Breakaway,
  count: Metres,
): Promise<void> {
  const duties = bySide((side) => breakaway[side][travel[side] > 0 ? 'forward' : 'backward']);
  await rampUntilRolled(robot, travel, duties, count);
}

/**
 * Raises each wheel's duty while it is stuck, and cuts it once it has rolled its `travel`. Returns the final duties.
 */
async function rampUntilRolled(
  robot: Manoeuvres,
  travel: Wheels<Metres>,
  firstDuties: Wheels<Duty>,
  count: Metres,
): Promise<Wheels<Duty>> {
  const [start, began] = [robot.travel, robot.now()];
  const wheels = bySide((side) => ({ duty: firstDuties[side], furthest: 0, movedAt: began }));
  const hasArrived = (side: Side): boolean => wheels[side].furthest >= Math.abs(travel[side]) - count / 2;
  for (let before = robot.reportedAt; ; ) {
    const now = robot.now();
    // The duty rises only when a new report shows the wheel stuck, and not while the link is silent.
    const rise = RAMP_RATE * Math.min(robot.reportedAt - before, 2 * PERIOD);
    before = robot.reportedAt;
    const duties = bySide((side) => {
      const [wheel, sign] = [wheels[side], Math.sign(travel[side])];
      const rolled = sign * (robot.travel[side] - start[side]);
      if (rolled > wheel.furthest + count / 2) [wheel.furthest, wheel.movedAt] = [rolled, now];
      if (hasArrived(side)) return 0;
      // A single-channel encoder cannot show a reversed wheel: it has no sign, and it counts when its disc rocks on an
      // edge.
      if (rolled < -4 * count && !isSingleChannel(robot.model))
        throw new HardwareError(`Robot "${robot.model.id}": ${wheelReversed(side)}`);
      if (wheel.duty > 1 || now - began > TIMEOUT)
        throw new HardwareError(`Robot "${robot.model.id}": ${wheelStalled(side)}`);
      if ((now - began) % CYCLE.length >= CYCLE.driven) return 0;
      const duty = sign * wheel.duty;
      if (now - wheel.movedAt >= STUCK_AFTER) wheel.duty += rise;
      return duty;
    });
    if (SIDES.every(hasArrived)) return bySide((side) => wheels[side].duty);
    await robot.power(duties, 1, PERIOD);
  }
}
