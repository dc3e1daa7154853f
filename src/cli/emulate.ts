import type { Command } from 'commander';
import { emulate } from '../commands/emulate/index.js';
import { commandLine } from '../core/shell.js';
import { jsonOption, repeated, seedOption, settingOption } from './shared/arguments.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { warn } from './shared/output.js';
import type { PluginFlags } from './shared/plugin-flag.js';

/** Windows has no ptys, and macOS comes with no socat to make one. */
const DEFAULT_LINK = process.platform === 'linux' ? 'pty' : 'mqtt';

const HELP = `
Examples:
  twinrig emulate --rig twin --link pty --trace truth.jsonl
  twinrig emulate --rig twin-soccer --link mqtt://127.0.0.1:1883`;

interface EmulateFlags extends PluginFlags {
  readonly rig: string;
  readonly link: string;
  readonly game?: string;
  readonly seed: number;
  readonly set?: Record<string, string>;
  readonly start?: string[];
  readonly arena?: string;
  readonly room?: string;
  readonly calibration?: string;
  readonly trace?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .option('--rig <rig>', 'a rig file of twins, or a bundled rig', 'twin')
    .option('--link <link>', 'pty, mqtt://HOST:PORT, or mqtt for an embedded broker', DEFAULT_LINK)
    .option('--game <game>', 'the game whose arena they stand in (default: maze, or soccer for teams)')
    .addOption(seedOption(1))
    .addOption(settingOption())
    .option('--arena <file>', "an arena file, in place of the seed's maze")
    .option('--room <file>', 'a list of walls or a ROS map to stand in, with no arena built')
    .option(
      '--start <id=x,y,heading>',
      'where a twin stands, in metres and radians; may be repeated',
      repeated,
    )
    .option('--calibration <file>', 'the calibration file that the generated rig file uses')
    .option('--trace <file>', 'write the true poses and motor outputs, a JSON line every 5 ms')
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async ({ set = {}, start, json, ...flags }: EmulateFlags) => {
      const sharedFlags = [
        ...Object.entries(set).flatMap(([key, value]) => ['--set', `${key}=${value}`]),
        ...(flags.plugin ?? []).flatMap((file) => ['--plugin', file]),
      ];
      await emulate({
        ...flags,
        settings: set,
        starts: start,
        signal: abortOnInterrupt(),
        warn,
        onReady: ({ rig, game }) => {
          const play = commandLine(['twinrig', 'play', game, '--rig', rig, ...sharedFlags]);
          const words = `The twins are on their starts. Drive them from another terminal:\n\n  ${play}\n\nCtrl-C ends them.`;
          console.log(json ? JSON.stringify({ rig, game }) : words);
        },
      });
    });
}
