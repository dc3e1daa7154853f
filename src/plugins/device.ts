// The types that driver and pose sensor plug-ins share.

export type Options = Readonly<Record<string, unknown>>;

/** The link to a device. It reopens by itself, and a listener that throws stops the robots. */
export interface Port {
  /** For messages: a port's path, a topic. */
  readonly name: string;
  /** Never queues: a link that is down or congested drops the data and returns false. */
  send(data: string | Uint8Array): boolean;
  onBytes(listener: (bytes: Uint8Array) => void): void;
  /** Each line that is not empty, without its CR or LF. One of over 4096 characters is dropped. */
  onLine(listener: (line: string) => void): void;
  /**
   * The listener is called at once, and whenever the link drops or returns, since the device may have been
   * replaced.
   */
  onReset(listener: () => void): void;
  /** The likely cause and the fix, for a device that does not answer. */
  whyNoAnswer(firmware?: string, usualBaud?: number): string;
}

export interface DeviceContext<Own = Options> {
  readonly port: Port;
  /** The plug-in's defaults, with those that the rig file changes. */
  readonly options: Own;
  /** Stops the robots and ends the run, as a throw does. It is for a plug-in's own timers and sockets. */
  fail(error: unknown): void;
}
