import type { Command } from 'commander';
import { jsonOption, pairs, repeated } from './arguments.js';
import { seedOption } from './game-flags.js';
import { interruption } from './interrupts.js';
import type { PluginFlags } from './plugin-flag.js';
import { warn } from './report.js';

/** Windows has no ptys, and macOS comes with no socat to make one. */
const DEFAULT_LINK = process.platform === 'linux' ? 'pty' : 'mqtt';

const EXAMPLES = `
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

export function addEmulate(program: Command): void {
  program
    .command('emulate')
    .description("run a rig's twins as devices, for another twinrig to drive like real robots")
    .option('--rig <rig>', 'a rig file of twins, or a bundled rig', 'twin')
    .option('--link <link>', 'pty, mqtt://HOST:PORT, or mqtt for an embedded broker', DEFAULT_LINK)
    .option('--game <game>', 'whose floor they stand on (default: maze, or soccer for over two robots)')
    .addOption(seedOption(1))
    .option('--set <key=value>', 'change a game setting; give play the same', pairs('--set size=400'))
    .option('--arena <file>', "an arena file, in place of the seed's maze")
    .option('--room <file>', 'a list of walls or a ROS map to stand in, with no arena built')
    .option(
      '--start <id=x,y,heading>',
      'where a twin stands, in metres and radians; may be repeated',
      repeated,
    )
    .option('--calibration <file>', 'the calibration for the written rig file to name')
    .option('--trace <file>', 'write the true poses and motor outputs, a JSON line every 5 ms')
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async ({ set = {}, start, json, ...flags }: EmulateFlags) => {
      const { emulate } = await import('../commands/emulate/index.js');
      const settings = Object.entries(set).map(([key, value]) => ` --set ${key}=${value}`);
      const plugins = (flags.plugin ?? []).map((file) => ` --plugin ${JSON.stringify(file)}`);
      await emulate({
        ...flags,
        settings: set,
        starts: start,
        signal: interruption(),
        warn,
        onReady: ({ rig, game }) => {
          const play = `twinrig play ${game} --rig ${rig.includes(' ') ? `"${rig}"` : rig}${[...settings, ...plugins].join('')}`;
          const words = `The twins are on their starts. Drive them from another terminal:\n\n  ${play}\n\nCtrl-C ends them.`;
          console.log(json ? JSON.stringify({ rig, game }) : words);
        },
      });
    });
}
