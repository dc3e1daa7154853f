import { byId, setText } from '../../core/page/dom.js';
import type { FromPage } from '../messages.js';

/** Offers another game, for as long as the command waits with something to say of the `next` step. */
export function showPlayAgain(next: string | undefined, send: (command: FromPage) => void): void {
  byId('play-again').hidden = next === undefined;
  setText(byId('next-step'), next ?? '');
  byId('again').onclick = () => send({ type: 'again' });
}
