import {
  catchError,
  combineLatest,
  concat,
  defer,
  distinctUntilChanged,
  EMPTY,
  filter,
  finalize,
  firstValueFrom,
  from,
  lastValueFrom,
  map,
  merge,
  type Observable,
  type ObservableInput,
  Subject,
  startWith,
  takeUntil,
  tap,
} from 'rxjs';
import type { Bridge } from '../bridge/bridge.js';
import { type DriveCommand, holdUntilTimeout, toTwist } from '../bridge/commands.js';
import { statusOf } from '../bridge/handshakes.js';
import { followPoses } from '../bridge/pose-stream.js';
import type { RobotController } from '../bridge/robot-controller.js';
import { type Scan, toScans } from '../bridge/scans.js';
import { describeStop } from '../bridge/stop-reason.js';
import { outerWheel } from '../control/tracking/limits.js';
import { after, nowAndEvery } from '../core/clock.js';
import { InputError, Interrupted } from '../core/errors.js';
import { type Pose, relative, type TimedPose } from '../core/geometry.js';
import { AT_REST, type Twist } from '../core/kinematics.js';
import type { RobotPhase } from '../core/robot.js';
import { isDriven } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import type { RigSession } from './session.js';

/** Speeds are averaged over this long, since one report's counts are too few. */
const SPEED_WINDOW: Seconds = 0.06;
/** A robot that has not finished braking by then has its motors cut, inside the 250 ms bound on stopping. */
const BRAKING_TIME: Seconds = 0.2;
const AT_REST_TEST = { window: 0.15, speed: 0.001, timeout: 3 };

export interface OdometryReading extends TimedPose, Twist {}

export interface Status {
  readonly phase: RobotPhase;
  /** Why this robot may not move, which may be another's fault, and the fix. */
  readonly problem?: string;
}

/** One robot of an open rig. Units are seconds, metres and radians. Its streams complete when the rig is closed. */
export class RobotHandle {
  readonly id: string;
  /** From the wheels alone, starting at 0, 0, 0. It drifts, and never jumps. */
  readonly odometry$: Observable<OdometryReading>;
  /** On the map, if there is one; else the tracker's; else by odometry from the robot's start. */
  readonly pose$: Observable<TimedPose>;
  /** One for each turn of the lidar, or ten a second. */
  readonly scan$: Observable<Scan>;
  /** The present status, and then each change. */
  readonly status$: Observable<Status>;
  private readonly replaced$ = new Subject<void>();

  constructor(
    private readonly session: RigSession,
    private readonly bridge: Bridge,
    private readonly controller: RobotController,
    private readonly closed$: Observable<void>,
  ) {
    const { robot, model, estimator, estimate$ } = controller;
    this.id = model.id;
    this.odometry$ = this.live(
      estimate$.pipe(
        map(({ wheels: { time }, odometry }) => ({ time, ...odometry, ...this.velocityOver(SPEED_WINDOW) })),
      ),
    );
    this.pose$ = this.live(estimate$.pipe(map(({ wheels: { time }, pose }) => ({ time, ...pose }))));
    this.scan$ = this.live(robot.samples$.pipe(toScans(model, estimator.odometry)));
    const held$ = bridge.stopReason$.pipe(
      map((reason) => reason && describeStop(reason)),
      catchError((error: Error) => [error.message]),
      startWith(undefined),
    );
    this.status$ = this.live(
      combineLatest([held$, robot.status$]).pipe(
        map(([held, { phase, problem = held }]) => ({ phase, ...(problem && { problem }) })),
        distinctUntilChanged((a, b) => a.phase === b.phase && a.problem === b.problem),
      ),
    );
  }

  /**
   * Obeys each command for about 0.2 s, within the rig's limits and clear of things. It resolves once the stream
   * has ended and the robot is at rest, or when another `drive` or `follow` takes over. It rejects, with the robot
   * stopped, if the stream or the rig fails.
   */
  drive(command$: ObservableInput<DriveCommand>): Promise<void> {
    return this.obey(() => {
      // The bridge resubscribes to its source after a fault. Going through a Subject keeps that from restarting the
      // user's stream.
      const twist$ = new Subject<Twist>();
      this.controller.source$.next(twist$.pipe(holdUntilTimeout(this.bridge.context)));
      return from(command$).pipe(
        toTwist(this.session.rig),
        tap((twist) => twist$.next(twist)),
      );
    });
  }

  /** Mirrors poses in the frame of `pose$`. It settles as `drive` does, with the robot on the last pose. */
  follow(pose$: ObservableInput<Pose>): Promise<void> {
    return this.obey(() => followPoses(this.bridge, this.controller, from(pose$), this.session.rig.scale));
  }

  private async obey(begin: () => Observable<unknown>): Promise<void> {
    const { bridge, controller, session } = this;
    bridge.throwIfFailed();
    if (session.isClosed)
      throw new InputError(`Robot "${this.id}" cannot move: its rig is closed. Open it again.`);
    // Resolving at once would turn a controller's `while` loop into a busy loop, in which the rig could never close.
    if (!bridge.isRunning) throw new Interrupted(`Robot "${this.id}" cannot move: its rig has been stopped.`);
    this.replaced$.next();
    controller.source$.next(EMPTY);
    const cut = (): void => {
      controller.source$.next(EMPTY);
      controller.robot.stop();
    };
    const failing$ = (error: unknown): Observable<never> => {
      cut();
      return defer(() => this.cameToRest().then(() => Promise.reject(error)));
    };
    const task$ = concat(
      defer(begin).pipe(catchError(failing$)),
      this.braking(cut),
      defer(() => this.cameToRest()),
    ).pipe(takeUntil(merge(this.replaced$, bridge.stopped$)));
    await session.time.until(bridge.whileRunning(() => lastValueFrom(task$, { defaultValue: undefined })));
  }

  private braking(cut: () => void): Observable<unknown> {
    const { clock, period } = this.bridge.context;
    const { source$, estimate$ } = this.controller;
    return defer(() => {
      source$.next(nowAndEvery(clock, period).pipe(map(() => AT_REST)));
      let driven = true;
      return estimate$.pipe(
        tap((estimate) => (driven = isDriven(estimate.wheels))),
        takeUntil(after(clock, BRAKING_TIME)),
        tap({ complete: () => (driven ? cut() : source$.next(EMPTY)) }),
      );
    });
  }

  /** Resolves once the robot is at rest and armed again, so that the next command is not lost, or after a timeout. */
  private cameToRest(): Promise<unknown> {
    const { robot, model, estimate$ } = this.controller;
    const { window, speed, timeout } = AT_REST_TEST;
    const resting$ = estimate$.pipe(
      filter((estimate) => !isDriven(estimate.wheels) && statusOf(robot).phase === 'armed'),
      filter(() => outerWheel(this.velocityOver(window), model.track) < speed),
    );
    return firstValueFrom(merge(resting$, after(this.session.clock, timeout)));
  }

  private velocityOver(window: Seconds): Twist {
    const { odometry } = this.controller.estimator;
    const before = odometry.at(odometry.latest.time - window);
    const { x, heading } = relative(before.pose, odometry.latest.pose);
    const elapsed = odometry.latest.time - before.time;
    return elapsed > 0 ? { forward: x / elapsed, turn: heading / elapsed } : AT_REST;
  }

  /** Ends a stream when the rig closes, and keeps a twin's clock running while it has subscribers. */
  private live<T>(stream$: Observable<T>): Observable<T> {
    return defer(() => stream$.pipe(takeUntil(this.closed$), finalize(this.session.time.hold())));
  }
}
