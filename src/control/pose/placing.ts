import { DEGREE, distance, type Pose, wrapAngle } from '../../core/geometry.js';
import { type Doubt, fitOf, matchScan, misfitOf, type ScanMatch, thinned } from '../scan-match.js';
import type { Surfaces } from '../surfaces.js';
import { type Belief, beliefAt, headingSpread, positionSpread, surprise } from './belief.js';
import { diagonal, type Matrix } from './matrix.js';
import { ScanSearch } from './scan-search.js';
import type { Beam } from './sweep.js';

const BEAMS_TO_MATCH = 180;
const BEAMS_TO_JUDGE = 72;
const SLIDES = 10;

/** Up to four standard deviations, a pose is still the same story as the prior. */
const EXPECTED = 16;

/** How far a search goes, in the map's reaches, and how many places it follows up. */
const SEARCHES = {
  slipped: { reaches: 4, turn: 40 * DEGREE, places: 4 },
  nearby: { reaches: 4, turn: Math.PI, places: 8 },
  everywhere: { reaches: 50, turn: Math.PI, places: 40 },
};

export type Search = keyof typeof SEARCHES;

/** One account of where a sweep was taken. */
export interface Placing extends ScanMatch {
  /** From 0 to 1. */
  readonly fit: number;
  /** Whether odometry allows it. */
  readonly expected: boolean;
}

/** The places where one sweep may have been taken. */
export class Placings {
  /** Where the prior leads. */
  readonly tracked: Placing;
  private readonly matched: readonly Beam[];
  private readonly judged: readonly Beam[];

  constructor(
    private readonly prior: Belief,
    private readonly beams: readonly Beam[],
    private readonly surfaces: Surfaces,
  ) {
    this.matched = thinned(beams, BEAMS_TO_MATCH);
    this.judged = thinned(beams, BEAMS_TO_JUDGE);
    this.tracked = this.settle(prior, prior.pose, {
      position: positionSpread(prior),
      heading: headingSpread(prior),
    });
  }

  /** Whether the prior is so loose that the right walls may be out of a match's reach. */
  get loose(): boolean {
    const { prior, surfaces } = this;
    return positionSpread(prior) + 10 * surfaces.reach * headingSpread(prior) > 0.75 * surfaces.reach;
  }

  /** The best account first. Another must fit clearly better than the tracked one to come before it. */
  search(kind: Search): Placing[] {
    const { reaches, turn, places } = SEARCHES[kind];
    const { prior, surfaces, tracked } = this;
    const lattice = ScanSearch.on(surfaces);
    const doubt = { position: lattice.step / 2, heading: 1.5 * DEGREE };
    const found = [tracked];
    for (const guess of lattice.best(
      this.beams,
      { centre: prior.pose, radius: reaches * surfaces.reach, turn },
      places,
    )) {
      if (found.some(({ pose }) => isAlike(pose, guess, lattice.step))) continue;
      const placing = this.settle(beliefAt(guess, surfaces.reach, 10 * DEGREE), guess, doubt);
      if (!found.some(({ pose }) => isAlike(pose, placing.pose, lattice.step / 2))) found.push(placing);
    }
    return found.sort((a, b) => this.merit(b) - this.merit(a));
  }

  /** Along a corridor most beams fit anywhere, and a match stops short. This slides it to where the rest do too. */
  sharpened(placing: Placing): Placing {
    const { matched, surfaces } = this;
    const [xx, xy, , , yy] = placing.evidence.information;

    const weakest = Math.atan2(2 * xy, xx - yy) / 2 + Math.PI / 2;
    const misfit = (pose: Pose, most = Infinity): number => {
      const unexpected = surprise(this.prior, pose, this.leeway) / 2;
      return unexpected + misfitOf(pose, matched, surfaces, most - unexpected);
    };
    let best = { pose: placing.pose, misfit: misfit(placing.pose) };
    const { x, y, heading } = placing.pose;
    for (let step = -SLIDES; step <= SLIDES; step++) {
      const slide = 1.5 * surfaces.noise * step;
      const pose = { x: x + slide * Math.cos(weakest), y: y + slide * Math.sin(weakest), heading };
      const there = misfit(pose, best.misfit);
      if (there < best.misfit) best = { pose, misfit: there };
    }
    if (best.pose === placing.pose) return placing;
    const slid = this.settle(beliefAt(best.pose, surfaces.noise, DEGREE), best.pose, {
      position: 0,
      heading: 0,
    });
    return misfit(slid.pose) < misfit(placing.pose) ? slid : placing;
  }

  private get leeway(): Matrix {
    return diagonal(this.surfaces.noise ** 2, this.surfaces.noise ** 2, (2 * DEGREE) ** 2);
  }

  /** Of places that look alike, the nearer is the likelier. */
  private merit(placing: Placing): number {
    if (placing === this.tracked) return placing.fit;
    const { pose } = this.prior;
    const reaches = distance(pose, placing.pose) / this.surfaces.reach;
    const turned = Math.abs(wrapAngle(placing.pose.heading - pose.heading));
    return placing.fit - (placing.expected ? 0.02 : 0.07) - 0.003 * Math.min(reaches, 8) - 0.005 * turned;
  }

  private settle(prior: Belief, guess: Pose, doubt: Doubt): Placing {
    const { surfaces } = this;
    const { pose, evidence } = matchScan(prior, guess, doubt, this.matched, surfaces);
    const expected = surprise(this.prior, pose, this.leeway) < EXPECTED;
    return { pose, evidence, fit: fitOf(pose, this.judged, surfaces), expected };
  }
}

function isAlike(a: Pose, b: Pose, apart: number): boolean {
  return distance(a, b) < apart && Math.abs(wrapAngle(a.heading - b.heading)) < 2.5 * DEGREE;
}
