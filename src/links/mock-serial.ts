import { createRequire } from 'node:module';
// biome-ignore syntax/correctness/noTypeOnlyImportAttributes: TypeScript allows this one attribute
import type * as Mock from '@serialport/binding-mock' with { 'resolution-mode': 'require' };
import { Subject } from 'rxjs';
import type { Link } from '../core/link.js';
import type { VirtualClock } from '../core/virtual-clock.js';
import type { LinkPair } from './memory.js';
import { type Binding, SerialLink } from './serial-link.js';

// Only the package's CommonJS entry has types.
const { MockBinding } = createRequire(import.meta.url)('@serialport/binding-mock') as typeof Mock;

/**
 * The real serial link on serialport's mock binding, with a device at the far end. A frame arrives as an
 * event of `clock`, at the instant it was sent. Closing either end closes both.
 */
export async function mockSerialPair(name: string, baud: number, clock: VirtualClock): Promise<LinkPair> {
  const toHost = new Channel(clock);
  const toDevice = new Channel(clock);
  let port: Mock.MockPortBinding;
  const binding: Binding = {
    list: () => MockBinding.list(),
    open: async (options) => {
      // `open` looks the port up synchronously, so two pairs with the same name cannot get each other's port.
      MockBinding.createPort(name, { record: false });
      port = await MockBinding.open(options);
      const write = port.write.bind(port);
      port.write = (bytes) => write(bytes).then(() => toDevice.arrive(bytes));
      return port;
    },
  };
  const serial = await SerialLink.open(binding, { port: name, baud }, clock);
  serial.bytes$.subscribe((bytes) => toHost.arrive(bytes));

  let closing: Promise<void> | undefined;
  const shutDown = async (): Promise<void> => {
    await Promise.all([serial.flushed(), toHost.allArrived()]);
    toDevice.finish();
    toHost.finish();
    await serial.close();
  };
  const end = (incoming: Channel, send: (frame: Uint8Array) => boolean): Link => ({
    name,
    bytes$: incoming.delivered$.asObservable(),
    up$: serial.up$,
    send: (frame) => closing === undefined && send(frame),
    close: () => {
      closing ??= shutDown();
      return closing;
    },
  });
  return {
    host: end(toHost, (frame) => {
      if (!serial.send(frame)) return false;
      toDevice.expect(frame.length);
      clock.hold(serial.flushed());
      return true;
    }),
    device: end(toDevice, (frame) => {
      port.emitData(Buffer.from(frame));
      toHost.expect(frame.length);
      clock.hold(toHost.allArrived());
      return true;
    }),
  };
}

/**
 * One direction of the pair. serialport emits chunks whose size and timing depend on Node's task queues. To keep runs
 * deterministic, the bytes are buffered here, and the clock delivers them as the frames that were sent, in order.
 */
class Channel {
  readonly delivered$ = new Subject<Uint8Array>();
  private readonly frameLengths: number[] = [];
  private arrived: Uint8Array = new Uint8Array(0);
  private bytesInFlight = 0;
  private readonly whenAllArrived: (() => void)[] = [];

  constructor(private readonly clock: VirtualClock) {}

  expect(length: number): void {
    this.bytesInFlight += length;
    this.frameLengths.push(length);
    this.clock.at(this.clock.now(), () => this.deliverNext());
  }

  arrive(bytes: Uint8Array): void {
    this.arrived = this.arrived.length === 0 ? bytes : Buffer.concat([this.arrived, bytes]);
    this.bytesInFlight -= bytes.length;
    if (this.bytesInFlight === 0) for (const resolve of this.whenAllArrived.splice(0)) resolve();
  }

  allArrived(): Promise<void> {
    return this.bytesInFlight === 0
      ? Promise.resolve()
      : new Promise((resolve) => this.whenAllArrived.push(resolve));
  }

  /** Delivers the remaining frames without the clock, which may have stopped. */
  finish(): void {
    while (this.frameLengths.length > 0) this.deliverNext();
    this.delivered$.complete();
  }

  private deliverNext(): void {
    const length = this.frameLengths.shift();
    if (length === undefined) return;
    const frame = this.arrived.subarray(0, length);
    this.arrived = this.arrived.subarray(length);
    this.delivered$.next(frame);
  }
}
