// Run with --expose-gc, and the rig's minutes to play: prints what is held after each sixth of them, as JSON.

import { devNull } from 'node:os';
import { Subscriber } from 'rxjs';
import { maze } from '../../src/match/games/maze.js';
import { play } from '../../src/match/play.js';
import { timersOf } from './timers.js';

const [minutes, rig = 'mock-serial'] = process.argv.slice(2);
const seconds = 60 * Number(minutes);
const samples: object[] = [];
const stop = new AbortController();
let unplugs = 0;

// Every RxJS listener is a Subscriber that has been given something to undo, and has yet to be closed.
const listeners = new Set<Subscriber<unknown>>();
const { add, unsubscribe } = Subscriber.prototype;
Subscriber.prototype.add = function (teardown) {
  if (!this.closed) listeners.add(this);
  add.call(this, teardown);
};
Subscriber.prototype.unsubscribe = function () {
  listeners.delete(this);
  unsubscribe.call(this);
};

let sample = () => {};
const report = await play(maze, {
  rig,
  record: devNull,
  bots: ['still', 'rat'],
  settings: { turns: 1e7 },
  faults: ['unplug,at=20s,for=2s,every=60s'],
  signal: stop.signal,
  onWarning: (message) => {
    if (message.includes('the game goes on')) unplugs++;
  },
  observers: [
    {
      start(_setup, { session: { clock } }) {
        sample = () => {
          if (clock.now() < ((samples.length + 1) * seconds) / 6) return;
          // Buffers are freed only by the collection after the one that finds them dead.
          gc();
          gc();
          const { heapUsed, arrayBuffers } = process.memoryUsage();
          const timers = timersOf(clock);
          const handles = process.getActiveResourcesInfo().length;
          samples.push({
            megabytes: (heapUsed + arrayBuffers) / 1e6,
            handles,
            listeners: listeners.size,
            timers,
          });
          if (samples.length === 6) stop.abort();
        };
      },
      turn: () => sample(),
    },
  ],
});
console.log(JSON.stringify({ unplugs, samples, robots: report.robots, listenersLeft: listeners.size }));
