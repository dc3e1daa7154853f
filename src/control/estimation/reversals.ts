import { isSingleChannel, type RobotModel } from '../../config/model.js';
import type { Duty, Metres, Seconds } from '../../core/units.js';

/** An encoder with this few counts per turn is a slotted disc, which seldom has a second channel. */
const MAX_SLOTTED_COUNTS = 100;
/** A wheel whose duty has changed sign may roll on the old way for this long. */
const REVERSAL_TIME: Seconds = 0.2;

/** Whether a robot's encoders may be unable to tell direction. */
export function mayHaveOneChannel(model: RobotModel): boolean {
  const { board, encoderChannels, ticksPerTurn = Infinity } = model;
  const isStated = board?.encoders !== undefined || encoderChannels !== undefined;
  return isStated ? isSingleChannel(model) : ticksPerTurn <= MAX_SLOTTED_COUNTS;
}

/** With a single-channel encoder, a count's sign is uncertain for a while after each reversal of the duty. */
export class Reversals {
  private direction = 0;
  private reversedAt: Seconds = -Infinity;
  private uncertainTravel: Metres = 0;

  /** The variance that this report adds to the wheel's travel. The errors within one reversal are fully correlated. */
  varianceOf(time: Seconds, duty: Duty, rolled: Metres): number {
    if (duty * this.direction < 0) {
      this.reversedAt = time;
      this.uncertainTravel = 0;
    }
    this.direction = Math.sign(duty) || this.direction;
    if (time - this.reversedAt > REVERSAL_TIME) return 0;
    const before = this.uncertainTravel;
    this.uncertainTravel += Math.abs(rolled);
    return this.uncertainTravel ** 2 - before ** 2;
  }
}
