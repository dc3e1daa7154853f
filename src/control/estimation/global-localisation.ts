import { DEGREE, isNearPose, norm, type Pose } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import { poseWithStdDev } from './ekf.js';
import { downsample, inlierRatio, matchScan } from './scan-match.js';
import { ScanSearch } from './scan-search.js';
import type { Surfaces } from './surfaces.js';
import type { Beam } from './sweep.js';

/** The search's time grows with the square of this. */
const SEARCH_RADIUS: Metres = 6;
const CANDIDATES = 24;
const BEAMS_TO_MATCH = 180;
/**
 * The lowest acceptable inlier ratio. Furniture is moved and people stand about, so much of a scan may not be on
 * the map.
 */
const MIN_FIT = 0.55;
/** Places whose inlier ratios are closer than this fit equally well. */
const AMBIGUITY_MARGIN = 0.06;
/** How wrong a first guess may be, and still choose between places that look alike. */
const GUESS_ERROR = { position: 0.75, heading: 60 * DEGREE };
const SAME_HEADING: Radians = 10 * DEGREE;
/** A search takes a tenth of a second or so, so one that fails is not repeated at once. */
const SWEEPS_BETWEEN_SEARCHES = 8;

export interface Place {
  readonly pose: Pose;
  /** The inlier ratio, from 0 to 1. */
  readonly fit: number;
}

/** Finds a standing robot anywhere on the map, from one sweep of its lidar. */
export class GlobalLocalisation {
  found: Place | undefined;
  /** The places that fit the last sweep about equally well, best first. */
  candidates: readonly Place[] = [];
  private sweeps = 0;

  constructor(
    private readonly surfaces: Surfaces,
    private readonly firstGuess: () => Pose | undefined,
  ) {}

  /** Undefined while the scans fit nowhere, or several places that no first guess chooses between. */
  take(beams: readonly Beam[]): Place | undefined {
    if (this.sweeps++ % SWEEPS_BETWEEN_SEARCHES > 0) return undefined;
    const guess = this.firstGuess();
    const places = this.search(beams, guess);
    const minFit = Math.max(MIN_FIT, (places[0]?.fit ?? 0) - AMBIGUITY_MARGIN);
    this.candidates = places.filter(({ fit }) => fit >= minFit);
    const likely =
      guess && this.candidates.length > 1
        ? this.candidates.filter(({ pose }) => isNearPose(pose, guess, GUESS_ERROR))
        : this.candidates;
    if (likely.length === 1) [this.found] = likely;
    return this.found;
  }

  /** Distinct places, best first: a correlative search of the whole map, with each peak refined by ICP. */
  private search(beams: readonly Beam[], guess: Pose | undefined): Place[] {
    const { surfaces } = this;
    const { minX, minY, maxX, maxY } = surfaces.walls.bounds;
    const centre = { x: (minX + maxX) / 2, y: (minY + maxY) / 2, heading: 0 };
    const reach = norm(maxX - minX, maxY - minY) / 2;
    const window = { centre: reach > SEARCH_RADIUS ? (guess ?? centre) : centre, turn: Math.PI };
    const scanSearch = ScanSearch.on(surfaces);
    const peaks = scanSearch.best(beams, { ...window, radius: Math.min(reach, SEARCH_RADIUS) }, CANDIDATES);
    const matched = downsample(beams, BEAMS_TO_MATCH);
    const error = { position: scanSearch.step / 2, heading: 2 * DEGREE };
    const places = peaks
      .map((peak) =>
        matchScan(poseWithStdDev(peak, surfaces.reach, 10 * DEGREE), peak, error, matched, surfaces),
      )
      .map(({ pose }) => ({ pose, fit: inlierRatio(pose, beams, surfaces) }))
      .sort((a, b) => b.fit - a.fit);
    const same = { position: surfaces.reach, heading: SAME_HEADING };
    return places.filter(
      ({ pose }, index) => places.findIndex((better) => isNearPose(better.pose, pose, same)) === index,
    );
  }
}
