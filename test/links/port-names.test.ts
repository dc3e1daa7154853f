import { SerialPort } from 'serialport';
import { afterEach, expect, it, vi } from 'vitest';
import { flash } from '../../src/commands/flash.js';
import { VirtualClock } from '../../src/core/virtual-clock.js';
import { isSamePort, listPorts } from '../../src/links/port-list.js';
import { openSerialLink } from '../../src/links/serial.js';

const listing = (...ports: object[]) => vi.spyOn(SerialPort.binding, 'list').mockResolvedValue(ports);
const pathsFor = async (pattern: string) => (await listPorts(pattern)).map(({ path }) => path);
afterEach(() => void vi.restoreAllMocks());

it.each([
  ['com3', 'COM3', true],
  ['\\\\.\\COM12', 'COM12', true],
  ['/dev/tty.usbserial-110', '/dev/cu.usbserial-110', true],
  ['COM1', 'COM12', false],
])('%s and %s are one port: %s', (one, other, same) => {
  expect(isSamePort(one, other)).toBe(same);
});

it("Windows' ports are found by a pattern, and macOS's under the names that other tools show", async () => {
  listing({ path: 'COM1' }, { path: 'COM12', vendorId: '1A86', productId: '7523' });
  expect([await pathsFor('com*'), await pathsFor('auto')]).toEqual([['COM1', 'COM12'], ['COM12']]);
  listing({ path: '/dev/tty.Bluetooth-Incoming-Port' }, { path: '/dev/tty.usbmodem101', vendorId: '2341' });
  expect(await pathsFor('auto')).toEqual(['/dev/cu.usbmodem101']);
});

it.each([
  ['Opening COM3: Access denied', 'is busy'],
  ['Opening COM3: Access is denied.', 'is busy'],
  ['Opening COM3: File not found', 'There is no serial port'],
  ['Open (SetCommState): Unknown error code 31', 'install the driver'],
  ['Error: Resource busy, cannot open COM3', 'is busy'],
])('"%s" is explained', async (message, words) => {
  vi.spyOn(SerialPort.binding, 'open').mockRejectedValue(new Error(message));
  const clock = Object.assign(new VirtualClock(), { at: (_, task) => setImmediate(task) });
  await expect(openSerialLink({ port: 'COM3', baud: 115_200 }, clock)).rejects.toThrow(words);
});

it.each([
  ['006D', 'Uno R4 WiFi'],
  ['0058', 'Nano Every'],
])('flash knows the Arduino 2341:%s for an %s, and does not open it', async (productId, name) => {
  listing({ path: 'COM5', vendorId: '2341', productId });
  const open = vi.spyOn(SerialPort.binding, 'open');
  await expect(flash({ rig: 'uno-l298n' })).rejects.toThrow(new RegExp(`${name} on COM5.*Arduino library`));
  expect(open).not.toHaveBeenCalled();
});
