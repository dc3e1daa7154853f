// The settings and status lines on the ESP32 sketch's USB port. docs/mqtt.md specifies them.

import { lastValueFrom, mergeMap, takeUntil, takeWhile } from 'rxjs';
import type { Pin } from '../config/board-pins.js';
import { after, type Clock } from '../core/clock.js';
import { InputError } from '../core/errors.js';
import type { Link } from '../core/link.js';
import { sum } from '../core/statistics.js';
import type { Seconds } from '../core/units.js';

const MAX_SETTINGS_BYTES = 3000;
const MAX_LINE_LENGTH = 1000;
const STATUS = /twinrig (\w+): (.*)/;

export interface Esp32Settings {
  readonly id: string;
  readonly topic: string;
  readonly wifi: { readonly name: string; readonly password: string };
  /** The broker's address from the robot's network. */
  readonly broker: { readonly host: string; readonly port: number };
  readonly login: { readonly username?: string; readonly password?: string };
  /** The certificate of the authority that signed the broker's, in PEM, for TLS. */
  readonly certificate?: string;
  readonly lidar?: { readonly baud: number; readonly rx: Pin; readonly tx: Pin };
}

export interface Esp32Status {
  /** Such as `connected`, `wifi` or `saved`. */
  readonly state: string;
  /** The board's own words for the cause and the fix. */
  readonly text: string;
}

export function settingsLine({ id, topic, wifi, broker, login, certificate, lidar }: Esp32Settings): Buffer {
  const fields = [
    ...[id, topic, wifi.name, wifi.password, broker.host, broker.port, login.username, login.password],
    ...[certificate, lidar?.baud, lidar?.rx, lidar?.tx],
  ];
  const bytes = Buffer.from(fields.map((field) => `${field ?? ''}\0`).join(''));
  if (bytes.length >= MAX_SETTINGS_BYTES) {
    throw new InputError(
      `The board keeps ${MAX_SETTINGS_BYTES} bytes of settings, and these are ${bytes.length}. Let TWINRIG_MQTT_CA name a file with only the one certificate that signed the broker's.`,
    );
  }
  const checksum = Buffer.of(-sum([...bytes]));
  // The leading newline terminates any partial line in the board's buffer.
  return Buffer.from(`\nsettings ${bytes.toString('hex')}${checksum.toString('hex')}\n`);
}

/** The first status for which `isFinal` holds. On a timeout, the last status received, if any. */
export function awaitStatus(
  link: Link,
  clock: Clock,
  timeout: Seconds,
  isFinal: (status: Esp32Status) => boolean,
): Promise<Esp32Status | undefined> {
  let unfinished = '';
  const text = new TextDecoder();
  const status$ = link.bytes$.pipe(
    mergeMap((bytes) => {
      const lines = (unfinished + text.decode(bytes, { stream: true })).split(/[\r\n]/);
      unfinished = (lines.pop() ?? '').slice(-MAX_LINE_LENGTH);
      return lines
        .map((line) => STATUS.exec(line))
        .flatMap((parts) => (parts ? { state: parts[1], text: parts[2] } : []));
    }),
    takeWhile((status) => !isFinal(status), true),
    takeUntil(after(clock, timeout)),
  );
  return lastValueFrom(status$, { defaultValue: undefined });
}
