import { distance, type Pose, relative } from '../../core/geometry.js';
import type { ScanSample } from '../../core/robot.js';
import type { Seconds } from '../../core/units.js';
import { NOTHING_SEEN, type Sighting, sightingOf } from '../sighting.js';
import { afterEvidence, type Belief, beliefAt, withSharedError } from './belief.js';
import type { Context, Fixes } from './fixes.js';
import { add, diagonal, type Matrix, outer } from './matrix.js';
import { type Placing, Placings } from './placing.js';
import { type Beam, endOf, type Mask, type SpareBeams, Sweeps, straighten } from './sweep.js';

const FEWEST_BEAMS = 20;
/** How far the lidar's clock and the board's may be out of step. */
const TIMING_ERROR: Seconds = 0.004;
/** How often the other robots' places are noted. A mask covers about this much of a robot's past. */
const MASK_PERIOD: Seconds = 0.09;

/** Fits, as shares of the usual one. */
const SURE = 0.88;
const PASSABLE = 0.7;
const HOPELESS = 0.55;
/** A lost robot is found when this many sweeps in a row agree. */
const SWEEPS_TO_CONFIRM = 2;
/** Looking everywhere takes a tenth of a second or so, so it is done on only some of the sweeps. */
const SWEEPS_BETWEEN_WIDE_SEARCHES = 8;

/** Corrects the pose by each turn of a lidar, notices when they stop fitting the map, and looks for where they do. */
export class LidarFixes implements Fixes {
  sighting: Sighting = NOTHING_SEEN;
  /** How long a turn takes. */
  period: Seconds = 0.1;
  private readonly sweeps = new Sweeps();
  private readonly spareBeams: SpareBeams = [];
  private masks: { readonly time: Seconds; readonly discs: readonly Mask[] }[] = [];
  /** It depends on how much of the place the map leaves out. */
  private usualFit = 0.95;
  /** Sweeps that must still agree before the pose is trusted. */
  private owed = 1;
  private sweepsInDoubt = 0;

  constructor(
    private readonly mount: Pose,
    private readonly context: Context,
  ) {}

  get heardAt(): Seconds {
    return this.sighting.time;
  }

  get agrees(): boolean {
    return this.owed === 0;
  }

  add(sample: ScanSample): void {
    this.sweeps.add(sample);
  }

  catchUp(now: Seconds): void {
    const { timeline, odometry, surfaces } = this.context;
    const sweep = this.sweeps.takeBy(now);
    if (sweep || now - (this.masks.at(-1)?.time ?? -Infinity) > 1.5 * MASK_PERIOD) this.noteMasks(now);
    if (!sweep) return;
    const time = endOf(sweep[sweep.length - 1]);
    if (!timeline.remembers(time)) return;
    this.period = time - sweep[0].time;
    const prior = timeline.at(time);
    const masks = this.masksSince(sweep[0].time, prior.pose);
    const beams = straighten(sweep, this.mount, (at) => odometry.at(at).pose, time, masks, this.spareBeams);
    if (beams.length < FEWEST_BEAMS) return;
    const { pose } = this.correct(time, prior, beams);
    this.sighting = sightingOf(time, pose, beams, surfaces);
  }

  private correct(time: Seconds, prior: Belief, beams: readonly Beam[]): Belief {
    const { timeline, surfaces } = this.context;
    const shared = this.sharedError(time, prior.pose);
    const placings = new Placings(
      { pose: prior.pose, covariance: add(prior.covariance, shared) },
      beams,
      surfaces,
    );
    const { placing, settled } = this.choose(placings);
    const usable = placing.fit >= HOPELESS * this.usualFit;
    const jumped = usable && !placing.expected;

    if (!usable || jumped) this.owed = this.heardAt === -Infinity && settled ? 0 : SWEEPS_TO_CONFIRM;
    else if (this.owed > 0) this.owed = settled ? this.owed - 1 : SWEEPS_TO_CONFIRM;
    this.sweepsInDoubt = this.agrees ? 0 : this.sweepsInDoubt + 1;
    if (this.agrees) this.usualFit += 0.1 * (Math.max(0.6, placing.fit) - this.usualFit);

    const evidence = withSharedError(placing.evidence, shared);
    if (!jumped) {
      // A poor fit still has a say where odometry knows even less.
      if (usable || (placings.loose && placing.expected)) return timeline.apply(time, evidence, prior);
      return prior;
    }
    const belief = afterEvidence(beliefAt(placing.pose, surfaces.reach, 0.1), evidence);
    timeline.restart(time, belief);
    return belief;
  }

  /** Looks no farther than it must. `settled` says that no better place is to be expected. */
  private choose(placings: Placings): { placing: Placing; settled: boolean } {
    const fits = ({ fit }: Placing, share: number): boolean => fit >= share * this.usualFit;
    let placing = placings.tracked;
    if (placings.loose || !fits(placing, SURE)) [placing] = placings.search('slipped');
    if (!fits(placing, this.agrees && placing.expected ? PASSABLE : SURE))
      [placing] = placings.search('nearby');
    if (placings.loose) placing = placings.sharpened(placing);
    if (fits(placing, SURE)) return { placing, settled: true };
    if (this.agrees || (this.sweepsInDoubt % SWEEPS_BETWEEN_WIDE_SEARCHES > 0 && this.sweepsInDoubt !== 2))
      return { placing, settled: this.owed < SWEEPS_TO_CONFIRM && fits(placing, PASSABLE) };

    const [best, ...rivals] = placings.search('everywhere');
    const far = (other: Placing): boolean => distance(best.pose, other.pose) > this.context.surfaces.reach;
    const unique = !rivals.some((rival) => far(rival) && rival.fit > best.fit - 0.03);
    if (fits(best, SURE) && best.fit > placing.fit)
      return { placing: unique ? best : placing, settled: unique };
    return { placing, settled: fits(placing, PASSABLE) };
  }

  /** What is wrong with all the beams alike: the map, their timing, and the odometry that straightened them. */
  private sharedError(time: Seconds, { heading }: Pose): Matrix {
    const { odometry, surfaces } = this.context;
    const [start, end] = [odometry.at(time - this.period), odometry.at(time)];
    const motion = relative(start.pose, end.pose);
    const share = this.period > 0 ? TIMING_ERROR / this.period : 0;
    const along = Math.sqrt((share * motion.x) ** 2 + (end.along - start.along) / 3);
    const turn = (share * motion.heading) ** 2 + (end.heading - start.heading) / 3;
    const map = (surfaces.noise / 12) ** 2;
    return add(
      outer([along * Math.cos(heading), along * Math.sin(heading), 0]),
      diagonal(map, map, 2e-3 ** 2 + turn),
    );
  }

  private noteMasks(time: Seconds): void {
    if (this.masks.push({ time, discs: this.context.masks() }) > 4) this.masks.shift();
  }

  /** The robot's own parts, and wherever the others were during the sweep, in the frame of `pose`. */
  private masksSince(start: Seconds, pose: Pose): Mask[] {
    const masks = [{ x: 0, y: 0, radius: 0.8 * this.context.radius }];
    for (const { time, discs } of this.masks) {
      if (time < start + MASK_PERIOD / 2 && time < this.context.odometry.latest.time) continue;
      for (const disc of discs) {
        const { x, y } = relative(pose, { x: disc.x, y: disc.y, heading: 0 });
        masks.push({ x, y, radius: disc.radius });
      }
    }
    return masks;
  }
}
