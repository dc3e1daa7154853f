import { type BoardType, type Pin, pinNumber } from '../../config/board-pins.js';
import type { MotorDriver } from '../../config/board-schema.js';
import { motorPins, wakePin } from '../../config/motor-pins.js';
import type { Side } from '../../core/kinematics.js';
import type { Duty, Seconds } from '../../core/units.js';
import type { Switching } from '../h-bridge.js';
import type { Chip } from './chip.js';

/** A little over a period of the slowest PWM that an Arduino makes, 490 Hz. */
const MAX_PERIOD: Seconds = 0.0022;

/**
 * From the chips' truth tables: whether a channel that is not driving shorts its motor (brakes), or leaves it open
 * (coasts).
 */
const BRAKES_WHEN_OFF: Record<MotorDriver['type'], (enabled: boolean, anyInputHigh: boolean) => boolean> = {
  l298n: (enabled) => enabled,
  tb6612fng: (_, anyInputHigh) => anyInputHigh,
  drv8833: (_, anyInputHigh) => anyInputHigh,
  'pwm-dir': () => true,
};

/** One channel of a motor driver. It watches the chip's pins, and measures the PWM that the motor receives. */
export class DriverChannel {
  private polarity = 0;
  private pulseBegan: Seconds = Number.NEGATIVE_INFINITY;
  /** The last pulse's length, signed. */
  private pulse: Seconds = 0;
  private lastPeriodsDuty: Duty = 0;
  private lastPeriod: Seconds = MAX_PERIOD;
  /** Whether it shorted the motor the last time that it was not driving. */
  private shorted = false;

  constructor(
    private readonly chip: Chip,
    board: BoardType,
    driver: MotorDriver,
    side: Side,
  ) {
    const level = (pin: Pin | undefined, ifUnwired: () => boolean): (() => boolean) => {
      if (pin === undefined) return ifUnwired;
      const number = pinNumber(pin, board);
      return () => chip.isHigh(number);
    };
    const tiedHigh = (): boolean => true;
    const pins = motorPins(driver, side);
    const awake = level(wakePin(driver), tiedHigh);
    const enabled = level(pins.pwm, tiedHigh);
    const forward = level(pins.forward, tiedHigh);
    const backward = level(pins.backward, () => !forward());
    const readPins = (): void => {
      const polarity = awake() && enabled() ? Number(forward()) - Number(backward()) : 0;
      if (polarity === 0)
        this.shorted = awake() && BRAKES_WHEN_OFF[driver.type](enabled(), forward() || backward());
      this.onPolarity(polarity);
    };
    readPins();
    chip.onOutput(readPins);
  }

  /** The duty over the last whole PWM period, or the steady level if the pins are not pulsing. */
  get duty(): Duty {
    return this.chip.time - this.pulseBegan > MAX_PERIOD ? this.polarity : this.lastPeriodsDuty;
  }

  get switching(): Switching {
    return { period: this.lastPeriod, brakesBetweenPulses: this.shorted, brakesAtZero: this.shorted };
  }

  private onPolarity(polarity: number): void {
    if (polarity === this.polarity) return;
    const { time } = this.chip;
    const elapsed = time - this.pulseBegan;
    if (this.polarity !== 0) this.pulse = this.polarity * elapsed;
    if (polarity !== 0) {
      const periodic = elapsed > 0 && elapsed <= MAX_PERIOD;
      this.lastPeriodsDuty = periodic ? this.pulse / elapsed : 0;
      if (periodic) this.lastPeriod = elapsed;
      this.pulseBegan = time;
    }
    this.polarity = polarity;
  }
}
