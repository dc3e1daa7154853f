import { z } from 'zod';

export type LinkSpec =
  | { readonly type: 'memory' }
  | { readonly type: 'mock-serial'; readonly baud: number }
  | { readonly type: 'serial'; readonly port: string; readonly baud: number };

export function link(defaultBaud: number): z.ZodType<LinkSpec> {
  const baud = z.int().min(300).max(12_000_000).default(defaultBaud).describe('The baud rate.');
  return z.discriminatedUnion('type', [
    z.strictObject({
      type: z.literal('serial').describe('A serial port.'),
      port: z
        .string()
        .regex(
          /^[ -~\u00a0-\uffff]{1,1000}$/,
          'Give a path on one line. Put a Windows path in single quotes.',
        )
        .describe('The port, such as /dev/ttyUSB0 or COM3.'),
      baud,
    }),
    z.strictObject({ type: z.literal('memory').describe('Straight to a twin.') }),
    z.strictObject({
      type: z.literal('mock-serial').describe("To a twin, through serialport's mock."),
      baud,
    }),
  ]);
}
