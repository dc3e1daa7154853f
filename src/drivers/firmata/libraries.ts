import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';

// Types for the parts that we use of firmata-io, which has none, and of johnny-five, whose own types omit them.

export interface Io extends EventEmitter {
  readonly MODES: Readonly<Record<'OUTPUT' | 'ANALOG' | 'PWM' | 'PULLUP', number>>;
  readonly pins: readonly { readonly supportedModes: readonly number[]; readonly value: number }[];
  readonly RESOLUTION: { readonly ADC: number };
  readonly reportVersionTimeoutId: NodeJS.Timeout;
  pinMode(pin: number, mode: number): void;
  digitalWrite(pin: number, value: number): void;
  digitalRead(pin: number, listener: (value: number) => void): void;
  analogRead(channel: number, listener: (value: number) => void): void;
}

export interface Transport extends EventEmitter {
  write(bytes: Uint8Array, done: () => void): void;
}

export interface Motor {
  forward(speed: number): void;
  reverse(speed: number): void;
  speed(speed: number): void;
}

interface JohnnyFive {
  Board: new (options: { io: Io; repl: false; debug: false; sigint: false }) => object;
  Motor: new (options: {
    board: object;
    device: 'NONDIRECTIONAL' | 'DIRECTIONAL' | 'CDIR';
    pins: { pwm: number; dir?: number; cdir?: number };
    threshold: number;
  }) => Motor;
  Proximity: new (options: { board: object; controller: string; pin: string }) => { readonly cm: number };
}

const require = createRequire(import.meta.url);

// Neither loads a serial port when it is given a transport, so their native addons need not be installed.
export const five: JohnnyFive = require('johnny-five');
export const Firmata: new (transport: Transport) => Io = require('firmata-io').Firmata;
