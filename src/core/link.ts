import type { Observable } from 'rxjs';

/** A two-way byte stream to one device. It knows nothing of what the bytes mean. */
export interface Link {
  /** How messages name it, such as a port's path or a topic. */
  readonly name: string;
  readonly bytes$: Observable<Uint8Array>;
  /** Whether the link is open, starting with its current state. A link reopens by itself. */
  readonly up$: Observable<boolean>;
  /** Why it is down, with the fix, where the link knows. */
  readonly problem?: string;
  /** Never queues: a link that is down or backed up drops the frame and returns false. */
  send(frame: Uint8Array): boolean;
  /** Sets the DTR line, where the link has one. Some lidars run their motor by it. */
  setDtr?(asserted: boolean): void;
  /** Changes a serial link's rate without reopening it. Resolves to whether the port took it. */
  setBaud?(baud: number): Promise<boolean>;
  /** Flushes what was sent, then closes permanently. */
  close(): Promise<void>;
}

/** The two ends of a link. Only a twin's link has its device end in this process. */
export interface Ends {
  readonly host: Link;
  readonly device?: Link;
}
