import { type Clock, sleep } from '../../core/clock.js';
import { ORIGIN, type Point, type Pose, relative, unwrapAngle } from '../../core/geometry.js';
import type { PoseSample, Robot } from '../../core/robot.js';
import { mean } from '../../core/statistics.js';
import type { Seconds } from '../../core/units.js';
import { SetupError } from '../errors.js';
import { awaitReadings } from './await-readings.js';
import type { ReferenceSensor } from './trial.js';

const AVERAGING_TIME: Seconds = 0.4;
const MIN_FRAMES = 2;

/** Averages an overhead tracker's frames of the standing robot. */
export class TrackerReference implements ReferenceSensor {
  readonly name = 'tracker';
  noise = { position: 0.001, heading: 0.01, aim: 0.01 };
  private lastPose = ORIGIN;

  constructor(
    private readonly robot: Robot,
    private readonly clock: Clock,
    private readonly obstaclesRound: (place: Point) => readonly Point[],
    /** How much older its pictures may be than their timestamps say. */
    private readonly timestampError: Seconds,
  ) {}

  async begin(): Promise<readonly Point[]> {
    this.lastPose = await this.averagedPose(3 * AVERAGING_TIME);
    return this.obstaclesRound(this.lastPose).map((point) =>
      relative(this.lastPose, { ...point, heading: 0 }),
    );
  }

  async measure(expected: Pose): Promise<Pose> {
    const pose = await this.averagedPose(AVERAGING_TIME);
    const moved = relative(this.lastPose, pose);
    this.lastPose = pose;
    return { ...moved, heading: unwrapAngle(moved.heading, expected.heading) };
  }

  private async averagedPose(duration: Seconds): Promise<Pose> {
    if (this.timestampError > 0) await sleep(this.clock, this.timestampError);
    const from = this.clock.now();
    const frames: PoseSample[] = [];
    const watching = this.robot.samples$.subscribe((sample) => {
      if (sample.kind === 'pose' && sample.time >= from) frames.push(sample);
    });
    await awaitReadings(this.clock, duration, () => frames);
    watching.unsubscribe();
    if (frames.length < MIN_FRAMES)
      throw new SetupError(
        'The tracker does not see its marker. Keep the free floor in view, or give a smaller --floor.',
      );
    const [{ pose: first, noise }] = frames;
    // A move is the difference of two averages, so their variances add.
    const noiseFactor = Math.sqrt(2 / frames.length);
    const heading = noiseFactor * noise.heading;
    this.noise = { position: noiseFactor * noise.position, heading, aim: heading };
    const average = (of: (pose: Pose) => number): number => mean(frames.map(({ pose }) => of(pose)));
    return {
      x: average(({ x }) => x),
      y: average(({ y }) => y),
      heading: average(({ heading }) => unwrapAngle(heading, first.heading)),
    };
  }
}
