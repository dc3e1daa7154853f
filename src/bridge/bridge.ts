import {
  BehaviorSubject,
  combineLatest,
  defaultIfEmpty,
  filter,
  firstValueFrom,
  type Observable,
  type Subscription,
  takeLast,
  takeUntil,
} from 'rxjs';
import type { Pace } from '../control/follower.js';
import { raysOf } from '../control/sighting.js';
import { Surfaces } from '../control/surfaces.js';
import type { Clock } from '../core/clock.js';
import type { BySeat, Floor, Sensed } from '../core/game.js';
import { type Pose, scalePose } from '../core/geometry.js';
import { type Arc, AT_REST, bySide } from '../core/kinematics.js';
import type { Metres, Seconds } from '../core/units.js';
import type { Walls } from '../core/walls.js';
import { type Course, Pilot, type PilotedRobot } from './pilot.js';
import { pipeline } from './pipeline.js';
import type { Trouble } from './trouble.js';

const LONGEST_PERIOD: Seconds = 0.025;
/** The farthest that a lidar point may lie from its wall and still pull the pose there. */
const MATCH_REACH: Metres = 0.08;

export interface BridgeOptions {
  readonly robots: BySeat<PilotedRobot>;
  /** In metres. */
  readonly walls: Walls;
  /** One game unit. */
  readonly scale: Metres;
  readonly tick: Seconds;
  readonly pace: Pace;
  readonly clock: Clock;
}

/** Robots as a game's floor. Game units end here: everything behind it is in metres. */
export class Bridge implements Floor {
  /** Why the robots are held, or undefined while they may move. It fails when the bridge does. */
  readonly trouble$: Observable<Trouble | undefined>;
  private readonly course: Course;
  private readonly seats: BySeat<Pilot>;
  private readonly scale: Metres;
  private readonly running: Subscription;
  private failure: { readonly error: unknown } | undefined;

  constructor({ robots, walls, scale, tick, pace, clock }: BridgeOptions) {
    const pilots: Pilot[] = [];
    const period = tick / Math.ceil(tick / LONGEST_PERIOD - 1e-9);
    this.course = { clock, walls, surfaces: new Surfaces(walls, MATCH_REACH), pace, tick, period, pilots };
    this.scale = scale;
    this.seats = robots.map((robot) => robot && new Pilot(robot, this.course));
    pilots.push(...this.seats.filter((pilot) => pilot !== undefined));

    const trouble$ = new BehaviorSubject<Trouble | undefined>(undefined);
    this.trouble$ = trouble$;
    this.running = pipeline(this.course).subscribe({
      next: (trouble) => trouble$.next(trouble),
      error: (error: unknown) => {
        this.failure = { error };
        trouble$.error(error);
      },
    });
    this.running.add(() => {
      trouble$.complete();
      for (const pilot of pilots) pilot.release();
    });
  }

  /** How many robots have a move under way. */
  get moving(): number {
    return this.course.pilots.reduce((count, pilot) => count + Number(pilot.busy), 0);
  }

  /** Resolves when every robot is alive, on the map and armed, or the bridge has been stopped. */
  async ready(): Promise<void> {
    const statuses$ = combineLatest(this.course.pilots.map((pilot) => pilot.robot.status$));
    await firstValueFrom(
      combineLatest([this.trouble$, statuses$]).pipe(
        filter(([trouble, statuses]) => !trouble && statuses.every((status) => status.phase === 'armed')),
        takeUntil(this.trouble$.pipe(takeLast(1), defaultIfEmpty(undefined))),
      ),
      { defaultValue: undefined },
    );
  }

  async move(seat: number, motion: Arc): Promise<void> {
    const pilot = this.seats[seat];
    const sane = Number.isFinite(motion.forward) && Number.isFinite(motion.turn);
    const metric = sane ? { forward: motion.forward * this.scale, turn: motion.turn } : AT_REST;
    if (pilot && !this.running.closed) await new Promise<void>((answer) => pilot.begin(metric, answer));
    if (this.failure) throw this.failure.error;
  }

  poses(): BySeat<Pose> {
    return this.seats.map((pilot) => pilot && scalePose(pilot.pose(), 1 / this.scale));
  }

  /** Where a seat's moves so far should have taken its robot. */
  intendedPose(seat: number): Pose | undefined {
    const pilot = this.seats[seat];
    return pilot && scalePose(pilot.follower.reference, 1 / this.scale);
  }

  sense(seat: number): Sensed | undefined {
    const pilot = this.seats[seat];
    if (!pilot) return undefined;
    const { odometry, sighting } = pilot.localiser;
    const pose = pilot.pose();
    return {
      rays: (firstRay) => {
        const rays = raysOf(sighting, this.course.walls, pose, firstRay);
        for (let ray = 0; ray < rays.distances.length; ray++) rays.distances[ray] /= this.scale;
        return rays;
      },
      wheelTravel: bySide((side) => odometry.travel[side] / this.scale),
      poseAge: Math.max(0, this.course.clock.now() - odometry.latest.time),
      poseSource: `${pilot.model.ticksPerTurn ? 'odometry' : 'motor-model'}${pilot.model.lidar ? '+lidar' : ''}`,
    };
  }

  stop(): void {
    this.running.unsubscribe();
  }
}
