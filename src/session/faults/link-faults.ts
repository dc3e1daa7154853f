import type { FaultOn } from '../../config/faults.js';
import { type Cancel, every } from '../../core/clock.js';
import { Random } from '../../core/random.js';
import type { Seconds } from '../../core/units.js';
import { connectTwinrig } from '../../drivers/twinrig/index.js';
import type { FaultyLink, Impairment } from '../../links/faulty.js';
import type { RigSession } from '../session.js';
import type { PlannedFault } from './plan.js';

/** Two clients with one id evict each other at each reconnection, which MQTT.js tries every second. */
const EVICTION: Seconds = 0.5;
/** On the spot, since an intruder keeps clear of nothing. */
const SLOW_SPIN = { left: -0.05, right: 0.05 };

type LinkFault = (link: FaultyLink, fault: PlannedFault, session: RigSession, random: Random) => Cancel;

function impairing(kind: Impairment['kind']): LinkFault {
  return ({ toDevice, toHost }, fault) => {
    const lanes = { 'to-robot': [toDevice], 'from-robot': [toHost], both: [toDevice, toHost] }[fault.way];
    return all(lanes.map((lane) => lane.impair({ ...fault, kind })));
  };
}

/** Each brings a fault on a link, and returns its cure. A broker's faults are given as a robot's link meets them. */
export const LINK_FAULTS: Record<FaultOn<'link'>, LinkFault> = {
  drop: impairing('drop'),
  corrupt: impairing('corrupt'),
  split: impairing('split'),
  duplicate: impairing('duplicate'),
  delay: impairing('delay'),
  stall: impairing('stall'),
  unplug: (link) => link.unplug(),
  'broker-restart': (_link, { robot }, { faultyLinks }) =>
    all(
      [...faultyLinks].flatMap(([{ device, stream }, link]) =>
        device === robot || stream === 'poses' ? link.unplug() : [],
      ),
    ),
  retained(link) {
    const redeliver = link.retain();
    const reconnect = link.unplug();
    return all([redeliver, reconnect]);
  },
  'duplicate-id'(link, _fault, { clock }) {
    let reconnect: Cancel | undefined = link.unplug();
    const evicting = every(clock, EVICTION).subscribe(() => {
      reconnect?.();
      reconnect = reconnect ? undefined : link.unplug();
    });
    return all([() => evicting.unsubscribe(), () => reconnect?.()]);
  },
  'second-host'({ inner }, { robot: id }, { clock, entries }, random) {
    const [{ model }] = entries.filter((entry) => entry.id === id);
    const intruder = connectTwinrig(inner, model, clock, new Random(random.below(2 ** 31), 'second host'));
    const trying = every(clock, 0.05).subscribe(() => {
      intruder.arm();
      intruder.drive(SLOW_SPIN, 0.12);
    });
    return all([() => trying.unsubscribe(), () => intruder.close()]);
  },
};

function all(cures: readonly Cancel[]): Cancel {
  return () => {
    for (const cure of cures) cure();
  };
}
