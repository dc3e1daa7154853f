import { onAbort } from '../../core/on-abort.js';
import { RigFloor, type RigReport } from '../rig-floor.js';
import { passRealTime } from '../virtual-time.js';
import type { Setup } from './setup.js';

/** Keeps a rig connected from one round to the next, so that its robots know the way back to their starts. */
export class RigHold {
  private floor: RigFloor | undefined;

  /** Has `work` played on the robots, if there are any, and stops them whatever happens. */
  async during<T>(
    { rig, contest, options, seed, truth, faults, warn }: Setup,
    unhurried: boolean | undefined,
    work: (floor?: RigFloor) => Promise<T>,
  ): Promise<[T, RigReport?]> {
    if (rig === undefined) return [await work()];
    const { pace = 'realtime', clearEmergencyStop, starts, uncorrected } = options;
    const faulty = faults.length > 0;
    const choices = {
      pace,
      seed: options.noiseSeed ?? seed,
      truth,
      starts,
      unhurried,
      uncorrected,
      faulty,
      clearEmergencyStop,
      warn,
    };
    this.floor?.nextRound();
    this.floor ??= await RigFloor.open(rig, contest.stage(), choices);
    const { floor } = this;
    const releases = [
      onAbort(options.emergencyStop, () => floor.emergencyStop()),
      onAbort(options.signal, () => floor.stop()),
    ];
    let result: T;
    let report: RigReport;
    try {
      // A game meets a fault through its moves, so it may have ended on a forfeit without ever doing so.
      let failure: { readonly error: unknown } | undefined;
      floor.onFault((error) => {
        failure = { error };
      });
      result = await work(floor);
      if (failure) throw failure.error;
    } finally {
      for (const release of releases) release();
      report = await floor.endRound();
    }
    return [result, report];
  }

  /** Waits for `work`, with a twin's time passing as a real rig's would. */
  meanwhile<T>(work: Promise<T>): Promise<T> {
    return this.floor ? passRealTime(this.floor.devices, work) : work;
  }

  async close(): Promise<void> {
    await this.floor?.close();
  }
}
