import type { FaultOn } from '../../config/faults.js';
import { type Cancel, every } from '../../core/clock.js';
import { Random } from '../../core/random.js';
import type { Seconds } from '../../core/units.js';
import { connectTwinrig } from '../../drivers/twinrig/index.js';
import type { FaultyLink, Impairment } from '../../links/faulty.js';
import type { RigSession } from '../session.js';
import type { PlannedFault } from './plan.js';

/** Two clients with one id disconnect each other at each reconnection, which MQTT.js tries every second. */
const EVICTION_PERIOD: Seconds = 0.5;
/** The second host's command. It turns on the spot, since that host does not avoid collisions. */
const SLOW_SPIN = { left: -0.05, right: 0.05 };

type LinkFault = (link: FaultyLink, fault: PlannedFault, session: RigSession, random: Random) => Cancel;

function impairing(kind: Impairment['kind']): LinkFault {
  return ({ toDevice, toHost }, fault) => {
    const channels = { 'to-robot': [toDevice], 'from-robot': [toHost], both: [toDevice, toHost] }[fault.way];
    return cancelAll(channels.map((channel) => channel.impair({ ...fault, kind })));
  };
}

/**
 * Each injects a fault into a link, and returns a function that ends it. Broker faults are simulated by their effect on
 * the link.
 */
export const LINK_FAULTS: Record<FaultOn<'link'>, LinkFault> = {
  drop: impairing('drop'),
  corrupt: impairing('corrupt'),
  split: impairing('split'),
  duplicate: impairing('duplicate'),
  delay: impairing('delay'),
  stall: impairing('stall'),
  unplug: (link) => link.unplug(),
  'broker-restart': (_link, { robot }, { faultyLinks }) =>
    cancelAll(
      [...faultyLinks].flatMap(([{ device, stream }, link]) =>
        device === robot || stream === 'poses' ? link.unplug() : [],
      ),
    ),
  retained(link) {
    const redeliver = link.retain();
    const reconnect = link.unplug();
    return cancelAll([redeliver, reconnect]);
  },
  'duplicate-id'(link, _fault, { clock }) {
    let reconnect: Cancel | undefined = link.unplug();
    const evicting = every(clock, EVICTION_PERIOD).subscribe(() => {
      reconnect?.();
      reconnect = reconnect ? undefined : link.unplug();
    });
    return cancelAll([() => evicting.unsubscribe(), () => reconnect?.()]);
  },
  'second-host'({ inner }, { robot: id }, { clock, entries }, random) {
    const [{ model }] = entries.filter((entry) => entry.id === id);
    const secondHost = connectTwinrig(inner, model, clock, new Random(random.below(2 ** 31), 'second host'));
    const trying = every(clock, 0.05).subscribe(() => {
      secondHost.arm();
      secondHost.drive(SLOW_SPIN, 0.12);
    });
    return cancelAll([() => trying.unsubscribe(), () => secondHost.close()]);
  },
};

function cancelAll(cancels: readonly Cancel[]): Cancel {
  return () => {
    for (const cancel of cancels) cancel();
  };
}
