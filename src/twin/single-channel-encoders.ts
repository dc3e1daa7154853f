import { bySide, SIDES, type Wheels } from '../core/kinematics.js';
import { decode } from '../protocol/codec.js';
import { Deframer } from '../protocol/framing.js';
import type { BoardInputs } from './board.js';
import type { Firmware } from './simulated-board.js';

/**
 * Puts firmware behind encoders that cannot sense direction. Once the host has configured single-channel encoders,
 * the counters only rise. Until then each edge counts in the direction that its motor was last driven, as in a
 * typical sketch.
 */
export class SingleChannelEncoders implements Firmware {
  private readonly deframer = new Deframer();
  private isConfigured = false;
  private readonly directions = { left: 1, right: 1 };
  private counters: Wheels;

  constructor(
    private readonly firmware: Firmware,
    private ticks: Wheels,
  ) {
    this.counters = ticks;
  }

  get duty(): Firmware['duty'] {
    return this.firmware.duty;
  }

  receive(bytes: Uint8Array): void {
    for (const message of this.deframer.push(bytes).map(decode))
      if (message?.kind === 'wiring') this.isConfigured = message.singleChannel === 1;
    this.firmware.receive(bytes);
  }

  run(milliseconds: number, inputs: BoardInputs, blocked: boolean): Uint8Array | undefined {
    const { duty, directions, counters, ticks } = this;
    for (const side of SIDES)
      directions[side] = this.isConfigured ? 1 : Math.sign(duty[side]) || directions[side];
    this.counters = bySide(
      (side) => counters[side] + directions[side] * Math.abs(inputs.ticks[side] - ticks[side]),
    );
    this.ticks = inputs.ticks;
    return this.firmware.run(milliseconds, { ...inputs, ticks: this.counters }, blocked);
  }
}
