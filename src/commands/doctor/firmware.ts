import type { LinkEntry } from '../../config/rig-links.js';
import type { Clock } from '../../core/clock.js';
import type { Seconds } from '../../core/units.js';
import { askIdentity, askRevision } from '../../drivers/twinrig/identity.js';
import { quote } from '../../files/user-file.js';
import { Deframer } from '../../protocol/framing.js';
import { REVISION } from '../../protocol/messages.js';
import { type Finding, finding } from './check.js';
import type { LinkWatch, RobotWatch } from './watch.js';

const BAUD_RATES = [115_200, 57_600, 230_400, 250_000, 460_800, 500_000, 921_600, 38_400, 9600];
const LISTEN_FOR: Seconds = 0.3;
/** Firmata's REPORT_FIRMWARE, which it sends at boot. */
const FIRMATA_BANNER = Buffer.from([0xf0, 0x79]);
const FLASH =
  'Write twinrig\'s: "twinrig flash" does for an Uno, a Nano or a Mega, and docs/boards.md has the other boards';
const NEW_FLASH =
  'Its firmware is older than this twinrig\'s, which holds speeds better and brakes. Run "twinrig flash", or build your sketch again with this core';
/** Longer than a stall of Wi-Fi. */
const ANSWER_WITHIN: Seconds = 1;

export async function checkFirmware(
  wire: LinkEntry,
  line: LinkWatch,
  { status }: RobotWatch,
  clock: Clock,
): Promise<Finding> {
  if (status.phase === 'disarmed') {
    const revision =
      wire.model === 'twinrig' ? await askRevision(line.link, clock, ANSWER_WITHIN) : undefined;
    const advice = revision !== undefined && revision < REVISION ? `. ${NEW_FLASH}` : '';
    return finding('firmware', 'ok', `${wire.model} answers, and is ready to be armed${advice}`);
  }
  const { problem = 'It does not answer.' } = status;
  const unheard =
    status.phase === 'offline' && wire.model === 'twinrig' && new Deframer().push(line.recent).length === 0;
  return finding('firmware', 'fault', (unheard ? await whyUnheard(wire, line, clock) : undefined) ?? problem);
}

/** To the driver a wrong baud rate and foreign firmware are both noise. Trying other rates tells them apart. */
async function whyUnheard(
  { link: spec }: LinkEntry,
  { link, recent }: LinkWatch,
  clock: Clock,
): Promise<string | undefined> {
  const text = /[ -~]{8,}/.exec(recent.toString('latin1'))?.[0];
  const isText = /^[ -~\r\n\t]+$/.test(recent.subarray(-64).toString('latin1'));
  if (text && isText)
    return `The board on ${link.name} runs foreign firmware, which prints ${quote(text)}. ${FLASH}.`;
  if (spec.type !== 'serial' || !link.setBaud) return undefined;

  for (const baud of BAUD_RATES.filter((rate) => rate !== spec.baud)) {
    if ((await link.setBaud(baud)) && (await askIdentity(link, clock, LISTEN_FOR)) !== undefined) {
      return `The baud rate is wrong: the board on ${link.name} answers at ${baud}, not ${spec.baud}. Set "baud: ${baud}" in its link.`;
    }
  }
  if (recent.length === 0) return undefined;
  return recent.includes(FIRMATA_BANNER) && recent.includes(Buffer.from('Firmata', 'utf16le'))
    ? `The board on ${link.name} runs foreign firmware: Firmata. ${FLASH}, or set "firmware: firmata" under "board".`
    : `The board on ${link.name} runs foreign firmware: it sends bytes, but no twinrig frame at any usual rate. ${FLASH}.`;
}
