import { readFileSync } from 'node:fs';
import { clamp } from '../core/geometry.js';
import type { Wheels } from '../core/kinematics.js';
import type { Duty } from '../core/units.js';
import { FULL_DUTY, NO_BATTERY } from '../protocol/messages.js';
import type { BoardInputs, BootState } from './board.js';
import { type Firmware, SimulatedBoard } from './simulated-board.js';
import { SingleChannelEncoders } from './single-channel-encoders.js';

/** The exports of firmware-protocol/boards/wasm/board.c. */
interface WasmExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  storeId(index: number, byte: number): void;
  boot(bootId: number, millis: number, count: number, rangeSensors: number): void;
  receive(byte: number): void;
  timerInterrupt(elapsedMs: number): void;
  mainLoop(leftCount: number, rightCount: number, millivolts: number): void;
  pressStop(): void;
  duty(side: number): number;
}

/** Node has this global, but its types come only with the browser's. */
declare const WebAssembly: {
  Module: new (image: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: WasmExports };
};

export interface WasmBoardOptions extends BootState {
  readonly id: string;
  /** The first boot's id. Each reboot adds one. */
  readonly bootId: number;
  readonly rangeSensors?: number;
  readonly oneChannel?: boolean;
  /** A build of the firmware core to run in place of the prebuilt one. */
  readonly image?: Uint8Array;
}

const IMAGE = new URL('../../firmware-protocol/prebuilt/core.wasm', import.meta.url);
const TIMER_PERIOD_MS = 5;
/** The same size as on the Uno. */
const RECEIVE_BUFFER_BYTES = 128;
let prebuiltModule: object | undefined;

/** The robots' own firmware core, built to WebAssembly. */
export class WasmBoard extends SimulatedBoard<Firmware> {
  constructor(options: WasmBoardOptions) {
    prebuiltModule ??= new WebAssembly.Module(readFileSync(IMAGE));
    const module = options.image ? new WebAssembly.Module(options.image) : prebuiltModule;
    let { bootId } = options;
    super((state, ticks) => {
      const boot = new WasmFirmware(module, { ...options, bootId: bootId++ }, state, ticks);
      return options.oneChannel ? new SingleChannelEncoders(boot, ticks) : boot;
    }, options);
  }
}

class WasmFirmware implements Firmware {
  private readonly firmware: WasmExports;
  private readonly memory: Uint8Array;
  private readonly countOffset: Wheels;
  private sent: Uint8Array | undefined;
  private inputs: BoardInputs | undefined;
  /** The receive buffer. It exists only while the main loop is blocked. */
  private unread: number[] | undefined;

  constructor(
    module: object,
    { id, bootId, rangeSensors = 0 }: WasmBoardOptions,
    { bootMillis = 0, bootCount = 0 }: BootState,
    ticks: Wheels,
  ) {
    const send = (address: number, length: number): void => {
      const frame = this.memory.slice(address, address + length);
      this.sent = this.sent === undefined ? frame : Buffer.concat([this.sent, frame]);
    };
    const range = (sensor: number): number => thousandths(this.inputs?.range?.(sensor) ?? 0);
    this.firmware = new WebAssembly.Instance(module, { host: { send, range } }).exports;
    this.memory = new Uint8Array(this.firmware.memory.buffer);
    this.countOffset = { left: bootCount - ticks.left, right: bootCount - ticks.right };
    for (const [index, byte] of Buffer.from(id).entries()) this.firmware.storeId(index, byte);
    this.firmware.boot(bootId, bootMillis, bootCount, rangeSensors);
  }

  get duty(): Wheels<Duty> {
    return { left: this.firmware.duty(0) / FULL_DUTY, right: this.firmware.duty(1) / FULL_DUTY };
  }

  receive(bytes: ArrayLike<number>): void {
    for (let at = 0; at < bytes.length; at++) {
      if (this.unread === undefined) this.firmware.receive(bytes[at]);
      else if (this.unread.length < RECEIVE_BUFFER_BYTES) this.unread.push(bytes[at]);
    }
  }

  run(milliseconds: number, inputs: BoardInputs, blocked: boolean): Uint8Array | undefined {
    const { firmware, countOffset, unread } = this;
    const { ticks, battery } = inputs;
    this.inputs = inputs;
    this.unread = blocked ? (unread ?? []) : undefined;
    if (!blocked && unread) this.receive(unread);
    for (let left = milliseconds; left > 0; left -= TIMER_PERIOD_MS) {
      firmware.timerInterrupt(Math.min(left, TIMER_PERIOD_MS));
      if (inputs.emergencyStop) firmware.pressStop();
      if (blocked) continue;
      firmware.mainLoop(ticks.left + countOffset.left, ticks.right + countOffset.right, thousandths(battery));
    }
    const { sent } = this;
    this.sent = undefined;
    return sent;
  }
}

function thousandths(value: number): number {
  return clamp(Math.round(value * 1000), 0, NO_BATTERY - 1);
}
