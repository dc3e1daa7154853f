import { asapScheduler, distinctUntilChanged, filter, map, observeOn, Subscription } from 'rxjs';
import { Bridge } from '../bridge/bridge.js';
import { warnOfDrift } from '../bridge/drift-warning.js';
import { clearLatches, confirmStopped, statusOf } from '../bridge/handshakes.js';
import { ambiguityWarning, mistakeWarning } from '../bridge/start-warnings.js';
import type { ControlContext } from '../bridge/state-predictor.js';
import type { Rig, RigRobot } from '../config/rig.js';
import { type Clock, sleep } from '../core/clock.js';
import { onAbort } from '../core/on-abort.js';
import type { Robot } from '../core/robot.js';
import { sum } from '../core/statistics.js';
import type { Seconds } from '../core/units.js';
import { showOnCamera } from './camera.js';
import { type Connections, type ConnectOptions, connectRobots } from './connect.js';
import { isLatched, latch, unlatch } from './host-latch.js';
import type { Layout } from './layout.js';
import { Timekeeper } from './time.js';

/** How long a twin coasts after a stop, since a contact after the last command counts too. */
const COAST_TIME: Seconds = 1;
/** The longest control period, which is the time between commands to a robot. */
export const MAX_CONTROL_PERIOD: Seconds = 0.025;

export interface SessionOptions extends ConnectOptions {
  /** Fixes a twin's flaws and noise. The default is 1. */
  readonly seed?: number;
  /** Clears a latched emergency stop. Set it only when a person has asked for that. */
  readonly clearEmergencyStop?: boolean;
  /** Stops the robots at once. */
  readonly signal?: AbortSignal;
  /** Latches every robot's emergency stop. */
  readonly emergencyStop?: AbortSignal;
  /** Called on disconnection, with how long the robots were connected and how many contacts twins made. */
  readonly meter?: (seconds: Seconds, contacts?: number) => void;
}

/**
 * A connected rig. This is the one place that opens, arms, stops and closes robots, and that knows a twin from a real
 * robot. Games, controllers, calibration, wiring and manual driving all get their robots here.
 */
export class RigSession {
  readonly clock: Clock;
  readonly time: Timekeeper;
  /** `entries` and `robots` are both in the layout's order. */
  readonly entries: readonly RigRobot[];
  readonly robots: readonly Robot[];
  readonly links: Connections['links'];
  readonly faultyLinks: Connections['faultyLinks'];
  readonly activity$: Connections['activity$'];
  readonly twin: Connections['twin'];
  readonly tracker: Connections['tracker'];
  readonly camera: Connections['camera'];
  /** Set by `control`. */
  bridge: Bridge | undefined;
  readonly warn: (message: string) => void;
  private readonly teardown = new Subscription();

  static async open(rig: Rig, layout: Layout, options: SessionOptions = {}): Promise<RigSession> {
    const real = layout.placed.flatMap(({ entry }) => (entry.twin ? [] : entry.id));
    const connections = await connectRobots(rig, layout, options.seed ?? 1, options).catch(
      (error: unknown) => {
        // An emergency stop that was pressed while a port failed to open must still hold for the next run.
        if (options.emergencyStop?.aborted) for (const id of real) latch(id, options.warn ?? console.error);
        throw error;
      },
    );
    const session = new RigSession(rig, layout, connections, options);
    try {
      await session.restoreLatches();
    } catch (error) {
      await session.disconnect();
      throw error;
    }
    return session;
  }

