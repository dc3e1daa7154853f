import { z } from 'zod';
import { path } from '../files/fields.js';

export type LinkSpec =
  | { readonly type: 'memory' }
  | { readonly type: 'wifi' }
  | { readonly type: 'mock-serial'; readonly baud: number }
  | { readonly type: 'serial'; readonly port: string; readonly baud: number }
  | MqttSpec;

export interface MqttSpec {
  readonly type: 'mqtt';
  readonly broker?: string;
  readonly listen?: string;
  readonly topic?: string;
}

const BROKER = /^mqtts?:\/\/([\w.-]{1,253}|\[[\da-f:]{2,45}\])(?::(\d{1,5}))?\/?$/i;
const LISTEN = /^(?:\d{1,3}(?:\.\d{1,3}){3}|localhost):(\d{1,5})$/;
const TOPIC = /^[\w.-]{1,64}(\/[\w.-]{1,64}){0,5}$/;

/** What is wrong with a broker's address, if anything. The message never quotes it, since it may hold a password. */
export function brokerProblem(text: string): string | undefined {
  if (text.includes('@')) {
    return 'Keep the user name and password out of the address. Set TWINRIG_MQTT_USER and TWINRIG_MQTT_PASSWORD instead.';
  }
  const parts = BROKER.exec(text);
  if (parts && Number(parts[2] ?? 0) <= 65_535) return undefined;
  return 'Write the broker like mqtt://192.168.1.10:1883, or mqtts://HOST:8883 for TLS.';
}

export function topicProblem(text: string): string | undefined {
  return TOPIC.test(text)
    ? undefined
    : 'Write a topic like twinrig/cat: letters, digits, "_", "-" and ".", in up to 6 levels.';
}

function listenProblem(text: string): string | undefined {
  return Number(LISTEN.exec(text)?.[1]) <= 65_535
    ? undefined
    : 'Write an IPv4 address and a port, such as 0.0.0.0:1883.';
}

function checked(
  problemOf: (text: string) => string | undefined,
  description: string,
): z.ZodOptional<z.ZodString> {
  const text = z.string().superRefine((value, context) => {
    const problem = problemOf(value);
    if (problem) context.addIssue(problem);
  });
  return text.optional().describe(description);
}

/** Whether the port is to be found by the id in the board's firmware. */
export function isSearch(port: string): boolean {
  return port === 'auto' || port.includes('*');
}

export function link(defaultBaud: number): z.ZodType<LinkSpec> {
  const baud = z.int().min(300).max(12_000_000).default(defaultBaud).describe('The baud rate.');
  return z.discriminatedUnion('type', [
    z.strictObject({
      type: z.literal('serial').describe('A serial port.'),
      port: path(
        'The port, such as /dev/ttyUSB0 or COM3. With "auto" or a pattern such as /dev/ttyACM*, the board is found by its id.',
      ),
      baud,
    }),
    z.strictObject({
      type: z.literal('mqtt').describe('Through an MQTT broker.'),
      broker: checked(brokerProblem, 'Such as mqtt://192.168.1.10:1883. Leave out for the embedded broker.'),
      listen: checked(listenProblem, 'Where the embedded broker listens. By default 127.0.0.1:1883.'),
      topic: checked(topicProblem, "The device's base topic. By default twinrig/ID."),
    }),
    z.strictObject({ type: z.literal('memory').describe('Straight to a twin.') }),
    z.strictObject({ type: z.literal('wifi').describe('To a twin, with the delays and stalls of Wi-Fi.') }),
    z.strictObject({
      type: z.literal('mock-serial').describe("To a twin, through serialport's mock."),
      baud,
    }),
  ]);
}
