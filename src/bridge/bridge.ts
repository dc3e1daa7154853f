import {
  BehaviorSubject,
  combineLatest,
  filter,
  firstValueFrom,
  ignoreElements,
  merge,
  type Observable,
  Subject,
  Subscription,
  takeUntil,
} from 'rxjs';
import type { RobotModel } from '../config/model.js';
import { Localiser } from '../control/estimation/localiser.js';
import { MaplessEstimator } from '../control/estimation/mapless.js';
import { arenaSurfaces } from '../control/estimation/surfaces.js';
import type { Mask } from '../control/estimation/sweep.js';
import type { Pose } from '../core/geometry.js';
import type { Robot } from '../core/robot.js';
import type { Walls } from '../core/walls.js';
import { RobotController } from './robot-controller.js';
import type { ControlContext } from './state-predictor.js';
import type { StopReason } from './stop-reason.js';
import { allArmed, supervise } from './supervisor.js';

export interface BridgedRobot {
  readonly robot: Robot;
  readonly model: RobotModel;
  readonly start: Pose;
  /** Whether `start` was stated. Only then is it a first guess for global localisation in a room. */
  readonly isStartKnown?: boolean;
}

/**
 * A rig's robots under closed-loop control. It estimates their poses from construction on, and drives them between
 * `start` and `stop`.
 */
export class Bridge {
  readonly controllers: readonly RobotController[];
  /** Why the robots are stopped, or undefined while they may move. It errors when the bridge fails. */
  stopReason$: Observable<StopReason | undefined> = new Subject();
  /** Emits when control ends, through `stop` or a failure. It completes on `close`. */
  readonly stopped$ = new Subject<void>();
  private readonly estimating$: Observable<never>;
  private readonly estimating: Subscription;
  private running = Subscription.EMPTY;
  private failure: { readonly error: unknown } | undefined;

  constructor(
    robots: readonly BridgedRobot[],
    readonly context: ControlContext,
  ) {
    const { map, landmarks = map } = context;
    const surfaces =
      landmarks && arenaSurfaces(landmarks, Math.max(...robots.map(({ model }) => model.radius)));
    this.controllers = robots.map(({ robot, model, start, isStartKnown }, index) => {
      const masks = (): Mask[] => this.controllers[index].predictor.neighbours.map((other) => other.mask());
      const search = context.landmarks && { firstGuess: isStartKnown ? start : undefined };
      const estimator = surfaces
        ? new Localiser(model, surfaces, start, masks, { search })
        : new MaplessEstimator(model, start);
      return new RobotController(robot, model, estimator, context);
    });
    // Only a map or a tracker puts robots in one frame. Without either, they see each other as obstacles.
    const inSharedFrame = this.controllers
      .filter(({ model }) => map || model.marker)
      .map((one) => one.predictor);
    for (const predictor of inSharedFrame)
      predictor.neighbours = inSharedFrame.filter((other) => other !== predictor);
    this.estimating$ = merge(...this.controllers.map(({ estimate$ }) => estimate$)).pipe(ignoreElements());
    // Estimation continues after a stop, because the robots coast for a moment.
    this.estimating = this.estimating$.subscribe({ error: (error: unknown) => (this.failure ??= { error }) });
  }

  get isRunning(): boolean {
    return !this.running.closed;
  }

  /** The walls that collision avoidance uses. */
  get walls(): Walls {
    return this.controllers[0].predictor.walls;
  }

  /** Replaces the walls that collision avoidance uses. `walls` must include the map's. */
  confineTo(walls: Walls): void {
    for (const { predictor } of this.controllers) predictor.walls = walls;
  }

  /** Arms the robots, for the first time or after a stop. */
  start(): void {
    this.stop();
    this.throwIfFailed();
    const reason$ = new BehaviorSubject<StopReason | undefined>(undefined);
    this.stopReason$ = reason$;
    this.running = merge(this.estimating$, supervise(this.controllers, this.context.clock)).subscribe({
      next: (reason) => reason$.next(reason),
      error: (error: unknown) => {
        this.failure = { error };
        reason$.error(error);
      },
    });
    this.running.add(() => {
      reason$.complete();
      this.stopped$.next();
    });
  }

  /** Resolves when every robot is alive, localised and armed, or the bridge has been stopped. */
  ready(): Promise<void> {
    const ready$ = combineLatest([this.stopReason$, allArmed(this.controllers)]).pipe(
      filter(([reason, armed]) => !reason && armed),
      takeUntil(this.stopped$),
    );
    return this.whileRunning(() => firstValueFrom(ready$, { defaultValue: undefined }));
  }

  /** Runs `work` unless the bridge has stopped, and rejects if a fault stopped it. `work` must end on `stopped$`. */
  async whileRunning(work: () => Promise<unknown> | undefined): Promise<void> {
    if (this.isRunning) await work();
    this.throwIfFailed();
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure.error;
  }

  stop(): void {
    this.running.unsubscribe();
  }

  close(): void {
    this.stop();
    this.estimating.unsubscribe();
    this.stopped$.complete();
    for (const controller of this.controllers) controller.close();
  }
}
