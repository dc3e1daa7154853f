import { Subscription } from 'rxjs';
import { every } from '../core/clock.js';
import type { Wheels } from '../core/kinematics.js';
import type { Duty, Seconds } from '../core/units.js';
import type { Report } from '../match/options.js';
import type { Observer } from '../match/round/observer.js';
import type { Entry, Kind, LogSink, Recording, Run } from '../record/format.js';
import type { RigSession } from '../session/session.js';

const SAMPLE_PERIOD: Seconds = 0.005;
/** The only entries that the matchers read. */
const KEPT_KINDS: readonly Kind[] = ['turn', 'reached', 'pose', 'wheels', 'command', 'end'];

/** The duties that a twin's motors really got, from -1 to 1. */
export interface PwmSample extends Wheels<Duty> {
  readonly time: Seconds;
}

export interface Contact {
  readonly robot: string;
  readonly time: Seconds;
  /** In game units. */
  readonly x: number;
  readonly y: number;
}

/** A finished run on a mock rig. Times are in seconds on its virtual clock. */
export interface MockRun {
  /** A game's result. Absent if a fault ended the run. */
  readonly report?: Report;
  /** The message of the hardware fault that ended the run, if one did. */
  readonly fault?: string;
  readonly warnings: readonly string[];
  /** For each robot's id, a sample every 5 ms. */
  readonly pwm: Readonly<Record<string, readonly PwmSample[]>>;
  readonly contacts: readonly Contact[];
}

const recordings = new WeakMap<object, Recording>();

export function recordingOf(run: MockRun): Recording {
  const recording = recordings.get(run);
  if (recording) return recording;
  throw new TypeError(
    'This matcher takes what a mock rig\'s play, replay or run resolves to, or the close of a rig that it opened. Is an "await" missing?',
  );
}

/** Watches the twins' true motors and bodies through one run. */
export class Probe {
  readonly sinks = [new MemorySink()];
  private readonly pwm: Record<string, PwmSample[]> = {};
  private readonly contacts: Contact[] = [];
  private readonly warnings: string[] = [];

  constructor(private readonly listener?: (message: string) => void) {}

  readonly onWarning = (message: string): void => {
    this.warnings.push(message);
    this.listener?.(message);
  };

  readonly connected = ({ clock, entries, twin, rig }: RigSession): Subscription => {
    if (!twin) return Subscription.EMPTY;
    const began = clock.now();
    const counted = entries.map(() => 0);
    for (const { id } of entries) this.pwm[id] = [];
    return every(clock, SAMPLE_PERIOD).subscribe((now) => {
      const time = now - began;
      for (const [index, { id }] of entries.entries()) {
        const { body, board } = twin.robots[index];
        this.pwm[id].push({ time, ...board.duty });
        if (body.contacts > counted[index])
          this.contacts.push({ robot: id, time, x: body.pose.x / rig.scale, y: body.pose.y / rig.scale });
        counted[index] = body.contacts;
      }
    });
  };

  /** Attaches the probe to a game's session. */
  observer(): Observer {
    let probing = Subscription.EMPTY;
    return {
      start: (_setup, adapter) => {
        if (adapter) probing = this.connected(adapter.session);
      },
      stopped: () => probing.unsubscribe(),
    };
  }

  /** The fault that the run's recording ends with. */
  get fault(): string | undefined {
    return this.sinks[0].entries('end').at(0)?.fault;
  }

  /** The probe's observations, together with `ending`, in the form that the matchers take. */
  result<Ending extends object>(ending: Ending): MockRun & Ending {
    const run = { pwm: this.pwm, contacts: this.contacts, warnings: this.warnings, ...ending };
    recordings.set(run, this.sinks[0]);
    return run;
  }
}

class MemorySink implements LogSink, Recording {
  readonly name = 'the run on the mock rig';
  run!: Run;
  private readonly kept: Entry[] = [];

  begin(run: Run): void {
    this.run = run;
  }

  write(entry: Entry): void {
    if (KEPT_KINDS.includes(entry.kind)) this.kept.push(entry);
  }

  close(): void {}

  entries<K extends Kind>(...kinds: K[]): Entry<K>[] {
    return this.kept.filter((entry): entry is Entry<K> & Entry => kinds.some((kind) => kind === entry.kind));
  }
}
