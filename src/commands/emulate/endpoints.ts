import { join } from 'node:path';
import { brokerProblem, type LinkSpec } from '../../config/link-schema.js';
import { baseTopicOf, type LinkEntry } from '../../config/rig-links.js';
import type { Clock } from '../../core/clock.js';
import { InputError } from '../../core/errors.js';
import { LIDARS, type LidarName } from '../../core/lidar-models.js';
import type { Link } from '../../core/link.js';
import { openPty } from '../../links/pty.js';
import { nameOf } from '../../session/links/open.js';

const BAUD = { board: 115_200, poses: 921_600 };

/** Opens the ptys or MQTT topics on which the emulated devices appear. */
export interface Endpoints {
  /** The device's end of a link, and the link settings by which a host reaches it. */
  open(linkEntry: LinkEntry): Promise<{ readonly end: Link; readonly link: LinkSpec }>;
  close(): Promise<void>;
}

/** `target` is `pty`, a broker's address, or `mqtt` for an embedded broker. */
export async function endpointsFor(target: string, folder: string, clock: Clock): Promise<Endpoints> {
  if (target.toLowerCase() === 'pty') return ptyEndpoints(folder, clock);
  const embedded = target.toLowerCase() === 'mqtt';
  const problem = embedded ? undefined : brokerProblem(target);
  if (problem) throw new InputError(`--link takes pty, mqtt, or a broker. ${problem}`);

  const mqtt = new (await import('../../session/links/mqtt.js')).MqttOpener(clock);
  const anyPort = /^mqtt:\/\/(127\.0\.0\.1|localhost):0\/?$/i.test(target);
  return {
    open: async (linkEntry) => {
      const spec = {
        type: 'mqtt',
        broker: embedded || anyPort ? undefined : target,
        topic: baseTopicOf(linkEntry),
      } as const;
      const { broker } = await mqtt.addressOf(linkEntry, spec);
      return { end: await mqtt.deviceEnd(linkEntry, spec), link: { ...spec, broker } };
    },
    close: () => mqtt.close(),
  };
}

function ptyEndpoints(folder: string, clock: Clock): Endpoints {
  const ptys: Promise<Link>[] = [];
  return {
    open: async (linkEntry) => {
      const port = join(folder, `${nameOf(linkEntry)}.tty`);
      const opening = openPty(port, clock);
      ptys.push(opening);
      const baud =
        linkEntry.stream === 'lidar' ? LIDARS[linkEntry.model as LidarName].baud : BAUD[linkEntry.stream];
      return { end: await opening, link: { type: 'serial', port, baud } };
    },
    close: async () => {
      await Promise.allSettled(ptys.map(async (pty) => (await pty).close()));
    },
  };
}
