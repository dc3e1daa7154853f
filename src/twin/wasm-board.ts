import { readFileSync } from 'node:fs';
import { clamp } from '../core/geometry.js';
import type { Wheels } from '../core/kinematics.js';
import type { Duty, Seconds } from '../core/units.js';
import { FULL_DUTY, NO_BATTERY } from '../protocol/messages.js';
import type { Board, BoardInputs } from './board.js';

/** The exports of firmware-protocol/boards/wasm/board.c. */
interface Firmware {
  readonly memory: { readonly buffer: ArrayBuffer };
  storeId(index: number, byte: number): void;
  boot(bootId: number, millis: number): void;
  receive(byte: number): void;
  timerInterrupt(elapsedMs: number): void;
  mainLoop(leftCount: number, rightCount: number, millivolts: number): void;
  duty(side: number): number;
}

/** Node has this global, but its types come only with the browser's. */
declare const WebAssembly: {
  Module: new (image: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: Firmware };
};

const IMAGE = new URL('../../firmware-protocol/prebuilt/core.wasm', import.meta.url);
const TIMER_PERIOD_MS = 5;
let compiled: object | undefined;

/** The robots' own firmware core, built to WebAssembly. A reboot is a new board with another `bootId`. */
export class WasmBoard implements Board {
  private readonly firmware: Firmware;
  private readonly memory: Uint8Array;
  private sent: Uint8Array | undefined;

  constructor(options: { id: string; bootId: number; bootMillis?: number }) {
    compiled ??= new WebAssembly.Module(readFileSync(IMAGE));
    const send = (address: number, length: number): void => {
      const frame = this.memory.slice(address, address + length);
      this.sent = this.sent === undefined ? frame : Buffer.concat([this.sent, frame]);
    };
    this.firmware = new WebAssembly.Instance(compiled, { host: { send } }).exports;
    this.memory = new Uint8Array(this.firmware.memory.buffer);
    for (const [index, byte] of Buffer.from(options.id).entries()) this.firmware.storeId(index, byte);
    this.firmware.boot(options.bootId, options.bootMillis ?? 0);
  }

  get duty(): Wheels<Duty> {
    return { left: this.firmware.duty(0) / FULL_DUTY, right: this.firmware.duty(1) / FULL_DUTY };
  }

  receive(bytes: Uint8Array): void {
    for (const byte of bytes) this.firmware.receive(byte);
  }

  run(duration: Seconds, { ticks, battery }: BoardInputs): Uint8Array | undefined {
    const millivolts = clamp(Math.round(battery * 1000), 0, NO_BATTERY - 1);
    for (let left = Math.round(duration * 1000); left > 0; left -= TIMER_PERIOD_MS) {
      this.firmware.timerInterrupt(Math.min(left, TIMER_PERIOD_MS));
      this.firmware.mainLoop(ticks.left, ticks.right, millivolts);
    }
    const { sent } = this;
    this.sent = undefined;
    return sent;
  }

  /** Lets `duration` pass with the main loop blocked, so that only the timer interrupt runs. */
  block(duration: Seconds): void {
    for (let left = Math.round(duration * 1000); left > 0; left -= TIMER_PERIOD_MS) {
      this.firmware.timerInterrupt(Math.min(left, TIMER_PERIOD_MS));
    }
  }
}
