// The ESP32 sketch's USB port, as docs/mqtt.md describes it.

import { lastValueFrom, mergeMap, takeUntil, takeWhile } from 'rxjs';
import type { Pin } from '../config/board-pins.js';
import { after, type Clock } from '../core/clock.js';
import { InputError } from '../core/errors.js';
import type { Link } from '../core/link.js';
import type { Seconds } from '../core/units.js';

const LONGEST_SETTINGS = 3000;
const LONGEST_LINE = 1000;
const STATUS = /twinrig (\w+): (.*)/;

export interface Esp32Settings {
  readonly id: string;
  readonly topic: string;
  readonly wifi: { readonly name: string; readonly password: string };
  /** As the robot reaches it. */
  readonly broker: { readonly host: string; readonly port: number };
  readonly login: { readonly username?: string; readonly password?: string };
  /** Of the broker's authority, in PEM, for TLS. */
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
  if (bytes.length >= LONGEST_SETTINGS) {
    throw new InputError(
      `The board keeps ${LONGEST_SETTINGS} bytes of settings, and these are ${bytes.length}. Let TWINRIG_MQTT_CA name a file with only the one certificate that signed the broker's.`,
    );
  }
  const checksum = Buffer.of(-bytes.reduce((sum, byte) => sum + byte, 0));
  // The first line end closes whatever half a line the board was left with.
  return Buffer.from(`\nsettings ${bytes.toString('hex')}${checksum.toString('hex')}\n`);
}

/** The board's first status that `isFinal`, or else its last in this time, if it gives any. */
export function awaitStatus(
  link: Link,
  clock: Clock,
  patience: Seconds,
  isFinal: (status: Esp32Status) => boolean,
): Promise<Esp32Status | undefined> {
  let unfinished = '';
  const text = new TextDecoder();
  const status$ = link.bytes$.pipe(
    mergeMap((bytes) => {
      const lines = (unfinished + text.decode(bytes, { stream: true })).split(/[\r\n]/);
      unfinished = (lines.pop() ?? '').slice(-LONGEST_LINE);
      return lines
        .map((line) => STATUS.exec(line))
        .flatMap((parts) => (parts ? { state: parts[1], text: parts[2] } : []));
    }),
    takeWhile((status) => !isFinal(status), true),
    takeUntil(after(clock, patience)),
  );
  return lastValueFrom(status$, { defaultValue: undefined });
}
