import { merge, Observable } from 'rxjs';
import { FAULT_KINDS, type FaultOn } from '../../config/faults.js';
import type { Cancel } from '../../core/clock.js';
import { Random } from '../../core/random.js';
import type { LogLine } from '../../record/format.js';
import { TWIN_FAULTS } from '../../twin/faults.js';
import type { RigSession } from '../session.js';
import { LINK_FAULTS } from './link-faults.js';
import type { PlannedFault } from './plan.js';

/** Injects faults into a session's links and twins, timed from the subscription. Unsubscribing ends them all. */
export function injectFaults(
  session: RigSession,
  faults: readonly PlannedFault[],
  seed: number,
): Observable<LogLine> {
  const { clock } = session;
  const random = new Random(seed, 'faults');
  const schedule = (fault: PlannedFault): Observable<LogLine> =>
    new Observable((subscriber) => {
      const note = (what: string): void =>
        subscriber.next({ level: 'info', source: 'faults', message: `${fault.kind} ${what} ${fault.robot}` });
      let endFault: Cancel | undefined;
      const begin = (time: number): void => {
        note('strikes');
        endFault = inject(fault, session, random);
        if (fault.for < Infinity) cancel = clock.at(time + fault.for, () => end(time));
      };
      const end = (beganAt: number): void => {
        if (endFault) note('leaves');
        endFault?.();
        endFault = undefined;
        const next = beganAt + (fault.every ?? Infinity);
        if (next < Infinity) cancel = clock.at(next, () => begin(next));
      };
      const first = clock.now() + fault.at;
      let cancel = clock.at(first, () => begin(first));
      return () => {
        cancel();
        endFault?.();
      };
    });
  return merge(...faults.filter(({ kind }) => FAULT_KINDS[kind].on !== 'bot').map(schedule));
}

function inject(fault: PlannedFault, session: RigSession, random: Random): Cancel | undefined {
  if (FAULT_KINDS[fault.kind].on === 'twin') {
    const robot = session.twin?.robots[session.entries.findIndex(({ id }) => id === fault.robot)];
    return robot && TWIN_FAULTS[fault.kind as FaultOn<'twin'>](robot, fault, random);
  }
  const [[, link]] = [...session.faultyLinks].filter(
    ([{ device, stream }]) => device === fault.robot && stream === fault.link,
  );
  return LINK_FAULTS[fault.kind as FaultOn<'link'>](link, fault, session, random);
}
