// A bot for fault injection, which fails in the way that it is asked to. `loop`, `flood` and `exit` need a process of
// their own.

export type Misbehaviour = 'throw' | 'hang' | 'loop' | 'flood' | 'exit';

export default function misbehave(how: Misbehaviour): Promise<never> {
  if (how === 'throw') throw new Error('an injected fault');
  if (how === 'exit') process.exit(1);
  if (how === 'flood') setInterval(() => console.log('flood '.repeat(2000)));
  while (how === 'loop');
  return new Promise(() => undefined);
}
