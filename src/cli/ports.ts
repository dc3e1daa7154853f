import type { Command } from 'commander';
import type { Port } from '../commands/ports.js';
import { findDevices, findPorts } from '../commands/ports.js';
import { printable } from '../files/user-file.js';
import type { Discovered } from '../links/mqtt/discovery.js';
import { baudRate, jsonOption } from './shared/arguments.js';
import { table } from './shared/output.js';

const HELP = `
Examples:
  twinrig ports --identify
  twinrig ports --broker mqtt://127.0.0.1:1883`;

interface PortsFlags {
  readonly identify?: boolean;
  readonly baud: number;
  readonly broker?: string;
  readonly prefix: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[pattern]', 'other ports to list, such as "/dev/ttyAMA*"', 'auto')
    .option('--identify', "ask each port for its robot's id; opening a port resets an Arduino")
    .option('--baud <n>', 'the baud rate for --identify', baudRate, 115_200)
    .option('--broker <url>', 'list the devices on this broker instead')
    .option('--prefix <topic>', 'the MQTT topic prefix for --broker', 'twinrig')
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (pattern: string, { identify, baud, broker, prefix, json }: PortsFlags) => {
      if (broker === undefined) {
        const ports = await findPorts(pattern, identify ? baud : undefined);
        console.log(json ? JSON.stringify({ ports }) : describePorts(ports, identify));
      } else {
        const devices = await findDevices(broker, prefix);
        console.log(json ? JSON.stringify({ devices }) : describeDevices(devices, prefix));
      }
    });
}

function describePorts(ports: readonly Port[], identified?: boolean): string {
  if (ports.length === 0) return 'No serial port was found. Plug a board in, with a cable that carries data.';
  const rows = ports.map(({ path, manufacturer, usbId, stablePath, id, problem }) => [
    path,
    [manufacturer, usbId].filter(Boolean).join(' ') || '-',
    stablePath ?? '-',
    identified ? (problem ?? (id === '' ? '(no id stored)' : (id ?? "(not twinrig's firmware)"))) : '',
  ]);
  return printableTable([['port', 'device', 'stable path', identified ? 'robot' : ''], ...rows]);
}

function describeDevices(devices: readonly Discovered[], prefix: string): string {
  if (devices.length === 0)
    return `No device was found under ${prefix}/. Check that it is on, and uses this broker.`;
  const rows = devices.map(({ topic, presence, streams, owner }) => [
    topic,
    presence,
    streams.join(', ') || '-',
    owner ?? '-',
  ]);
  return printableTable([['topic', 'presence', 'streams', 'driven by'], ...rows]);
}

/** Devices choose these names, so control characters must not reach the terminal. */
function printableTable(rows: readonly string[][]): string {
  return table(rows.map((row) => row.map(printable)));
}
