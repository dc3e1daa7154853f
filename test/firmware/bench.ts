import type { Command } from '../../src/drivers/twinrig/command.js';
import { configurationOf } from '../../src/drivers/twinrig/configuration.js';
import type { Telemetry } from '../../src/drivers/twinrig/telemetry.js';
import { decode, encode } from '../../src/protocol/codec.js';
import { Deframer } from '../../src/protocol/framing.js';
import { FAULTS, type Message, REFUSALS, STATES } from '../../src/protocol/messages.js';
import type { Board, BoardFaults } from '../../src/twin/board.js';
import { WasmBoard } from '../../src/twin/wasm-board.js';
import { modelOf, Plant } from './plant.js';

export const BOOT_ID = 0xb007;
export const SESSION = 0x5e55;
export const STEP_MS = 5;
export const CUT = { left: 0, right: 0 };

/** The compiled core on a plant, spoken to frame by frame with no driver in between. */
export class Bench {
  readonly heard: Message[] = [];
  sequence = 0;
  private readonly deframer = new Deframer();

  constructor(
    readonly plant = new Plant(),
    public millis = 0,
    readonly board: Board & BoardFaults = new WasmBoard({ id: 'cat', bootId: BOOT_ID, bootMillis: millis }),
    private readonly bootId = BOOT_ID,
  ) {}

  frame(command: Command, header = {}) {
    const sequence = ++this.sequence & 0xffff;
    const expiresAt = (this.millis + 240) >>> 0;
    return encode({ bootId: this.bootId, session: SESSION, sequence, expiresAt, ...header, ...command });
  }

  send(command: Command, header = {}) {
    this.board.receive(this.frame(command, header));
    return this;
  }

  request(kind: 'hello' | 'stop' | 'emergencyStop') {
    this.board.receive(encode({ kind }));
    return this;
  }

  run(ms: number, afterStep = () => {}) {
    for (let done = 0; done < ms; done += STEP_MS) {
      this.plant.run(this.board.duty, STEP_MS / 1000);
      this.millis += STEP_MS;
      const bytes = this.board.run(STEP_MS / 1000, this.plant.inputs);
      for (const packet of bytes ? this.deframer.push(bytes) : []) this.heard.push(decode(packet) as Message);
      afterStep();
    }
    return this;
  }

  /** Waits for the next telemetry. */
  report() {
    this.run(20);
    const report = this.heard.findLast(({ kind }) => kind === 'telemetry') as Telemetry;
    const { state, fault, refusal } = report;
    return { ...report, state: STATES[state], fault: FAULTS[fault], refusal: REFUSALS[refusal] };
  }

  configure(model = modelOf(), header = {}) {
    for (const command of [{ kind: 'open' } as const, ...configurationOf(model, 'fixed')])
      this.send(command, header);
    return this;
  }

  arm() {
    return this.send({ kind: 'arm', epoch: this.report().epoch });
  }

  /** Commands speeds in m/s every 25 ms, as the bridge does. */
  drive(left: number, right: number, ms: number, afterStep = () => {}) {
    for (let done = 0; done < ms; done += 25) {
      this.send({ kind: 'drive', left: Math.round(left * 1e4), right: Math.round(right * 1e4) });
      this.run(25, afterStep);
    }
    return this;
  }
}

export function armed(plant = new Plant(), model = modelOf()) {
  return new Bench(plant).configure(model).arm();
}
