import type { Duty, Seconds, Volts } from '../core/units.js';

export type Amperes = number;
export type Ohms = number;

/** How an H-bridge is being switched. */
export interface Switching {
  /** The PWM period. */
  readonly period: Seconds;
  /** Whether it shorts the motor between pulses (slow decay), or leaves it open (fast decay). */
  readonly brakesBetweenPulses: boolean;
  readonly brakesAtZero: boolean;
}

/** A winding and the bridge in series with it. */
export interface Circuit {
  readonly resistance: Ohms;
  /** In henries. */
  readonly inductance: number;
  /** The voltage drop across the conducting transistors. */
  readonly drop: Volts;
}

/** The drop across the two flyback diodes, through which an open bridge returns the current to the battery. */
const FLYBACK_DROP: Volts = 1.4;
const CURRENT_TOLERANCE: Amperes = 1e-4;
const MAX_PERIODS = 8;

/**
 * A motor's winding behind an H-bridge. In each part of a PWM period the current is an exponential, which ends
 * early if it reaches zero and nothing can drive it the other way.
 */
export class HBridge {
  /** Both are means over a period. */
  motorCurrent: Amperes = 0;
  batteryCurrent: Amperes = 0;
  private current: Amperes = 0;
  private readonly timeConstant: Seconds;

  constructor(private readonly circuit: Circuit) {
    this.timeConstant = circuit.inductance / circuit.resistance;
  }

  /** Iterates PWM periods to the periodic steady state, which the current reaches long before the speed changes. */
  solve(duty: Duty, period: Seconds, brakes: boolean, battery: Volts, backEmf: Volts): void {
    const { drop, resistance } = this.circuit;
    const share = Math.min(1, Math.abs(duty));
    const supply = Math.sign(duty) * battery;
    if (brakes && drop === 0) {
      this.motorCurrent = (share * supply - backEmf) / resistance;
      this.batteryCurrent = duty * this.motorCurrent;
      return;
    }
    for (let count = 0; count < MAX_PERIODS; count++) {
      const before = this.current;
      const pulse = this.conduct(supply - backEmf, drop, share * period);
      const gap = this.conduct(-backEmf, brakes ? drop : battery + FLYBACK_DROP, (1 - share) * period);
      this.motorCurrent = (pulse + gap) / period;
      this.batteryCurrent = (Math.sign(duty) * pulse - (brakes ? 0 : Math.abs(gap))) / period;
      if (Math.abs(this.current - before) < CURRENT_TOLERANCE) return;
    }
  }

  /** Solves L di/dt = source − barrier·sign(i) − R i over `duration`, and returns the charge that passed. */
  private conduct(source: Volts, barrier: Volts, duration: Seconds): number {
    const { timeConstant, current: from } = this;
    if (duration <= 0 || (from === 0 && Math.abs(source) <= barrier)) return 0;
    const direction = Math.sign(from === 0 ? source : from);
    const final = (source - direction * barrier) / this.circuit.resistance;
    const to = final + (from - final) * Math.exp(-duration / timeConstant);
    if (to * direction >= 0) {
      this.current = to;
      return final * duration + timeConstant * (from - to);
    }
    const untilZero = timeConstant * Math.log(1 - from / final);
    this.current = 0;
    return final * untilZero + timeConstant * from + this.conduct(source, barrier, duration - untilZero);
  }
}
