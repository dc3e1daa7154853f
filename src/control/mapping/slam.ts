import { DEGREE, distance, ORIGIN, type Pose, wrapAngle } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { type Motion, poseWithStdDev, predict } from '../estimation/ekf.js';
import { PoseHypotheses, type PoseHypothesis } from '../estimation/pose-hypotheses.js';
import { Surfaces } from '../estimation/surfaces.js';
import type { Beam } from '../estimation/sweep.js';
import { type Keyframe, keyframeOf } from './keyframe.js';
import { SurfelMap } from './surfel-map.js';

const FEWEST_BEAMS = 20;
const KEYFRAME = { distance: 0.06, turn: 8 * DEGREE, sweeps: 10 };

/** Scan-to-map SLAM, in the frame of the first sweep. */
export class Slam {
  readonly keyframes: Keyframe[] = [];
  readonly path: Pose[] = [];
  private estimate = poseWithStdDev(ORIGIN, 0, 0);
  private readonly map: SurfelMap;
  private surfaces: Surfaces | undefined;
  private sweepsSinceKeyframe = 0;

  constructor(private readonly noise: Metres) {
    this.map = new SurfelMap(4 * noise);
  }

  get pose(): Pose {
    return this.estimate.pose;
  }

  add(beams: readonly Beam[], motion: Motion): Keyframe | undefined {
    const { noise } = this;
    this.estimate = predict(this.estimate, motion);
    this.path.push(this.pose);
    if (beams.length < FEWEST_BEAMS) return undefined;
    if (this.surfaces) {
      const { pose } = this.match(beams, this.surfaces);
      this.path[this.path.length - 1] = pose;
      this.estimate = poseWithStdDev(pose, noise, DEGREE);
    }
    const { pose } = this;
    const last = this.keyframes.at(-1)?.pose;
    const isDue =
      !last ||
      distance(last, pose) > KEYFRAME.distance ||
      Math.abs(wrapAngle(last.heading - pose.heading)) > KEYFRAME.turn ||
      ++this.sweepsSinceKeyframe >= Math.min(KEYFRAME.sweeps, this.keyframes.length);
    if (!isDue) return undefined;
    this.sweepsSinceKeyframe = 0;
    const keyframe = keyframeOf(pose, beams, noise);
    this.keyframes.push(keyframe);
    this.map.add(keyframe);
    this.surfaces = new Surfaces(new Walls(this.map.facesNear(pose, 15)), 10 * noise, noise);
    return keyframe;
  }

  private match(beams: readonly Beam[], surfaces: Surfaces): PoseHypothesis {
    const hypotheses = new PoseHypotheses(this.estimate, beams, surfaces);
    let best = hypotheses.tracked;
    if (best.fit < 0.8) [best] = hypotheses.search('slipped');
    best = hypotheses.refineAlongCorridor(best);
    return best;
  }
}
