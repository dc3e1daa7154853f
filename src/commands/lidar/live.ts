import { statSync } from 'node:fs';
import { Subscription } from 'rxjs';
import { every, WallClock } from '../../core/clock.js';
import { HardwareError } from '../../core/errors.js';
import { LIDARS } from '../../core/lidar-models.js';
import type { Link } from '../../core/link.js';
import { onAbort } from '../../core/on-abort.js';
import { isComPort } from '../../core/port-name.js';
import type { Seconds } from '../../core/units.js';
import { lidarPackets } from '../../drivers/lidar/stream.js';
import { writeAtomically } from '../../files/atomic-write.js';
import { checkOutputs } from '../../files/outputs.js';
import { openSerialLink } from '../../links/serial.js';
import { PROTOCOLS } from '../../protocol/lidar/protocols.js';
import type { Turn } from '../../protocol/lidar/turns.js';
import { type LidarChoice, splitterFor, whyNoPackets } from './capture.js';

/** Long enough for a motor to come up to speed. */
const PACKET_TIMEOUT: Seconds = 5;
/** As much as a capture may hold. */
const MAX_BYTES_KEPT = 20_000_000;

export interface WatchOptions extends LidarChoice {
  readonly baud?: number;
  /** Stops after this many revolutions, counting the first partial one. */
  readonly turns?: number;
  /** A file to write the raw bytes to. */
  readonly save?: string;
  readonly signal?: AbortSignal;
  onReady?(): void;
  onTurn(turn: Turn, packetsSoFar: number): void;
}

export function isSerialPort(path: string): boolean {
  if (isComPort(path)) return true;
  try {
    return statSync(path).isCharacterDevice();
  } catch {
    // An unplugged port is a hardware fault, not a missing file.
    return path.startsWith('/dev/');
  }
}

/** Starts the lidar on a serial port, reports each turn, and stops it again whatever happens. */
export async function watchLidar(port: string, options: WatchOptions): Promise<void> {
  const { model, baud = LIDARS[model].baud, turns = Infinity, save, signal } = options;
  checkOutputs([save], [port]);
  const clock = new WallClock();
  const link = await openSerialLink({ port, baud }, clock);
  const splitter = splitterFor(options);
  const running = new Subscription();
  const kept: Uint8Array[] = [];
  let [bytes, packets, reported, lastPacketAt] = [0, 0, 0, clock.now()];
  const report = (finished: readonly Turn[]): void => {
    for (const turn of finished) if (reported++ < turns) options.onTurn(turn, packets);
  };

  try {
    await new Promise<void>((resolve, reject) => {
      running.add(
        link.bytes$.subscribe((chunk) => {
          bytes += chunk.length;
          if (bytes <= MAX_BYTES_KEPT && (save !== undefined || packets === 0)) kept.push(chunk);
          else if (save !== undefined) resolve();
        }),
      );
      running.add(
        lidarPackets(link, clock, PROTOCOLS[model]).subscribe((found) => {
          [packets, lastPacketAt] = [packets + found.length, clock.now()];
          report(splitter.push(found));
          if (reported >= turns) resolve();
        }),
      );
      running.add(
        every(clock, PACKET_TIMEOUT / 10).subscribe((now) => {
          if (now - lastPacketAt > PACKET_TIMEOUT)
            reject(timeoutError(link, options, packets, Buffer.concat(kept)));
        }),
      );
      running.add(onAbort(signal, resolve));
      options.onReady?.();
    });
  } finally {
    running.unsubscribe();
    report(splitter.finish());
    await link.close();
    if (save !== undefined && kept.length > 0) writeAtomically(save, Buffer.concat(kept));
  }
}

function timeoutError(link: Link, { model }: LidarChoice, packets: number, heard: Uint8Array): HardwareError {
  const cause =
    packets === 0 && heard.length > 0
      ? whyNoPackets(heard, model)
      : `The lidar has sent nothing for ${PACKET_TIMEOUT} s. Check that it has power and turns, and that its TX wire goes to RX.`;
  return new HardwareError(`${link.name}: ${cause}`);
}
