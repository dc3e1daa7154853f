import { BehaviorSubject, Subject } from 'rxjs';
import type { Link } from '../core/link.js';

export interface LinkPair {
  readonly host: Link;
  readonly device: Link;
}

/** Two ends of a perfect wire: a frame has arrived when `send` returns. Closing either end closes both. */
export function memoryLinkPair(name: string): LinkPair {
  const up$ = new BehaviorSubject(true);
  const toHost$ = new Subject<Uint8Array>();
  const toDevice$ = new Subject<Uint8Array>();
  const end = (incoming$: Subject<Uint8Array>, outgoing$: Subject<Uint8Array>): Link => ({
    name,
    bytes$: incoming$.asObservable(),
    up$: up$.asObservable(),
    send: (frame) => {
      if (!up$.value) return false;
      outgoing$.next(Buffer.from(frame));
      return true;
    },
    close: async () => {
      if (!up$.value) return;
      up$.next(false);
      toHost$.complete();
      toDevice$.complete();
    },
  });
  return { host: end(toHost$, toDevice$), device: end(toDevice$, toHost$) };
}
