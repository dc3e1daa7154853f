import type { FromPage } from '../messages.js';
import { byId, setText } from './dom.js';

/** Offers another game, for as long as the command waits with something to say of the `next` step. */
export function showEncore(next: string | undefined, send: (order: FromPage) => void): void {
  byId('encore').hidden = next === undefined;
  setText(byId('next-step'), next ?? '');
  byId('again').onclick = () => send({ type: 'again' });
}
