import { closeSync, openSync, writeFileSync } from 'node:fs';
import { finalize, type Observable, tap } from 'rxjs';
import { type Clock, nowAndEvery } from '../../core/clock.js';
import { rounded, scalePose } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';
import { writing } from '../../files/atomic-write.js';
import type { Twin } from '../../twin/twin.js';
import type { Scene } from './scene.js';

/** A quarter of the 20 ms that is promised, since timers run late. */
const PERIOD: Seconds = 0.005;

/**
 * While subscribed, writes the twins' true poses and motor duties. Lines are unbuffered, so that others can follow
 * the file.
 */
export function traceTwin(
  path: string,
  twin: Twin,
  { rig, placed }: Scene,
  clock: Clock,
): Observable<unknown> {
  const file = writing(path, () => openSync(path, 'w'));
  const line = (): string => {
    const robots = placed.map(({ entry }, index) => {
      const { pose, duty } = twin.truth(index);
      const { x, y, heading } = scalePose(pose, 1 / rig.scale);
      const place = { x: rounded(x, 4), y: rounded(y, 4), heading: rounded(heading, 4) };
      return { id: entry.id, ...place, pwm: [duty.left, duty.right] };
    });
    return `${JSON.stringify({ time: Date.now(), robots })}\n`;
  };
  return nowAndEvery(clock, PERIOD).pipe(
    tap(() => writing(path, () => writeFileSync(file, line()))),
    finalize(() => closeSync(file)),
  );
}
