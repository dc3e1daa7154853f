import { describe, expect, it, onTestFinished } from 'vitest';
import type { Link } from '../../src/core/link.js';
import { until } from '../support/until.js';

export interface Wired {
  readonly host: Link;
  readonly device: Link;
  /** Lets a virtual clock run. */
  settle?(): Promise<void>;
  close?(): Promise<unknown>;
}

export function heardOn(link: Link) {
  const heard = { bytes: Buffer.alloc(0), ups: [] as boolean[], ended: false };
  link.bytes$.subscribe({
    next: (bytes) => {
      heard.bytes = Buffer.concat([heard.bytes, bytes]);
    },
    complete: () => {
      heard.ended = true;
    },
  });
  link.up$.subscribe((up) => heard.ups.push(up));
  return heard;
}

/** What every link promises, whatever carries it. */
export function describeLinkContract(name: string, connect: () => Promise<Wired>) {
  async function connected() {
    const wired = await connect();
    onTestFinished(async () => {
      await wired.host.close();
      await (wired.close ? wired.close() : wired.device.close());
    });
    const [atHost, atDevice] = [heardOn(wired.host), heardOn(wired.device)];
    const eventually = (holds: () => boolean) =>
      until(async () => {
        await wired.settle?.();
        return holds();
      });
    return { ...wired, atHost, atDevice, eventually };
  }

  describe(`a link over ${name}`, () => {
    it('is up from the start, and carries every byte value both ways in order', async () => {
      const { host, device, atHost, atDevice, eventually } = await connected();
      expect(atHost.ups).toEqual([true]);
      const all = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
      for (let at = 0; at < all.length; at += 32) {
        expect([host, device].map((end) => end.send(all.subarray(at, at + 32)))).toEqual([true, true]);
        await eventually(() => Math.min(atHost.bytes.length, atDevice.bytes.length) >= at + 32);
      }
      expect([atHost.bytes, atDevice.bytes]).toEqual([all, all]);
    });

    it('takes a copy of what it is given', async () => {
      const { host, atDevice, eventually } = await connected();
      const frame = Uint8Array.of(1, 2, 3);
      host.send(frame);
      frame.fill(9);
      await eventually(() => atDevice.bytes.length >= 3);
      expect([...atDevice.bytes]).toEqual([1, 2, 3]);
    });

    it('lets a last frame leave as it closes, and then takes no more', async () => {
      const { host, atHost, atDevice, eventually } = await connected();
      host.send(Uint8Array.of(7));
      await Promise.all([host.close(), host.close()]);
      expect(host.send(Uint8Array.of(8))).toBe(false);
      await eventually(() => atDevice.bytes.length > 0);
      expect([...atDevice.bytes]).toEqual([7]);
      expect(atHost).toMatchObject({ ups: [true, false], ended: true });
    });
  });
}

/** What a link that can break promises too. `mend` returns the device's end from then on. */
export async function expectNothingQueued(
  host: Link,
  cut: () => Promise<unknown>,
  mend: () => Promise<Link>,
) {
  const { ups } = heardOn(host);
  await cut();
  await until(() => !ups.at(-1));
  expect(host.send(Uint8Array.of(66))).toBe(false);
  const atDevice = heardOn(await mend());
  await until(() => ups.at(-1) && host.send(Uint8Array.of(1)) && atDevice.bytes.length > 0);
  expect(atDevice.bytes).not.toContain(66);
}
