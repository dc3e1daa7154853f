import { compose, DEGREE, distance, ORIGIN, type Pose, relative, wrapAngle } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { type Motion, poseWithStdDev, predict } from '../estimation/ekf.js';
import { Surfaces } from '../estimation/surfaces.js';
import type { Beam } from '../estimation/sweep.js';
import { type Keyframe, keyframeOf } from './keyframe.js';
import { closeLoop, trackSweep } from './matching.js';
import { type Edge, optimisePoseGraph } from './pose-graph.js';
import { SurfelMap } from './surfel-map.js';

/** Longer beams are not mapped. */
export const MAX_RANGE: Metres = 15;
const MIN_BEAMS = 20;
/**
 * A sweep becomes a keyframe after this distance, turn or number of sweeps. The spacing grows by as much again with
 * every `thinning` keyframes.
 */
const KEYFRAME = { distance: 0.06, turn: 8 * DEGREE, sweeps: 10, thinning: 500 };
/** This and `REACH` are multiples of the range noise. */
const SURFEL_SIZE = 4;
const REACH = { tracking: 10, loops: 20 };
/** Sweeps are matched to what was seen in this much travel. Drift may have put what is older out of reach. */
const LOCAL_MAP_TRAVEL: Metres = 20;
/** Keyframes this near each other see the same things. */
const SAME_PLACE: Metres = 2;
const TRAVEL_BETWEEN_LOOPS: Metres = 1;

/** 2D lidar SLAM: scan-to-map matching with odometry as the prior, and a pose graph to close loops. The first pose is 0, 0, 0. */
export class Slam {
  keyframes: Keyframe[] = [];
  private estimate = poseWithStdDev(ORIGIN, 0, 0);
  private map: SurfelMap;
  private surfaces: Surfaces | undefined;
  private readonly edges: Edge[] = [];
  /** Each sweep's pose, as seen from the last keyframe, so that it moves with that. */
  private readonly sweeps: { readonly keyframe: number; readonly offset: Pose }[] = [];
  private sweepsSinceKeyframe = 0;
  private loopTriedAt: Metres = 0;

  /** `noise` is how far a return strays from its surface, as a standard deviation. */
  constructor(private readonly noise: Metres) {
    this.map = new SurfelMap(SURFEL_SIZE * noise, LOCAL_MAP_TRAVEL);
  }

  /** The pose at the last sweep. */
  get pose(): Pose {
    return this.estimate.pose;
  }

  /** One pose for each sweep. */
  get path(): Pose[] {
    return this.sweeps.map(({ keyframe, offset }) =>
      compose(this.keyframes[keyframe]?.pose ?? ORIGIN, offset),
    );
  }

  /** Takes a sweep, and the odometry since the one before. Returns the keyframe that it became, if it did. */
  add(beams: readonly Beam[], motion: Motion): Keyframe | undefined {
    const isUsable = beams.length >= MIN_BEAMS;
    this.estimate = predict(this.estimate, motion);
    if (isUsable && this.surfaces) this.moveTo(trackSweep(this.estimate, beams, this.surfaces));
    const isKept = isUsable && this.isKeyframeDue();
    if (isKept) this.addKeyframe(beams);
    const last = this.keyframes.at(-1);
    this.sweeps.push({
      keyframe: this.keyframes.length - 1,
      offset: relative(last?.pose ?? ORIGIN, this.pose),
    });
    return isKept ? last : undefined;
  }

  private moveTo(pose: Pose): void {
    this.estimate = poseWithStdDev(pose, this.noise, DEGREE);
  }

  /** The first few come in quick succession, since one sweep has too many gaps to plan a drive on. */
  private isKeyframeDue(): boolean {
    const { keyframes, pose } = this;
    const last = keyframes.at(-1)?.pose;
    if (!last) return true;
    const spacing = Math.max(
      distance(last, pose) / KEYFRAME.distance,
      Math.abs(wrapAngle(last.heading - pose.heading)) / KEYFRAME.turn,
      ++this.sweepsSinceKeyframe / Math.min(KEYFRAME.sweeps, keyframes.length),
    );
    return spacing >= 1 + Math.floor(keyframes.length / KEYFRAME.thinning);
  }

  private addKeyframe(beams: readonly Beam[]): void {
    const { keyframes, pose, noise } = this;
    const last = keyframes.at(-1);
    const travel = last ? last.travel + distance(last.pose, pose) : 0;
    const keyframe = keyframeOf(pose, travel, beams, noise);
    const isNear = (other: Keyframe): boolean => distance(other.pose, pose) < SAME_PLACE;
    const isRecent = (other: Keyframe): boolean => travel - other.travel < LOCAL_MAP_TRAVEL;
    // Scan matching ties it to the recent keyframes nearby, and not only to the last one.
    this.addEdge(keyframes.length - 1, pose);
    this.addEdge(
      keyframes.findIndex((other) => isNear(other) && isRecent(other)),
      pose,
    );

    const old = keyframes.findIndex((other) => isNear(other) && !isRecent(other));
    const closed = old >= 0 ? this.loopAt(keyframe) : undefined;
    if (closed) this.addEdge(old, closed);
    keyframes.push(keyframe);
    if (closed && distance(closed, pose) > 2 * noise) this.optimise();
    else this.map.add(keyframe);
    if (closed) this.map.recall(this.pose, 3 * SAME_PLACE);
    this.surfaces = this.surfacesOf('recent', REACH.tracking);
    this.sweepsSinceKeyframe = 0;
  }

  /** Adds an edge to the keyframe that is about to be kept. */
  private addEdge(from: number, pose: Pose): void {
    const { keyframes } = this;
    if (from >= 0)
      this.edges.push({ from, to: keyframes.length, offset: relative(keyframes[from].pose, pose) });
  }

  private loopAt({ pose, beams, travel }: Keyframe): Pose | undefined {
    if (travel - this.loopTriedAt < TRAVEL_BETWEEN_LOOPS) return undefined;
    this.loopTriedAt = travel;
    return closeLoop(pose, beams, this.surfacesOf('old', REACH.loops));
  }

  private optimise(): void {
    const poses = optimisePoseGraph(
      this.keyframes.map(({ pose }) => pose),
      this.edges,
    );
    this.keyframes = this.keyframes.map((keyframe, index) => ({ ...keyframe, pose: poses[index] }));
    this.map = new SurfelMap(SURFEL_SIZE * this.noise, LOCAL_MAP_TRAVEL);
    for (const keyframe of this.keyframes) this.map.add(keyframe);
    this.moveTo(poses[poses.length - 1]);
  }

  private surfacesOf(age: 'recent' | 'old', reach: number): Surfaces {
    const walls = new Walls(this.map.facesNear(this.pose, MAX_RANGE, age));
    return new Surfaces(walls, reach * this.noise, this.noise);
  }
}
