import { type Camera, MIN_FLOOR_MARKERS } from '../config/camera.js';
import { distance } from '../core/geometry.js';
import type { Metres, Seconds } from '../core/units.js';
import { type Calibration, calibrateCamera, leftOutFinding } from './calibration.js';
import type { Finding } from './findings.js';
import { type FloorObservation, projectToFloor } from './floor-fit.js';
import type { Size } from './picture.js';
import { centreOf } from './quad.js';

/** A floor marker that seems to have shifted further than this has moved. */
const MOVE_THRESHOLD: Metres = 0.005;
const FIT_TOLERANCE: Metres = 0.0005;
/** A calibration averages this many pictures, in which no marker strays by more pixels than this. */
const STILL = { pictures: 5, pixels: 1.5 };
/** A fit delays the pictures that follow it, so it is not made more often than this. */
const MIN_FIT_PERIOD: Seconds = 1;
const BUMP_NOTICE_TIME: Seconds = 10;

const BUMPED: Finding = {
  kind: 'bumped',
  message: `The camera was bumped. It calibrates itself again once it is still and sees ${MIN_FLOOR_MARKERS} floor markers.`,
};
const RECALIBRATED: Finding = {
  kind: 'recalibrated',
  message:
    'The camera was bumped, and has calibrated itself again. If its height has changed, correct the rig file.',
};
const UNCHECKED: Finding = {
  kind: 'no floor',
  message:
    'The camera sees no floor marker, so it cannot tell whether it has moved. Uncover them, and its lens.',
};
const SETTLING: Finding = { kind: 'no floor', message: 'The camera is calibrating itself. Keep it still.' };

/** Keeps a camera calibrated. In each picture it checks that the floor's markers are where they were. */
export class CalibrationMonitor {
  private calibration: Calibration | undefined;
  private findings: readonly Finding[] = [SETTLING];
  /** What the last fit was made from. */
  private fitted: readonly FloorObservation[] = [];
  private fittedAt: Seconds = -Infinity;
  private bumpedAt: Seconds = -Infinity;
  private recent: (readonly FloorObservation[])[] = [];

  constructor(
    private readonly camera: Camera,
    private readonly size: Size,
  ) {}

  /** The calibration that holds for this picture, or the findings that say why none does. */
  check(
    observations: readonly FloorObservation[],
    time: Seconds,
  ): { calibration?: Calibration; findings: readonly Finding[] } {
    this.recent = [...this.recent, observations].slice(-STILL.pictures);
    const still = this.stillObservations();
    if (
      this.recent.length === STILL.pictures &&
      time - this.fittedAt >= MIN_FIT_PERIOD &&
      this.needsNewFit(still)
    ) {
      this.fit(still);
      this.fittedAt = time;
    }
    const { calibration, findings } = this;
    if (!calibration) return { findings };
    const known = observations.filter(({ place }) => calibration.ids.includes(place.id));
    if (known.length === 0) return { findings: [UNCHECKED] };
    if (this.haveMostMoved(known)) {
      this.bumpedAt = time;
      return { findings: [BUMPED] };
    }
    return {
      calibration,
      findings: time - this.bumpedAt < BUMP_NOTICE_TIME ? [RECALIBRATED, ...findings] : findings,
    };
  }

  /**
   * If the camera has not moved, covered markers keep their old observations, and a marker that has moved is left
   * out.
   */
  private fit(still: readonly FloorObservation[]): void {
    const before = this.calibration;
    const known = still.filter(({ place }) => before?.ids.includes(place.id));
    const hasKeptStill = before !== undefined && !this.haveMostMoved(known);
    const covered = this.fitted.filter(
      ({ place }) => !still.some((observation) => observation.place === place),
    );
    const observations = hasKeptStill ? [...still, ...covered] : still;
    const { calibration, findings } = calibrateCamera(observations, this.camera, this.size);
    const moved = known.filter((observation) => this.hasMoved(observation));
    const isWorse = !(calibration && before && calibration.error < before.error + FIT_TOLERANCE);
    if (hasKeptStill && isWorse && moved.length > 0) {
      const ids = before.ids.filter((id) => !moved.some(({ place }) => place.id === id));
      this.calibration = { ...before, ids };
      this.findings = moved.map((observation) => leftOutFinding(before.model, observation));
    } else [this.calibration, this.findings] = [calibration, findings];
    this.fitted = observations;
  }

  private haveMostMoved(known: readonly FloorObservation[]): boolean {
    return 2 * known.filter((observation) => this.hasMoved(observation)).length >= known.length;
  }

  /** A robot that covers a marker is no reason for a new fit. A marker that is new or has moved is. */
  private needsNewFit(still: readonly FloorObservation[]): boolean {
    if (!this.calibration) return true;
    return still.length >= MIN_FLOOR_MARKERS && still.some((observation) => this.hasMoved(observation));
  }

  private hasMoved({ place, corners }: FloorObservation): boolean {
    const model = this.calibration?.model;
    const before = this.fitted.find((observation) => observation.place === place);
    if (!model || !before) return true;
    const [now, then] = [corners, before.corners].map((quad) => projectToFloor(model, quad));
    return !(
      distance(now, then) + now.size * Math.abs(Math.sin((now.heading - then.heading) / 2)) <
      MOVE_THRESHOLD
    );
  }

  /** The markers that have kept still in all the recent pictures, averaged. */
  private stillObservations(): FloorObservation[] {
    return this.recent[0].flatMap(({ place, corners: first }) => {
      const quads = this.recent.flatMap((picture) =>
        picture.filter((observation) => observation.place === place).map(({ corners }) => corners),
      );
      const isStill = quads.every((quad) =>
        quad.every((corner, at) => distance(corner, first[at]) < STILL.pixels),
      );
      if (quads.length < this.recent.length || !isStill) return [];
      return { place, corners: first.map((_, at) => centreOf(quads.map((quad) => quad[at]))) };
    });
  }
}
