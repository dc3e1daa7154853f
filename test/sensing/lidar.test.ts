import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCapture } from '../../src/commands/lidar/capture.js';
import { LIDAR_NAMES, type LidarName } from '../../src/core/lidar-models.js';
import { sum } from '../../src/core/statistics.js';
import { VirtualClock } from '../../src/core/virtual-clock.js';
import { readLidar } from '../../src/drivers/lidar/index.js';
import { memoryLinkPair } from '../../src/links/memory.js';
import { LidarDecoder, type LidarPacket } from '../../src/protocol/lidar/packets.js';
import { PROTOCOLS } from '../../src/protocol/lidar/protocols.js';
import { encodeTrackerFrame, TrackerDecoder } from '../../src/protocol/tracker.js';
import { heardOn } from '../links/contract.js';
import { twinrig } from '../support/cli.js';
import { dataset, hasDatasets } from '../support/datasets.js';
import { scratchFile } from '../support/scratch.js';

const SEEDED = { seed: 1, numRuns: 20 };

function decodeAll(model: LidarName, bytes: Uint8Array, sizes = [bytes.length]) {
  const decoder = new LidarDecoder(PROTOCOLS[model].newReader());
  const packets: LidarPacket[] = [];
  for (let at = 0, chunk = 0; at < bytes.length; chunk++) {
    const end = at + sizes[chunk % sizes.length];
    packets.push(...decoder.push(bytes.subarray(at, end)));
    at = end;
  }
  return packets.concat(decoder.finish());
}

describe.runIf(hasDatasets)('real captures', () => {
  it.each([
    ['ld06', 'ld06/example2.0.bin', 8441, 222_410_895],
    ['xv11', 'xv11/hand_in_box.tail.bin', 6905, 10_302_997],
  ] as const)(
    '%s gives its known packets and distances, however it is chunked',
    (model, file, count, total) => {
      const bytes = readFileSync(dataset(`lidar/${file}`));
      const report = readCapture(dataset(`lidar/${file}`), { model });
      expect(report.packets).toBe(count);
      expect(
        sum(report.scans.flatMap(({ points }) => points.map(([, range]) => Math.round(range * 1000)))),
      ).toBe(total);
      const expectKnown = (sizes: number[]) => {
        const packets = decodeAll(model, bytes, sizes);
        expect([packets.length, sum(packets.flatMap(({ millimetres }) => [...millimetres]))]).toEqual([
          count,
          total,
        ]);
      };
      expectKnown([1]);
      fc.assert(
        fc.property(fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 }), expectKnown),
        SEEDED,
      );
    },
  );

  it('a YDLIDAR fragment gives its two packets', () => {
    expect(decodeAll('ydlidar-tg15', readFileSync(dataset('lidar/ydlidar/tg15-fragment.bin')))).toMatchObject(
      [
        { startDegrees: 99.6875, endDegrees: 104.5625, millimetres: expect.arrayContaining([173, 167, 172]) },
        { startDegrees: 104.734375, endDegrees: 107.9375 },
      ],
    );
  });

  it("an old XV-11's turn, saved as hexadecimal text, gives its valid readings", () => {
    const { scans } = readCapture(dataset('lidar/xv11/OneRun_no_shield.txt'), { model: 'xv11' });
    expect(scans.flatMap(({ points }) => points)).toHaveLength(360 - 123);
  });

  it('one that was saved as text gives no points, and says why', async () => {
    const { stdout, stderr } = await twinrig(
      'lidar',
      dataset('lidar/ld06/bad_data.txt'),
      '--model',
      'ld06',
      '--json',
    );
    expect(JSON.parse(stdout)).toMatchObject({ packets: 0, scans: [] });
    expect(stderr).toContain('spoiled by being saved as text');
  });
});

