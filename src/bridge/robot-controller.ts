import {
  BehaviorSubject,
  combineLatest,
  concat,
  EMPTY,
  ignoreElements,
  map,
  type Observable,
  Subject,
  share,
  startWith,
  switchMap,
  takeUntil,
  tap,
} from 'rxjs';
import type { RobotModel } from '../config/model.js';
import type { SafeCommand } from '../control/avoidance/collision-monitor.js';
import type { Estimate, StateEstimator } from '../control/estimation/estimator.js';
import { WheelHealth } from '../control/wheel-health.js';
import { after, nowAndEvery } from '../core/clock.js';
import type { Pose } from '../core/geometry.js';
import { AT_REST, type Twist } from '../core/kinematics.js';
import type { Robot } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import { drive, estimateState } from './pipeline.js';
import { type ControlContext, StatePredictor } from './state-predictor.js';
import type { StopReason } from './stop-reason.js';

/** The console repeats a held key every 80 ms. */
const TELEOP_TIMEOUT: Seconds = 0.2;

/** One robot's pipeline, and the multiplexer that chooses which commands go into it. */
export class RobotController {
  readonly predictor: StatePredictor;
  readonly wheelHealth: WheelHealth;
  readonly estimate$: Observable<Estimate>;
  /** The current source of commands. It is subscribed to only while the robot may move. */
  readonly source$ = new BehaviorSubject<Observable<Twist>>(EMPTY);
  /** While true, the source is ignored, and only teleoperation moves the robot. */
  readonly paused$ = new BehaviorSubject(false);
  /** Teleoperation commands. They override the source for as long as they keep coming. */
  readonly teleop$ = new Subject<Twist>();
  /** Set while this robot is the reason why all are stopped. */
  readonly stopReason$ = new BehaviorSubject<StopReason | undefined>(undefined);
  /** Each command as it was sent. */
  readonly sent$ = new Subject<SafeCommand>();
  /** Emits when motion has been interrupted. A source must then drop whatever it had under way. */
  readonly reset$ = new Subject<void>();

  constructor(
    readonly robot: Robot,
    readonly model: RobotModel,
    readonly estimator: StateEstimator,
    readonly context: ControlContext,
  ) {
    const { pose, positionStdDev, localStdDev, obstacles } = estimator;
    this.predictor = new StatePredictor(model, { pose, positionStdDev, localStdDev, obstacles }, context);
    this.wheelHealth = new WheelHealth(model);
    this.estimate$ = robot.samples$.pipe(
      estimateState(estimator),
      tap((estimate) => this.predictor.onEstimate(estimate)),
      tap(({ wheels }) => this.wheelHealth.take(wheels)),
      share(),
    );
  }

  /** The best estimate of where the robot is at this moment. */
  pose(): Pose {
    return this.predictor.poseNow();
  }

  /** Drives the robot for as long as it is subscribed to. */
  run(): Observable<never> {
    const source$ = combineLatest([this.source$, this.paused$]).pipe(
      switchMap(([source, paused]) => (paused ? EMPTY : source)),
    );
    const twist$ = this.teleop$.pipe(
      startWith(undefined),
      switchMap((twist) => (twist ? concat(this.holdTeleop(twist), source$) : source$)),
    );
    return drive(this.robot, this.predictor, twist$).pipe(
      tap((command) => this.sent$.next(command)),
      ignoreElements(),
    );
  }

  reset(): void {
    this.predictor.onCommand(AT_REST);
    this.reset$.next();
  }

  close(): void {
    this.sent$.complete();
    this.reset$.complete();
  }

  private holdTeleop(twist: Twist): Observable<Twist> {
    const { clock, period } = this.context;
    return nowAndEvery(clock, period).pipe(
      map(() => twist),
      takeUntil(after(clock, TELEOP_TIMEOUT)),
      tap({ complete: () => this.reset() }),
    );
  }
}
