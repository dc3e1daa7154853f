import { type Clock, every, sleep } from '../core/clock.js';
import { HardwareError, messageOf } from '../core/errors.js';
import type { Seconds } from '../core/units.js';
import { type Binding, SerialLink, type SerialSettings } from './serial-link.js';

const PROBE_PERIOD: Seconds = 0.1;
const BUSY_RETRY_DELAY: Seconds = 0.1;
const BUSY_RETRIES = 5;
/** Windows says "Access denied" of a port that is in use. */
const BUSY = /Cannot lock port|resource busy|Access (is )?denied/i;

type Port = Awaited<ReturnType<Binding['open']>>;
type PortOptions = Parameters<Binding['open']>[0];

/**
 * Opens a real port. Rejects with a HardwareError; once open, it reopens by itself after an unplug.
 * `locate` is asked for the path at each opening, for a device whose port may have a new name by then.
 */
export async function openSerialLink(
  settings: SerialSettings,
  clock: Clock,
  locate: () => Promise<string> = async () => settings.port,
): Promise<SerialLink> {
  const native = await loadNativeBinding();
  const binding: Binding = {
    list: () => native.list(),
    open: async (options) => {
      const port = await openPort(native, { ...options, path: await locate() }, clock);
      await askForLowLatency(port);
      await watchForHangUp(port, clock);
      return port;
    },
  };
  try {
    return await SerialLink.open(binding, settings, clock);
  } catch (error) {
    throw error instanceof HardwareError ? error : openFailure(settings, error);
  }
}

/** Loaded late, so that twins run on machines where the native addon does not. */
export async function loadNativeBinding(): Promise<Binding> {
  try {
    return (await import('serialport')).SerialPort.binding;
  } catch (error) {
    const reason = messageOf(error).split('\n')[0];
    throw new HardwareError(
      `Serial ports need serialport's native addon, which did not load (${reason}). Run "npm rebuild @serialport/bindings-cpp".`,
      { cause: error },
    );
  }
}

/**
 * A port that was just closed stays locked until a read that is still on another thread returns. A search for
 * a board closes a port and opens it again at once, so a busy port gets a few more tries.
 */
async function openPort(native: Binding, options: PortOptions, clock: Clock): Promise<Port> {
  for (let retries = BUSY_RETRIES; ; retries--) {
    try {
      return await native.open(options);
    } catch (error) {
      if (retries === 0 || !BUSY.test(messageOf(error)))
        throw openFailure({ port: options.path, baud: options.baudRate }, error);
    }
    await sleep(clock, BUSY_RETRY_DELAY);
  }
}

/** FTDI adapters otherwise hold bytes for 16 ms. Ptys and some drivers refuse, and work all the same. */
async function askForLowLatency(port: Port): Promise<void> {
  // `set` lowers any line that is not named, and a change of DTR resets an Arduino.
  const options = { dtr: true, rts: true, lowLatency: true };
  await port.set(options).catch(() => undefined);
}

/**
 * On Linux a read of a port that has hung up can spin for ever instead of failing. A write would expose
 * that, but nothing is ever written to a lidar. So ask for the baud rate, which also fails on a dead port.
 */
async function watchForHangUp(port: Port, clock: Clock): Promise<void> {
  try {
    await port.getBaudRate();
  } catch {
    return; // Not every system can tell.
  }
  const read = port.read.bind(port);
  let failRead: ((error: unknown) => void) | undefined;
  port.read = (buffer, offset, length) =>
    new Promise((resolve, reject) => {
      failRead = reject;
      read(buffer, offset, length).then(resolve, reject);
    });
  const probing = every(clock, PROBE_PERIOD).subscribe(() => {
    if (port.isOpen) port.getBaudRate().catch((error: unknown) => failRead?.(error));
    else probing.unsubscribe();
  });
}

function openFailure(settings: SerialSettings, cause: unknown): HardwareError {
  return new HardwareError(explainOpenFailure(settings, messageOf(cause)), { cause });
}

/** serialport gives no error codes, so the cause is recognised from the operating system's message. */
function explainOpenFailure({ port, baud }: SerialSettings, reason: string): string {
  const message = reason.replaceAll(port, '');
  if (/No such (file|device)|File not found|Unknown error code (3|123)\b/i.test(message)) {
    return `There is no serial port ${port}. Plug the device in with a cable that carries data, and check the port's name, which can change between plugs: "twinrig ports" lists them, and "port: auto" finds a board by its id.`;
  }
  if (BUSY.test(message)) {
    return `Serial port ${port} is busy. Close the program that has it open, such as a serial monitor or another twinrig.`;
  }
  // Windows' codes for a device that does not work, does not answer, or has just gone.
  if (/Unknown error code (31|121|433|1167)\b/.test(message)) {
    return `Windows lists ${port}, but its device does not work (${reason}). Plug it in again. If that does not help, install the driver of its USB chip, which on most clones is a CH340 or a CP2102.`;
  }
  if (/Permission denied|Operation not permitted/i.test(message)) {
    return `Permission to use serial port ${port} is denied. Join the group that owns it ("sudo usermod -aG dialout $USER" on Debian and Ubuntu), then log in again.`;
  }
  return `${port} did not open as a serial port at ${baud} baud (${reason}). Check that it is one, and that it supports that rate.`;
}