  private constructor(
    readonly rig: Rig,
    readonly layout: Layout,
    private readonly connections: Connections,
    readonly options: SessionOptions,
  ) {
    ({ clock: this.clock, entries: this.entries, robots: this.robots, twin: this.twin } = connections);
    ({ links: this.links, faultyLinks: this.faultyLinks, activity$: this.activity$ } = connections);
    ({ tracker: this.tracker, camera: this.camera } = connections);
    this.time = new Timekeeper(this.clock);
    this.warn = options.warn ?? (() => undefined);
    for (const { id, robot } of this.realRobots()) {
      const latched$ = robot.status$.pipe(
        map(({ phase }) => phase === 'emergency'),
        distinctUntilChanged(),
        filter(Boolean),
        // Deferred, so that every robot is told to stop before the latch file is written.
        observeOn(asapScheduler),
      );
      this.teardown.add(latched$.subscribe(() => latch(id, this.warn)));
    }
    this.teardown.add(onAbort(options.signal, () => this.halt()));
    const { clock, twin, entries } = this;
    const openedAt = clock.now();
    this.teardown.add(() =>
      options.meter?.(
        clock.now() - openedAt,
        twin && sum(entries.map((_, index) => twin.truth(index).contacts)),
      ),
    );
  }

  get isClosed(): boolean {
    return this.teardown.closed;
  }

  /** Puts the robots under closed-loop control, at their starts. They stay disarmed until `arm`. */
  control(
    context: Omit<ControlContext, 'clock'>,
    starts = this.layout.placed.map(({ start }) => start),
  ): Bridge {
    const robots = this.entries.map(({ model, twin }, index) => ({
      robot: this.robots[index],
      model,
      start: starts[index],
      // A twin is placed at its start. A real robot's start is known only if the user gave it.
      isStartKnown: twin !== undefined || this.layout.placed[index].stated === true,
    }));
    this.bridge = new Bridge(robots, { ...context, clock: this.clock });
    for (const [index, controller] of this.bridge.controllers.entries()) {
      if (controller.model.calibrated) this.teardown.add(warnOfDrift(controller, this.warn));
      if (!this.layout.placed[index].stated)
        this.teardown.add(ambiguityWarning(controller).subscribe(this.warn));
      this.teardown.add(mistakeWarning(controller).subscribe(this.warn));
    }
    if (this.camera)
      this.teardown.add(showOnCamera(this.camera, this.bridge, this.rig, context.map, this.clock));
    return this.bridge;
  }

  arm(): void {
    this.bridge?.start();
    if (this.options.signal?.aborted) this.halt();
  }

  /** Cuts the motors now. */
  halt(): void {
    if (this.bridge) this.bridge.stop();
    else for (const robot of this.robots) robot.stop();
  }

  /** Latches every robot until a person clears it. */
  emergencyStop(): void {
    for (const robot of this.robots) robot.emergencyStop();
  }

  /** Cuts the motors, and waits for the robots to confirm it. They stay connected. */
  async stop(): Promise<void> {
    this.halt();
    if (this.twin) await this.time.until(sleep(this.clock, COAST_TIME), () => 0);
    if (!(await this.time.until(confirmStopped(this.robots, this.clock), () => 0)))
      this.warn('A robot did not confirm the stop. Check that it is standing still.');
  }

  /** Closes the drivers and the links. Each driver sends one last stop, without waiting for confirmation. */
  async disconnect(): Promise<void> {
    this.bridge?.close();
    await this.connections.close();
    this.teardown.unsubscribe();
  }

  /**
   * Synchronises the emergency-stop latches: if either the board or the host holds one, both do, until a person clears
   * it.
   */
  private async restoreLatches(): Promise<void> {
    const { clearEmergencyStop, emergencyStop } = this.options;
    // A new emergency stop overrides the request to clear, so it is applied again after the clearing.
    const release = onAbort(emergencyStop, () => this.emergencyStop());
    if (clearEmergencyStop) await this.time.until(clearLatches(this.robots, this.clock));
    release();
    for (const { id, robot } of this.realRobots()) {
      if (clearEmergencyStop && !['emergency', 'offline'].includes(statusOf(robot).phase)) unlatch(id);
      else if (isLatched(id)) robot.emergencyStop();
    }
    this.teardown.add(onAbort(emergencyStop, () => this.emergencyStop()));
  }

  private realRobots(): { id: string; robot: Robot }[] {
    return this.entries.flatMap(({ id, twin }, index) => (twin ? [] : { id, robot: this.robots[index] }));
  }
}
