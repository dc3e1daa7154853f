import { z } from 'zod';
import { suggest } from '../../core/suggest.js';
import { quote } from '../../files/user-file.js';

export const MAX_COMMANDS = 500;

const id = z.string({ error: 'give an id, such as PLAYER1.3' }).max(64);
const number = z.number({ error: 'give a finite number' }).optional();
const course = { thrust: number, heading: number };
const weapon = z.enum(['laser', 'bomb', 'recon'], { error: 'use laser, bomb or recon' }).optional();
const fuse = z.int({ error: 'give a whole number of steps, from 0 up' }).nonnegative().optional();

const commandSchema = z.discriminatedUnion(
  'command',
  [
    z.strictObject({ command: z.literal('launch'), id, weapon, ...course }),
    z.strictObject({ command: z.literal('maneuver'), id: id.optional(), ...course }),
    z.strictObject({ command: z.literal('fire'), shooter: id, target: id }),
    z.strictObject({ command: z.literal('bomb_release'), id, fuse }),
    z.strictObject({ command: z.literal('bomb_detonate'), id }),
    z.strictObject({ command: z.literal('dock'), id }),
    z.strictObject({ command: z.literal('resign') }),
    // What a malformed command becomes, so that the rules can record it.
    z.strictObject({ command: z.literal('invalid'), reason: z.string().max(300) }),
  ],
  {
    error: ({ code }) =>
      code === 'invalid_union'
        ? 'it must be launch, maneuver, fire, bomb_release, bomb_detonate, dock or resign'
        : 'a command is an object, such as { "command": "dock", "id": "PLAYER1.3" }',
  },
);

export type DroidWarzCommand = Readonly<z.output<typeof commandSchema>>;
export type DroidWarzMove = readonly DroidWarzCommand[];

/**
 * Parses a command, or returns an `invalid` one that says what is wrong. `written` gives the bot's own text for that
 * message.
 */
export function commandOf(given: unknown, written: () => string): DroidWarzCommand {
  const { data, error } = commandSchema.safeParse(given);
  if (data) return data;
  const [issue] = error.issues;
  if (issue.code !== 'unrecognized_keys')
    return invalid(written(), [...issue.path, issue.message].join(': '));
  const { command } = given as DroidWarzCommand;
  const fields = commandSchema.options.flatMap(({ shape }) =>
    shape.command.value === command ? Object.keys(shape) : [],
  );
  return invalid(written(), `${command} takes no ${quote(issue.keys[0])}. ${suggest(issue.keys[0], fields)}`);
}

export function invalid(written: string, problem: string): DroidWarzCommand {
  return { command: 'invalid', reason: `${written.slice(0, 120)}: ${problem}`.slice(0, 300) };
}
