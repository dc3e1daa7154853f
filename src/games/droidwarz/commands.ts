import { z } from 'zod';

export const MOST_COMMANDS = 500;

const id = z.string().max(64);
const course = { thrust: z.number().optional(), heading: z.number().optional() };

const commandSchema = z.discriminatedUnion(
  'command',
  [
    z.strictObject({
      command: z.literal('launch'),
      id,
      weapon: z.enum(['laser', 'bomb', 'recon']).optional(),
      ...course,
    }),
    z.strictObject({ command: z.literal('maneuver'), id: id.optional(), ...course }),
    z.strictObject({ command: z.literal('fire'), shooter: id, target: id }),
    z.strictObject({ command: z.literal('bomb_release'), id, fuse: z.int().nonnegative().optional() }),
    z.strictObject({ command: z.literal('bomb_detonate'), id }),
    z.strictObject({ command: z.literal('dock'), id }),
    z.strictObject({ command: z.literal('resign') }),
    // What a malformed command becomes, so that the rules can record it.
    z.strictObject({ command: z.literal('invalid'), reason: z.string().max(300) }),
  ],
  { error: 'it must be launch, maneuver, fire, bomb_release, bomb_detonate, dock or resign' },
);

export type DroidWarzCommand = Readonly<z.output<typeof commandSchema>>;
export type DroidWarzMove = readonly DroidWarzCommand[];

/** `written` is how the bot put it, for the message if it is no command. */
export function commandOf(given: unknown, written: () => string): DroidWarzCommand {
  const { data, error } = commandSchema.safeParse(given);
  if (data) return data;
  const [{ path, message }] = error.issues;
  return invalid(written(), [...path, message].join(': '));
}

export function invalid(written: string, problem: string): DroidWarzCommand {
  return { command: 'invalid', reason: `${written.slice(0, 120)}: ${problem}`.slice(0, 300) };
}
