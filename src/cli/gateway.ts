import type { Command } from 'commander';
import type { GatewayOptions } from '../commands/gateway/index.js';
import { runGateway } from '../commands/gateway/index.js';
import { baudRate, jsonOption } from './shared/arguments.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { warn } from './shared/output.js';

const HELP = `
The broker login comes from TWINRIG_MQTT_USER and TWINRIG_MQTT_PASSWORD.

Example, on the robot's Raspberry Pi:
  twinrig gateway --broker mqtt://192.168.1.10 --id cat --board /dev/ttyACM0 --lidar /dev/ttyUSB0`;

type GatewayFlags = Omit<GatewayOptions, 'signal' | 'warn' | 'onReady'> & { readonly json?: boolean };

export function define(command: Command): void {
  command
    .requiredOption('--broker <url>', 'mqtt://HOST:PORT, or mqtts:// for TLS')
    .requiredOption('--id <name>', "the robot's id in the rig file")
    .option('--board <port>', "the board's port; auto or a pattern finds it by its id", 'auto')
    .option('--baud <n>', "the board's baud rate", baudRate, 115_200)
    .option('--lidar <port>', "the lidar's port")
    .option('--lidar-model <model>', 'the kind of lidar', 'ld06')
    .option('--lidar-baud <n>', "the lidar's baud rate (default: its model's)", baudRate)
    .option('--topic <topic>', 'the base topic (default: twinrig/ID)')
    .option('--wait', 'keep trying if the broker is not running yet')
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (flags: GatewayFlags) => {
      await runGateway({
        ...flags,
        signal: abortOnInterrupt(),
        warn,
        onReady: (ready) => {
          const { streams, topic, broker } = ready;
          const words = `Relaying the ${streams.join(' and the ')} as ${topic} at ${broker}. Ctrl-C ends it.`;
          console.log(flags.json ? JSON.stringify(ready) : words);
        },
      });
    });
}
