import { type Clock, sleep } from '../../core/clock.js';
import { ORIGIN, type Point, type Pose, relative, unwrapAngle } from '../../core/geometry.js';
import type { PoseSample, Robot } from '../../core/robot.js';
import { mean } from '../../core/statistics.js';
import type { Seconds } from '../../core/units.js';
import { SetupError } from '../errors.js';
import { gather } from './gather.js';
import type { ReferenceSensor } from './trial.js';

const AVERAGING_TIME: Seconds = 0.4;
const MIN_FRAMES = 2;

/** Averages an overhead tracker's frames of the standing robot. */
export class TrackerReference implements ReferenceSensor {
  readonly name = 'tracker';
  noise = { position: 0.001, heading: 0.01, aim: 0.01 };
  private last = ORIGIN;

  constructor(
    private readonly robot: Robot,
    private readonly clock: Clock,
    private readonly obstaclesRound: (place: Point) => readonly Point[],
    /** By how much its pictures may be older than they are dated. */
    private readonly lateness: Seconds,
  ) {}

  async begin(): Promise<readonly Point[]> {
    this.last = await this.standingPose(3 * AVERAGING_TIME);
    return this.obstaclesRound(this.last).map((point) => relative(this.last, { ...point, heading: 0 }));
  }

  async measure(expected: Pose): Promise<Pose> {
    const pose = await this.standingPose(AVERAGING_TIME);
    const moved = relative(this.last, pose);
    this.last = pose;
    return { ...moved, heading: unwrapAngle(moved.heading, expected.heading) };
  }

  private async standingPose(duration: Seconds): Promise<Pose> {
    if (this.lateness > 0) await sleep(this.clock, this.lateness);
    const from = this.clock.now();
    const frames: PoseSample[] = [];
    const watching = this.robot.samples$.subscribe((sample) => {
      if (sample.kind === 'pose' && sample.time >= from) frames.push(sample);
    });
    await gather(this.clock, duration, () => frames);
    watching.unsubscribe();
    if (frames.length < MIN_FRAMES)
      throw new SetupError(
        'The tracker does not see its marker. Keep the free floor in view, or give a smaller --floor.',
      );
    const [{ pose: first, noise }] = frames;
    // A move is the difference of two averages, so their variances add.
    const share = Math.sqrt(2 / frames.length);
    const heading = share * noise.heading;
    this.noise = { position: share * noise.position, heading, aim: heading };
    const average = (of: (pose: Pose) => number): number => mean(frames.map(({ pose }) => of(pose)));
    return {
      x: average(({ x }) => x),
      y: average(({ y }) => y),
      heading: average(({ heading }) => unwrapAngle(heading, first.heading)),
    };
  }
}
