import { type Camera, MIN_FLOOR_MARKERS } from '../config/camera.js';
import { distance } from '../core/geometry.js';
import type { Metres, Seconds } from '../core/units.js';
import { type Calibration, calibrate, leftOut } from './calibration.js';
import type { Finding } from './findings.js';
import { type Sighting, squareSeen } from './floor-fit.js';
import type { Size } from './picture.js';
import { centreOf } from './quad.js';

/** How far a floor marker may seem to move before it is taken to have. */
const MOVED: Metres = 0.005;
const WORSE_FIT: Metres = 0.0005;
/** A calibration averages this many pictures, in which no marker strays by more pixels than this. */
const STILL = { pictures: 5, pixels: 1.5 };
/** A fit holds up the pictures behind it. */
const LEAST_FIT_PERIOD: Seconds = 1;
const BUMP_TOLD_FOR: Seconds = 10;

const BUMPED: Finding = {
  kind: 'bumped',
  message: `The camera was bumped. It calibrates itself again once it is still and sees ${MIN_FLOOR_MARKERS} floor markers.`,
};
const RECALIBRATED: Finding = {
  kind: 'recalibrated',
  message:
    'The camera was bumped, and has calibrated itself again. If its height has changed, mend the rig file.',
};
const UNCHECKED: Finding = {
  kind: 'no floor',
  message:
    'The camera sees no floor marker, so it cannot tell whether it has moved. Uncover them, and its lens.',
};
const SETTLING: Finding = { kind: 'no floor', message: 'The camera is calibrating itself. Keep it still.' };

/** Keeps a camera calibrated. In each picture it checks that the floor's markers are where they were. */
export class FloorWatch {
  private calibration: Calibration | undefined;
  private findings: readonly Finding[] = [SETTLING];
  /** What the last fit was made from. */
  private fitted: readonly Sighting[] = [];
  private fittedAt: Seconds = -Infinity;
  private bumpedAt: Seconds = -Infinity;
  private recent: (readonly Sighting[])[] = [];

  constructor(
    private readonly camera: Camera,
    private readonly size: Size,
  ) {}

  /** The calibration that holds for this picture, or the findings that say why none does. */
  check(
    sightings: readonly Sighting[],
    time: Seconds,
  ): { calibration?: Calibration; findings: readonly Finding[] } {
    this.recent = [...this.recent, sightings].slice(-STILL.pictures);
    const still = this.stillSightings();
    if (
      this.recent.length === STILL.pictures &&
      time - this.fittedAt >= LEAST_FIT_PERIOD &&
      this.isNews(still)
    ) {
      this.fit(still);
      this.fittedAt = time;
    }
    const { calibration, findings } = this;
    if (!calibration) return { findings };
    const known = sightings.filter(({ place }) => calibration.ids.includes(place.id));
    if (known.length === 0) return { findings: [UNCHECKED] };
    if (this.haveMostMoved(known)) {
      this.bumpedAt = time;
      return { findings: [BUMPED] };
    }
    return {
      calibration,
      findings: time - this.bumpedAt < BUMP_TOLD_FOR ? [RECALIBRATED, ...findings] : findings,
    };
  }

  /** A camera that has kept still remembers markers that are covered, and is not bent to fit one that was kicked. */
  private fit(still: readonly Sighting[]): void {
    const before = this.calibration;
    const known = still.filter(({ place }) => before?.ids.includes(place.id));
    const hasKeptStill = before !== undefined && !this.haveMostMoved(known);
    const covered = this.fitted.filter(({ place }) => !still.some((sighting) => sighting.place === place));
    const sightings = hasKeptStill ? [...still, ...covered] : still;
    const { calibration, findings } = calibrate(sightings, this.camera, this.size);
    const kicked = known.filter((sighting) => this.hasMoved(sighting));
    const isWorse = !(calibration && before && calibration.error < before.error + WORSE_FIT);
    if (hasKeptStill && isWorse && kicked.length > 0) {
      const ids = before.ids.filter((id) => !kicked.some(({ place }) => place.id === id));
      this.calibration = { ...before, ids };
      this.findings = kicked.map((sighting) => leftOut(before.model, sighting));
    } else [this.calibration, this.findings] = [calibration, findings];
    this.fitted = sightings;
  }

  private haveMostMoved(known: readonly Sighting[]): boolean {
    return 2 * known.filter((sighting) => this.hasMoved(sighting)).length >= known.length;
  }

  /** A robot that covers a marker is no reason for a new fit. A marker that is new or has moved is. */
  private isNews(still: readonly Sighting[]): boolean {
    if (!this.calibration) return true;
    return still.length >= MIN_FLOOR_MARKERS && still.some((sighting) => this.hasMoved(sighting));
  }

  private hasMoved({ place, corners }: Sighting): boolean {
    const model = this.calibration?.model;
    const before = this.fitted.find((sighting) => sighting.place === place);
    if (!model || !before) return true;
    const [now, then] = [corners, before.corners].map((quad) => squareSeen(model, quad));
    return !(distance(now, then) + now.size * Math.abs(Math.sin((now.heading - then.heading) / 2)) < MOVED);
  }

  /** The markers that have kept still in all the recent pictures, averaged. */
  private stillSightings(): Sighting[] {
    return this.recent[0].flatMap(({ place, corners: first }) => {
      const quads = this.recent.flatMap((picture) =>
        picture.filter((sighting) => sighting.place === place).map(({ corners }) => corners),
      );
      const isStill = quads.every((quad) =>
        quad.every((corner, at) => distance(corner, first[at]) < STILL.pixels),
      );
      if (quads.length < this.recent.length || !isStill) return [];
      return { place, corners: first.map((_, at) => centreOf(quads.map((quad) => quad[at]))) };
    });
  }
}
