import type { Command } from 'commander';
import type { Check } from '../commands/doctor/check.js';
import { jsonOption } from './arguments.js';
import { table } from './report.js';

const EXAMPLE = `
Example:
  twinrig doctor --rig ./rig.yaml

No robot is armed, so nothing drives. The exit status is 3 if a part cannot be used, and 1 if one
measures badly or the round would not last.`;

const EXIT = { checkFailed: 1, hardwareFault: 3 };

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description("check a rig's links, firmware, batteries and sensors, and play a round on its twin")
    .requiredOption('--rig <rig>', 'a rig file, or a bundled rig')
    .option('--calibration <file>', "a calibration file, in place of the rig's own")
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLE)
    .action(async (flags: { rig: string; calibration?: string; json?: boolean }) => {
      const [{ examine }, { checkRound }, { loadRig }] = await Promise.all([
        import('../commands/doctor/index.js'),
        import('../commands/doctor/round.js'),
        import('../config/load.js'),
      ]);
      const checks = await examine(flags);
      // A part that cannot be used comes first, and is told at once.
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
