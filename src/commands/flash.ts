import { chipOf } from '../config/board-pins.js';
import { isSearch } from '../config/link-schema.js';
import { loadRig } from '../config/load.js';
import { noImageFor, OTHER_ARDUINO_IDS } from '../config/other-boards.js';
import type { RigRobot } from '../config/rig.js';
import { WallClock } from '../core/clock.js';
import { HardwareError, InputError } from '../core/errors.js';
import { type Progress, writeImage } from '../drivers/bootloader/index.js';
import { isSamePort, listPorts } from '../links/port-list.js';
import { openSerialLink } from '../links/serial.js';
import type { PluginOptions } from '../plugins/plugin.js';
import { robotsCalled } from '../session/one-robot.js';
import { avrImage } from '../twin/avr/image.js';

export interface FlashOptions extends PluginOptions {
  readonly rig: string;
  readonly robot?: string;
  readonly port?: string;
  readonly onProgress?: Progress;
}

/** Writes the prebuilt image, with the robot's id in it, through the board's bootloader. */
export async function flash(options: FlashOptions): Promise<{ id: string; port: string; bytes: number }> {
  const rig = loadRig(options.rig, { plugins: options.plugins });
  const [entry, other] = robotsCalled(rig, options.robot);
  if (other)
    throw new InputError(
      `${rig.path} has several robots. Say which board is plugged in: --robot ${entry.id}.`,
    );
  const { id, model } = entry;
  const type = model.board?.firmware === 'twinrig' ? model.board.type : undefined;
  const chip = type && chipOf(type);
  if (!type || !chip || chip === 'esp32') {
    throw new InputError(
      `${rig.path}: robot "${id}" is not an Uno, a Nano or a Mega that runs twinrig's firmware, and there is no image for anything else. See docs/boards.md.`,
    );
  }
  const port = options.port ?? (await portOf(entry));
  await refuseOtherArduino(port);
  const image = avrImage(chip, id).flash;
  const clock = new WallClock();
  const link = await openSerialLink({ port, baud: 115_200 }, clock);
  try {
    await writeImage(link, clock, type, image, options.onProgress);
  } finally {
    await link.close();
  }
  return { id, port, bytes: image.length };
}

/** An unflashed board has no id to search by, so its port must be named or be the only one. */
async function portOf({ link }: RigRobot): Promise<string> {
  if (link.type === 'serial' && !isSearch(link.port)) return link.port;
  const ports = await listPorts(link.type === 'serial' ? link.port : 'auto');
  if (ports.length === 1) return ports[0].path;
  if (ports.length === 0)
    throw new HardwareError('No serial port was found. Plug the board in, with a cable that carries data.');
  throw new InputError(
    `Say which port to flash, with --port: ${ports.map(({ path }) => path).join(' or ')}.`,
  );
}

async function refuseOtherArduino(port: string): Promise<void> {
  const { usbId = '' } = (await listPorts('auto')).find(({ path }) => isSamePort(path, port)) ?? {};
  const name = OTHER_ARDUINO_IDS[usbId];
  if (name) throw new InputError(noImageFor(`the Arduino ${name} on ${port}`));
}
