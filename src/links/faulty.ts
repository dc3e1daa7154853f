import {
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  map,
  type Observable,
  Subject,
  type Subscription,
} from 'rxjs';
import type { Cancel, Clock } from '../core/clock.js';
import type { Link } from '../core/link.js';
import type { Random } from '../core/random.js';
import type { Seconds } from '../core/units.js';

/** The delay between the two halves of a split frame. */
const SPLIT_GAP: Seconds = 0.002;
/** The most frames that are queued in one direction: about what a socket's buffers hold. */
const MAX_QUEUED = 5000;
/** How many sent frames are kept for `retain`: enough to include a drive command among the heartbeats. */
const FRAMES_RETAINED = 4;

export interface Impairment {
  readonly kind: 'drop' | 'corrupt' | 'split' | 'duplicate' | 'delay' | 'stall';
  /** The probability that a frame is affected. */
  readonly share: number;
  /** The added latency of a `delay`. */
  readonly by: Seconds;
}

/**
 * Wraps the host's end of a link, to inject faults between it and the device. Injecting a fault returns a function that
 * ends it.
 */
export class FaultyLink implements Link {
  readonly name: string;
  readonly bytes$: Observable<Uint8Array>;
  readonly up$: Observable<boolean>;
  readonly toDevice: Channel;
  readonly toHost: Channel;
  private readonly unplugCount$ = new BehaviorSubject(0);
  private readonly subscription: Subscription;
  private readonly lastSent: Uint8Array[] = [];

  constructor(
    readonly inner: Link,
    clock: Clock,
    random: Random,
  ) {
    const received$ = new Subject<Uint8Array>();
    this.name = inner.name;
    this.bytes$ = received$;
    this.up$ = combineLatest([inner.up$, this.unplugCount$]).pipe(
      map(([up, unplugCount]) => up && unplugCount === 0),
      distinctUntilChanged(),
    );
    this.toDevice = new Channel(clock, random, (bytes) => inner.send(bytes));
    this.toHost = new Channel(clock, random, (bytes) => received$.next(bytes));
    this.subscription = inner.bytes$.subscribe(
      (bytes) => this.unplugCount$.value === 0 && this.toHost.carry(bytes),
    );
  }

  get problem(): string | undefined {
    return this.inner.problem;
  }

  send(frame: Uint8Array): boolean {
    if (this.unplugCount$.value > 0) return false;
    if (this.lastSent.push(frame) > FRAMES_RETAINED) this.lastSent.shift();
    this.toDevice.carry(frame);
    return true;
  }

  setDtr(asserted: boolean): void {
    this.inner.setDtr?.(asserted);
  }

  unplug(): Cancel {
    this.toDevice.clear();
    this.toHost.clear();
    this.unplugCount$.next(this.unplugCount$.value + 1);
    return () => this.unplugCount$.next(this.unplugCount$.value - 1);
  }

  /** Simulates retained MQTT messages: saves the latest frames, and returns a function that delivers them again. */
  retain(): () => void {
    const frames = [...this.lastSent];
    return () => {
      for (const frame of frames) this.inner.send(frame);
    };
  }

  /** Leaves the inner link open, for its owner to close. */
  async close(): Promise<void> {
    this.subscription.unsubscribe();
    this.toDevice.clear();
    this.toHost.clear();
  }
}

/** One direction of a faulty link. It never reorders frames. */
class Channel {
  private readonly impairments = new Set<Impairment>();
  private readonly queue: { readonly due: Seconds; readonly bytes: Uint8Array }[] = [];
  private cancel: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly random: Random,
    private readonly deliver: (bytes: Uint8Array) => void,
  ) {}

  impair({ kind, share, by }: Impairment): Cancel {
    const impairment = { kind, share, by };
    this.impairments.add(impairment);
    return () => {
      this.impairments.delete(impairment);
      this.deliverDue();
    };
  }

  carry(sent: Uint8Array): void {
    const { random } = this;
    let pieces = [sent];
    let [due, gap] = [this.clock.now(), 0];
    for (const { kind, share, by } of this.impairments) {
      if (kind === 'delay') due += by;
      else if (kind === 'stall' || random.next() >= share) continue;
      else if (kind === 'drop') return;
      else if (kind === 'duplicate') pieces = [...pieces, ...pieces];
      else if (kind === 'corrupt') pieces = pieces.map((piece) => withFlippedBit(piece, random));
      else [pieces, gap] = [pieces.flatMap((piece) => cutInTwo(piece, random)), SPLIT_GAP];
    }
    if (this.queue.length < MAX_QUEUED)
      this.queue.push(...pieces.map((bytes, at) => ({ due: due + at * gap, bytes })));
    this.deliverDue();
  }

  clear(): void {
    this.cancel?.();
    this.queue.length = 0;
  }

  private deliverDue(): void {
    const { queue, clock } = this;
    if ([...this.impairments].some(({ kind }) => kind === 'stall')) return;
    while (queue.length > 0 && queue[0].due <= clock.now()) this.deliver(queue.splice(0, 1)[0].bytes);
    this.cancel?.();
    if (queue.length > 0) this.cancel = clock.at(queue[0].due, () => this.deliverDue());
  }
}

function withFlippedBit(bytes: Uint8Array, random: Random): Uint8Array {
  const damaged = Uint8Array.from(bytes);
  damaged[random.below(bytes.length)] ^= 1 << random.below(8);
  return damaged;
}

function cutInTwo(bytes: Uint8Array, random: Random): Uint8Array[] {
  const at = 1 + random.below(bytes.length - 1);
  return [bytes.subarray(0, at), bytes.subarray(at)].filter(({ length }) => length > 0);
}
