import type { LinkEntry } from '../../config/rig-links.js';
import type { Clock } from '../../core/clock.js';
import type { Seconds } from '../../core/units.js';
import { askIdentity, askRevision } from '../../drivers/twinrig/identity.js';
import { quote } from '../../files/user-file.js';
import { Deframer } from '../../protocol/framing.js';
import { REVISION } from '../../protocol/messages.js';
import { type CheckResult, checkResult } from './check.js';
import type { LinkMonitor, RobotMonitor } from './monitors.js';

const BAUD_RATES = [115_200, 57_600, 230_400, 250_000, 460_800, 500_000, 921_600, 38_400, 9600];
const BAUD_PROBE_TIMEOUT: Seconds = 0.3;
/** Firmata's REPORT_FIRMWARE, which it sends at boot. */
const FIRMATA_BANNER = Buffer.from([0xf0, 0x79]);
const HOW_TO_FLASH =
  'Write twinrig\'s: "twinrig flash" does for an Uno, a Nano or a Mega, and docs/boards.md has the other boards';
const OLD_FIRMWARE =
  'Its firmware is older than this twinrig\'s, which holds speeds better and brakes. Run "twinrig flash", or build your sketch again with this core';
/** Longer than a stall of Wi-Fi. */
const REPLY_TIMEOUT: Seconds = 1;

export async function checkFirmware(
  linkEntry: LinkEntry,
  monitor: LinkMonitor,
  { status }: RobotMonitor,
  clock: Clock,
): Promise<CheckResult> {
  if (status.phase === 'disarmed') {
    const revision =
      linkEntry.model === 'twinrig' ? await askRevision(monitor.link, clock, REPLY_TIMEOUT) : undefined;
    const advice = revision !== undefined && revision < REVISION ? `. ${OLD_FIRMWARE}` : '';
    return checkResult('firmware', 'ok', `${linkEntry.model} answers, and is ready to be armed${advice}`);
  }
  const { problem = 'It does not answer.' } = status;
  const noValidFrame =
    status.phase === 'offline' &&
    linkEntry.model === 'twinrig' &&
    new Deframer().push(monitor.recent).length === 0;
  return checkResult(
    'firmware',
    'fault',
    (noValidFrame ? await whyNoValidFrame(linkEntry, monitor, clock) : undefined) ?? problem,
  );
}

/** To the driver a wrong baud rate and foreign firmware are both noise. Trying other rates tells them apart. */
async function whyNoValidFrame(
  { link: spec }: LinkEntry,
  { link, recent }: LinkMonitor,
  clock: Clock,
): Promise<string | undefined> {
  const text = /[ -~]{8,}/.exec(recent.toString('latin1'))?.[0];
  const isText = /^[ -~\r\n\t]+$/.test(recent.subarray(-64).toString('latin1'));
  if (text && isText)
    return `The board on ${link.name} runs foreign firmware, which prints ${quote(text)}. ${HOW_TO_FLASH}.`;
  if (spec.type !== 'serial' || !link.setBaud) return undefined;

  for (const baud of BAUD_RATES.filter((rate) => rate !== spec.baud)) {
    if ((await link.setBaud(baud)) && (await askIdentity(link, clock, BAUD_PROBE_TIMEOUT)) !== undefined) {
      return `The baud rate is wrong: the board on ${link.name} answers at ${baud}, not ${spec.baud}. Set "baud: ${baud}" in its link.`;
    }
  }
  if (recent.length === 0) return undefined;
  return recent.includes(FIRMATA_BANNER) && recent.includes(Buffer.from('Firmata', 'utf16le'))
    ? `The board on ${link.name} runs foreign firmware: Firmata. ${HOW_TO_FLASH}, or set "firmware: firmata" under "board".`
    : `The board on ${link.name} runs foreign firmware: it sends bytes, but no twinrig frame at any usual rate. ${HOW_TO_FLASH}.`;
}