describe("packets built from the makers' protocols", () => {
  it('RPLIDAR: a reading at 90° clockwise is on the right', () => {
    const node = (degrees: number, mm: number) => {
      const bytes = Buffer.from([degrees === 0 ? 0x3d : 0x3e, 0, 0, 0, 0]);
      bytes.writeUInt16LE(((degrees * 64) << 1) | 1, 1);
      bytes.writeUInt16LE(mm * 4, 3);
      return bytes;
    };
    const turn = Array.from({ length: 360 }, (_, degrees) => node(degrees, degrees === 90 ? 500 : 2000));
    const file = scratchFile('a1.bin', Buffer.concat([Buffer.from('a55a0500004081', 'hex'), ...turn]));
    const points = readCapture(file, { model: 'rplidar' }).scans.flatMap((scan) => scan.points);
    expect(points).toHaveLength(360);
    expect(points.filter(([, range]) => range < 1)).toEqual([[270, 0.5]]);
  });

  it("YDLIDAR X4: the manual's own example, with its correction of the angle", () => {
    const words = [0x55aa, 0x0200, 0x6fe5, 0x79bd, 0, 4000, 32_000];
    words[4] = words.reduce((parity, word) => parity ^ word);
    const file = scratchFile('x4.bin', new Uint8Array(Uint16Array.from(words).buffer));
    const [first, last] = readCapture(file, { model: 'ydlidar-x4' }).scans.flatMap((scan) => scan.points);
    expect([first, last]).toEqual([
      [expect.closeTo(360 - 217.0178, 1), 1],
      [expect.closeTo(360 - 235.6326, 1), 8],
    ]);
  });

  const HEX = 'aa 55 00 02 e5 6f bd 79 52 33 a0 0f 00 7d';
  it.each([
    ['UTF-8', Buffer.from(`\ufeff${HEX}`)],
    ['UTF-16', Buffer.from(`\ufeff${HEX}\r\n`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${HEX}`, 'utf16le').swap16()],
    ['a code page, under a title', Buffer.from(`Ölçüm\n${HEX}`, 'latin1')],
  ])('a hex dump in %s gives its packet', (_, dump) => {
    expect(readCapture(scratchFile('x4.txt', dump), { model: 'ydlidar-x4' })).toMatchObject({
      packets: 1,
      skippedBytes: 0,
    });
  });

  it.each([
    ['rplidar', 'a520', 'a525'],
    ['ydlidar-x4', 'a560', 'a565'],
  ] as const)('%s is started, and stopped at the end', async (model, scan, stop) => {
    const clock = new VirtualClock();
    const { host, device } = memoryLinkPair('lidar');
    const heard = heardOn(device);
    const reading = readLidar(host, clock, { model }, 0).subscribe();
    await clock.advance(0.5);
    expect(heard.bytes.toString('hex')).toContain(scan);
    reading.unsubscribe();
    expect(heard.bytes.toString('hex').slice(-4)).toBe(stop);
  });

  it.each([
    [-10, -2.5],
    [6, 1.5],
    [720, 0],
  ])(
    'a TG15 is asked for its stored offset, and %i quarter degrees turn its readings by %f°',
    async (stored, turn) => {
      const clock = new VirtualClock();
      const { host, device } = memoryLinkPair('lidar');
      const answer = Buffer.from('a55a040000000400000000', 'hex');
      answer.writeInt32LE(stored, 7);
      const answers = { a593: answer, a560: Buffer.from(HEX.replaceAll(' ', ''), 'hex') };
      device.bytes$.subscribe((bytes) =>
        device.send(answers[Buffer.from(bytes).toString('hex')] ?? Buffer.of()),
      );
      const angles = [];
      readLidar(host, clock, { model: 'ydlidar-tg15' }, 0).subscribe(({ angle }) => angles.push(angle));
      await clock.advance(0.5);
      expect((-angles[0] * 180) / Math.PI).toBeCloseTo(223.78 + turn, 1);
    },
  );
});

it.each(LIDAR_NAMES)('the %s decoder makes the same of any bytes, however they are chunked', (model) => {
  const byte = fc.oneof(fc.constantFrom(0x54, 0x2c, 0xfa, 0xa0, 0xaa, 0x55, 0xa5, 0x5a, 0, 1), fc.nat(255));
  fc.assert(
    fc.property(
      fc.array(byte, { minLength: 1, maxLength: 800, size: 'max' }),
      fc.integer({ min: 1, max: 60 }),
      (bytes, size) => {
        expect(decodeAll(model, Uint8Array.from(bytes), [size])).toEqual(
          decodeAll(model, Uint8Array.from(bytes)),
        );
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

it("a tracker's messages survive any cut, and any bytes before them", () => {
  const frame = { time: 1.5, markers: [{ id: 7, x: 0.1, y: -0.2, heading: 3 }] };
  const message = encodeTrackerFrame(frame);
  fc.assert(
    fc.property(fc.uint8Array(), fc.nat(message.length), (noise, cut) => {
      const decoder = new TrackerDecoder();
      const parts = [noise, Buffer.from('\n'), message.subarray(0, cut), message.subarray(cut)];
      expect(parts.flatMap((part) => decoder.push(part)).at(-1)).toEqual(frame);
    }),
    { seed: 1, numRuns: 300 },
  );
});
