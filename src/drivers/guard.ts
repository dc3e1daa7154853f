import { BehaviorSubject } from 'rxjs';
import { HardwareError, InputError } from '../core/errors.js';
import type { Seconds } from '../core/units.js';
import { describeThrow } from '../plugins/plugin.js';

const CONNECT_TIMEOUT: Seconds = 10;

/** Turns what a driver or a sensor throws into a fault. A crash would leave the motors running. */
export class Guard {
  /** The first failure, as a message for the user. */
  readonly problem$ = new BehaviorSubject<string | undefined>(undefined);

  /** `subject` names the plug-in in messages, such as `the driver "kit"`. */
  constructor(private readonly subject: string) {}

  readonly fail = (error: unknown): void => {
    if (this.problem$.value === undefined) this.problem$.next(this.describe(error));
  };

  run<T>(work: () => T): T | undefined {
    try {
      const result = work();
      if (result instanceof Promise) result.catch(this.fail);
      return result;
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  /** Runs a plug-in's `connect` with a timeout. A failure rejects, since the run has not begun. */
  async start<T>(connect: () => T | Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    const timedOut = new Promise<never>((_, reject) => {
      timer = setTimeout(reject, 1000 * CONNECT_TIMEOUT, `it did not connect within ${CONNECT_TIMEOUT} s`);
    });
    try {
      return await Promise.race([connect(), timedOut]);
    } catch (error) {
      throw error instanceof InputError
        ? error
        : new HardwareError(`Nothing was armed, since ${this.describe(error)}`);
    } finally {
      clearTimeout(timer);
    }
  }

  private describe(error: unknown): string {
    return `${this.subject} failed: ${describeThrow(error)}. Fix that, and run again.`;
  }
}
