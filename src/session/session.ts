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
import type { Layout } from './build-twin.js';
import { showOnCamera } from './camera.js';
import { type Connections, type ConnectOptions, connectRobots } from './connect.js';
import { isLatched, latch, unlatch } from './host-latch.js';
import { Timekeeper } from './time.js';

/** A twin is left to roll to rest, since a contact after the last command counts too. */
const COASTING: Seconds = 1;
/** Between commands. */
export const LONGEST_PERIOD: Seconds = 0.025;

export type { Layout };

export interface SessionOptions extends ConnectOptions {
  /** Fixes a twin's flaws and noise. The default is 1. */
  readonly seed?: number;
  /** Clears a latched emergency stop. Set it only on a person's word. */
  readonly clearEmergencyStop?: boolean;
  /** Stops the robots at once. */
  readonly signal?: AbortSignal;
  /** Latches every robot's emergency stop. */
  readonly emergencyStop?: AbortSignal;
  /** Is told how long the robots were connected, and how many contacts twins made. */
  readonly meter?: (seconds: Seconds, contacts?: number) => void;
}

/**
 * A rig, connected: the one place that opens, arms, stops and closes robots, and that knows a twin from a real
 * one. Games, controllers, calibration, wiring and manual driving all get their robots here.
 */
export class RigSession {
  readonly clock: Clock;
  readonly time: Timekeeper;
  /** Both in the layout's order. */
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
  private readonly listening = new Subscription();

  static async open(rig: Rig, layout: Layout, options: SessionOptions = {}): Promise<RigSession> {
    const real = layout.placed.flatMap(({ entry }) => (entry.twin ? [] : entry.id));
    const connections = await connectRobots(rig, layout, options.seed ?? 1, options).catch(
      (error: unknown) => {
        // A stop that was pressed while a port would not open still binds the next run.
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
        // Every robot is told to stop before a disk is waited for.
        observeOn(asapScheduler),
      );
      this.listening.add(latched$.subscribe(() => latch(id, this.warn)));
    }
    this.listening.add(onAbort(options.signal, () => this.halt()));
    const { clock, twin, entries } = this;
    const openedAt = clock.now();
    this.listening.add(() =>
      options.meter?.(
        clock.now() - openedAt,
        twin && sum(entries.map((_, index) => twin.truth(index).contacts)),
      ),
    );
  }

  get isClosed(): boolean {
    return this.listening.closed;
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
      // Twins are set down on their marks, as a person would. Nobody knows where a real robot is until it is said.
      isStartKnown: twin !== undefined || this.layout.placed[index].stated === true,
    }));
    this.bridge = new Bridge(robots, { ...context, clock: this.clock });
    for (const [index, controller] of this.bridge.controllers.entries()) {
      if (controller.model.calibrated) this.listening.add(warnOfDrift(controller, this.warn));
      if (!this.layout.placed[index].stated)
        this.listening.add(ambiguityWarning(controller).subscribe(this.warn));
      this.listening.add(mistakeWarning(controller).subscribe(this.warn));
    }
    if (this.camera)
      this.listening.add(showOnCamera(this.camera, this.bridge, this.rig, context.map, this.clock));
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
    if (this.twin) await this.time.until(sleep(this.clock, COASTING), () => 0);
    if (!(await this.time.until(confirmStopped(this.robots, this.clock), () => 0)))
      this.warn('A robot did not confirm the stop. Check that it is standing still.');
  }

  /** Lets go of the robots. Their drivers send one last stop, which nobody waits for. */
  async disconnect(): Promise<void> {
    this.bridge?.close();
    await this.connections.close();
    this.listening.unsubscribe();
  }

  /** Brings boards and host into step: an emergency stop that either holds binds both, until a person clears it. */
  private async restoreLatches(): Promise<void> {
    const { clearEmergencyStop, emergencyStop } = this.options;
    // A stop that is pressed from now on outranks the word to clear, so it is obeyed again once that is done.
    const release = onAbort(emergencyStop, () => this.emergencyStop());
    if (clearEmergencyStop) await this.time.until(clearLatches(this.robots, this.clock));
    release();
    for (const { id, robot } of this.realRobots()) {
      if (clearEmergencyStop && !['emergency', 'offline'].includes(statusOf(robot).phase)) unlatch(id);
      else if (isLatched(id)) robot.emergencyStop();
    }
    this.listening.add(onAbort(emergencyStop, () => this.emergencyStop()));
  }

  private realRobots(): { id: string; robot: Robot }[] {
    return this.entries.flatMap(({ id, twin }, index) => (twin ? [] : { id, robot: this.robots[index] }));
  }
}
