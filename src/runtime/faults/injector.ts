import { Observable, Subscription } from 'rxjs';
import type { Cancel } from '../../core/clock.js';
import { Random } from '../../core/random.js';
import { FAULT_KINDS, type FaultOn } from '../../rig/faults.js';
import { AFFLICTIONS } from '../../twin/faults.js';
import type { Devices } from '../devices.js';
import type { Observer } from '../round/observers.js';
import type { Setup } from '../round/setup.js';
import { LINK_FAULTS } from './link-faults.js';
import type { PlannedFault } from './plan.js';

/** Brings a round's faults on its links and twins, on the rig's clock, and cures them all when the round is over. */
export function faultInjector({ faults, seed, log$ }: Setup): Observer {
  const running = new Subscription();
  const random = new Random(seed, 'faults');
  let devices: Devices | undefined;

  function schedule(fault: PlannedFault, on: Devices): Observable<never> {
    const note = (what: string): void =>
      log$.next({ level: 'info', source: 'faults', message: `${fault.kind} ${what} ${fault.robot}` });
    return new Observable(() => {
      const { clock } = on;
      let cure: Cancel | undefined;
      const strike = (time: number): void => {
        note('strikes');
        cure = inflict(fault, on, random);
        if (fault.for < Infinity) cancel = clock.at(time + fault.for, () => relent(time));
      };
      const relent = (struckAt: number): void => {
        if (cure) note('leaves');
        cure?.();
        cure = undefined;
        const next = struckAt + (fault.every ?? Infinity);
        if (next < Infinity) cancel = clock.at(next, () => strike(next));
      };
      const first = clock.now() + fault.at;
      let cancel = clock.at(first, () => strike(first));
      return () => {
        cancel();
        cure?.();
      };
    });
  }

  return {
    start(_setup, floor) {
      devices = floor?.devices;
    },
    turn({ turn }) {
      if (turn > 0 || !devices) return;
      for (const fault of faults)
        if (FAULT_KINDS[fault.kind].on !== 'bot') running.add(schedule(fault, devices).subscribe());
    },
    stopped: () => running.unsubscribe(),
  };
}

function inflict(fault: PlannedFault, devices: Devices, random: Random): Cancel | undefined {
  if (FAULT_KINDS[fault.kind].on === 'twin') {
    const robot = devices.twin?.robots[devices.entries.findIndex(({ id }) => id === fault.robot)];
    return robot && AFFLICTIONS[fault.kind as FaultOn<'twin'>](robot, fault, random);
  }
  const [[, link]] = [...devices.faultyLinks].filter(
    ([{ device, stream }]) => device === fault.robot && stream === fault.link,
  );
  return LINK_FAULTS[fault.kind as FaultOn<'link'>](link, fault, devices, random);
}
