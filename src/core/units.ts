// Plain numbers, named so that a signature says what it takes.
export type Seconds = number;
export type Metres = number;
export type Radians = number;
export type MetresPerSecond = number;
export type RadiansPerSecond = number;
export type Volts = number;
/** Signed PWM duty, from -1 (full reverse) to 1. */
export type Duty = number;
