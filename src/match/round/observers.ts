import { Subscription } from 'rxjs';
import { StreamedFile } from '../../files/streamed-file.js';
import { injectFaults } from '../../session/faults/injector.js';
import type { Turn } from '../result.js';
import { cameraOverlay } from './camera-overlay.js';
import type { GameAdapter } from './game-adapter.js';
import type { InternalOptions, Observer } from './observer.js';
import { isUnderWay, publish } from './publishing.js';
import { RoundRecorder } from './round-recorder.js';
import type { Setup } from './setup.js';

/** The observers that the options ask for. */
export function observersOf(setup: Setup & { readonly options: InternalOptions }): Observer[] {
  const { trace, onTurn, record, watch } = setup.options;
  const watcher = watch?.();
  const sinks = [...(setup.options.sinks ?? []), ...(watcher ? [watcher.sink] : [])];
  const observers = [...(setup.options.observers ?? [])];
  if (record !== undefined || sinks.length > 0) observers.push(new RoundRecorder(setup, sinks));
  if (watcher) observers.push(watcher.observer);
  if (setup.rig?.tracker?.camera) observers.push(cameraOverlay(setup));
  if (setup.faults.length > 0) observers.push(faultInjector(setup));
  if (trace !== undefined) observers.push(tracer(trace, setup));
  if (onTurn !== undefined)
    observers.push({ turn: ({ turn, bodies }) => (turn > 0 ? onTurn(turn, bodies) : undefined) });
  return observers;
}

/** Writes a JSON line a turn to a temporary file, which is renamed to `path` when the round ends. */
function tracer(path: string, setup: Setup): Observer {
  const file = new StreamedFile(path);
  let last: Turn | undefined;
  return {
    turn(played) {
      last = played;
      if (played.turn > 0) file.write(`${JSON.stringify({ turn: played.turn, bodies: played.bodies })}\n`);
    },
    end() {
      try {
        if (last && isUnderWay(last)) publish(file, path, last, setup);
      } finally {
        file.close();
      }
    },
  };
}

/** Injects the rig's faults. They are timed from the game's first move, and all cleared when the round ends. */
function faultInjector({ faults, seed, log$ }: Setup): Observer {
  let adapter: GameAdapter | undefined;
  let injecting = Subscription.EMPTY;
  return {
    start(_setup, robots) {
      adapter = robots;
    },
    turn({ turn }) {
      if (turn === 0 && adapter)
        injecting = injectFaults(adapter.session, faults, seed).subscribe((line) => log$.next(line));
    },
    stopped: () => injecting.unsubscribe(),
  };
}
