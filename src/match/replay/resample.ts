import type { RobotModel } from '../../config/model.js';
import { shiftBetween } from '../../control/fleet/playback.js';
import { timeNeeded } from '../../control/tracking/limits.js';
import type { TimedPose } from '../../core/geometry.js';
import { interpolatePose, norm, type Pose } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';

/**
 * Resamples the paths together, and yields one pose of each for every `tick`. Path time advances by less than a tick
 * where a robot's limits require it, so a path that is too fast is slowed and no corner is cut.
 */
export function* resample(
  paths: readonly (readonly TimedPose[])[],
  models: readonly RobotModel[],
  tick: Seconds,
): Generator<Pose[]> {
  const end = Math.max(...paths.map((path) => path[path.length - 1].time));
  const cursors = paths.map((path, robot) => new Cursor(path, models[robot]));
  for (let time = 0; cursors.some((cursor) => !cursor.isDone); ) {
    time = Math.min(end, ...cursors.map((cursor) => cursor.reach(time + tick, tick)));
    yield cursors.map((cursor) => cursor.advance(time, tick));
  }
}

/** A position along one path. */
class Cursor {
  private at: TimedPose;
  /** The first waypoint that has yet to be passed. */
  private next = 1;

  constructor(
    private readonly path: readonly TimedPose[],
    private readonly model: RobotModel,
  ) {
    this.at = path[0];
  }

  get isDone(): boolean {
    return this.next >= this.path.length;
  }

  /** The path time that the robot can reach in one tick, which is at most `due`. */
  reach(due: Seconds, tick: Seconds): Seconds {
    const { at, next, isShort } = this.walk(due, tick);
    return isShort && next < this.path.length ? at.time : due;
  }

  advance(time: Seconds, tick: Seconds): Pose {
    ({ at: this.at, next: this.next } = this.walk(time, tick));
    return this.at;
  }

  /**
   * Advances along the path until time `due`, or until a tick's driving is used up. `isShort` says that the second came
   * first.
   */
  private walk(due: Seconds, tick: Seconds): { at: TimedPose; next: number; isShort: boolean } {
    const { path } = this;
    let { at, next } = this;
    for (; next < path.length && at.time <= due; at = path[next++]) {
      const to = path[next];
      const byTime = to.time <= due ? 1 : (due - at.time) / (to.time - at.time);
      const spare = tick - this.drivingTime(this.at, at);
      const goal = between(at, to, byTime);
      if (this.drivingTime(this.at, goal) > tick)
        return { at: between(at, goal, spare / this.drivingTime(at, goal)), next, isShort: true };
      if (byTime < 1) return { at: { ...goal, time: due }, next, isShort: false };
    }
    return { at, next, isShort: false };
  }

  private drivingTime(from: Pose, to: Pose): Seconds {
    const { x, y, heading } = shiftBetween(from, to);
    return timeNeeded({ forward: norm(x, y), turn: heading }, this.model);
  }
}

function between(from: TimedPose, to: TimedPose, share: number): TimedPose {
  return { time: from.time + share * (to.time - from.time), ...interpolatePose(from, to, share) };
}
