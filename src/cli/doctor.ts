import type { Command } from 'commander';
import type { Check } from '../commands/doctor/check.js';
import { checkHardware } from '../commands/doctor/index.js';
import { checkRound } from '../commands/doctor/round.js';
import { loadRig } from '../config/load.js';
import { calibrationOption, jsonOption, rigOption } from './shared/arguments.js';
import { EXIT } from './shared/exit-status.js';
import { table } from './shared/output.js';

const HELP = `
No robot is armed, so nothing moves. A round is also played on a twin of the rig, to
predict whether the robots would get lost. The exit status is 3 if a part cannot be
used, and 1 if one measures badly or the twin gets lost.

Examples:
  twinrig doctor --rig twin
  twinrig doctor --rig ./rig.yaml`;

export function define(command: Command): void {
  command
    .addOption(rigOption())
    .addOption(calibrationOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (flags: { rig: string; calibration?: string; json?: boolean }) => {
      const checks = await checkHardware(flags);
      // The round takes seconds, so a hardware fault is reported without waiting for it.
      if (checks.every(({ status }) => status !== 'fault'))
        checks.push(...(await checkRound(loadRig(flags.rig, flags))));
      const bad = checks.filter(isBad);
      console.log(flags.json ? JSON.stringify({ ok: bad.length === 0, checks }) : describe(checks));
      if (bad.length === 0) return;
      process.exitCode = bad.some(({ status }) => status === 'fault') ? EXIT.hardwareFault : EXIT.checkFailed;
    });
}

function isBad({ status }: Check): boolean {
  return status === 'failed' || status === 'fault';
}

function describe(checks: readonly Check[]): string {
  const rows = checks.map((one) =>
    isBad(one)
      ? [one.device, one.check, one.status.toUpperCase(), 'see below']
      : [one.device, one.check, one.status, one.detail],
  );
  const fixes = checks.filter(isBad).map(({ device, check, detail }) => `${device}, ${check}: ${detail}`);
  return [table(rows), ...(fixes.length > 0 ? fixes : ['All is well.'])].join('\n\n');
}
