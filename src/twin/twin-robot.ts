import { type OperatorFunction, Subject, Subscription } from 'rxjs';
import type { RobotModel } from '../config/model.js';
import type { Marker } from '../config/sensors.js';
import { type Clock, every } from '../core/clock.js';
import type { Point, Pose } from '../core/geometry.js';
import { advance, scaleMotion } from '../core/kinematics.js';
import type { Link } from '../core/link.js';
import { Random } from '../core/random.js';
import type { Metres, Seconds } from '../core/units.js';
import type { Board } from './board.js';
import { Body } from './body.js';
import type { InjectedFaults } from './injected-faults.js';
import { delayLine, type Latency, Radio } from './latency.js';
import { Lidar, type LidarRate } from './lidar.js';
import { RangeFinder } from './range-sensor.js';
import { withPlacementError } from './setup-errors.js';
import type { TrueParameters } from './true-parameters.js';
import type { World } from './world.js';

/** The physics step, on the board's own clock. */
const STEP: Seconds = 0.005;
/** Gaps to walls and other robots are measured up to this distance. */
export const GAP_REACH: Metres = 0.05;

export interface TwinRobotSpec {
  readonly nominal: RobotModel;
  readonly trueParameters: TrueParameters;
  readonly start: Pose;
  /** Whether it is put only near `start`, as a person would put it. */
  readonly hasPlacementError: boolean;
  readonly board: Board;
  /** The device ends of its links. */
  readonly link: Link;
  readonly lidarLink?: Link;
  readonly lidarRate?: LidarRate;
}

/** A body, its board and its sensors, wired to the far ends of their links. */
export class TwinRobot {
  readonly body: Body;
  readonly board: Board;
  readonly marker?: Marker;
  private readonly range: (sensor: number) => Metres;
  private readonly lidar?: Lidar;
  readonly faults: InjectedFaults;
  /** The bytes at the board's own pins. */
  readonly boardInput$ = new Subject<Uint8Array>();
  readonly boardOutput$ = new Subject<Uint8Array>();
  private readonly lidarOutput$ = new Subject<Uint8Array>();
  private readonly wiring = new Subscription();
  private readonly poweredAt: Seconds;
  /** `STEP` in true time, which differs because the board's clock is off. */
  private readonly period: Seconds;
  private steps = 0;

  constructor(
    { nominal, trueParameters, start, hasPlacementError, board, link, lidarLink, lidarRate }: TwinRobotSpec,
    readonly world: World,
    readonly clock: Clock,
    seed: number,
  ) {
    const noise = (purpose: string): Random => new Random(seed, `${nominal.id}/${purpose}`);
    this.board = board;
    this.body = new Body(nominal, trueParameters, start, noise('slip'));
    this.faults = this.body.faults;
    const gapAt = (place: Point): Metres => world.gapAt(this.body, place, GAP_REACH);
    world.setDown(
      this.body,
      hasPlacementError ? withPlacementError(start, gapAt, noise('placement')) : start,
    );
    this.marker = nominal.marker;
    const finders = (nominal.rangeSensors ?? []).map(
      (sensor, index) => new RangeFinder(world, this.body, sensor, noise(`range sensor ${index}`)),
    );
    this.range = (sensor) => finders[sensor]?.read() ?? 0;

    const radio = new Radio(clock.now(), noise('radio'));
    const delayed = (latency: Latency, purpose: string): OperatorFunction<Uint8Array, Uint8Array> =>
      delayLine(clock, latency, noise(purpose), radio);
    const toBoard$ = link.bytes$.pipe(delayed(trueParameters.link, 'delay to board'));
    const toHost$ = this.boardOutput$.pipe(delayed(trueParameters.link, 'delay to host'));
    this.wiring.add(toBoard$.subscribe(this.boardInput$));
    this.wiring.add(this.boardInput$.subscribe((bytes) => board.receive(bytes)));
    this.wiring.add(toHost$.subscribe((bytes) => link.send(bytes)));

    if (nominal.lidar && lidarLink) {
      this.lidar = new Lidar(
        world,
        this.body,
        trueParameters.lidarMount ?? nominal.lidar.mount,
        trueParameters.lidar,
        noise('lidar'),
        lidarRate,
      );
      const scans$ = this.lidarOutput$.pipe(delayed(trueParameters.lidarLink, 'lidar delay'));
      this.wiring.add(scans$.subscribe((bytes) => lidarLink.send(bytes)));
    }

    this.poweredAt = clock.now();
    this.period = STEP / trueParameters.clockRate;
    this.wiring.add(every(clock, this.period).subscribe((now) => this.catchUp(now - this.poweredAt)));
  }

  /** The pose at this instant, extrapolated from the last step. */
  get pose(): Pose {
    const sinceStep = this.clock.now() - this.poweredAt - this.steps * this.period;
    return advance(this.body.pose, scaleMotion(this.body.velocity, sinceStep));
  }

  /** Runs every step that is due. On the wall clock timer ticks get missed, and physics must not skip them. */
  private catchUp(age: Seconds): void {
    while (this.steps < Math.floor(age / this.period + 1e-6)) this.step(++this.steps * this.period);
  }

  /** Simulates the step that ends at `age`. */
  private step(age: Seconds): void {
    const { world, body, period } = this;
    world.move(body, body.drive(this.board, !world.isOnFloor(body), period), period);
    const { ticks, battery } = this.body.sensed();
    const inputs = { ticks, battery, range: this.range, emergencyStop: this.faults.stopPressed };
    const output = this.board.run(STEP, inputs);
    if (output) this.boardOutput$.next(output);
    const sweep = this.lidar?.sweepUntil(age);
    if (sweep?.length && !this.faults.lidarSilent) this.lidarOutput$.next(sweep);
  }

  powerOff(): void {
    this.wiring.unsubscribe();
  }
}
