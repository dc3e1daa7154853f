import { median } from '../core/statistics.js';
import type { Seconds } from '../core/units.js';
import { type Detection, type MarkerDetector, withoutRepeats } from './detector.js';
import { type Picture, type Window, windowAround } from './picture.js';
import { sidesOf } from './quad.js';

/** The tracking window's margin around a marker's last corners, in side lengths. */
const MARGIN = { usual: 0.35, wide: 1.5 };
/**
 * Seconds between full searches. They are frequent while a robot is missing, and otherwise only look for new
 * markers.
 */
const SEARCH_PERIOD = { missing: 0.25, usual: 3 };
/** While robots may be driving, a search is spread over this many pictures, so that it holds none up for long. */
const STRIPS = 4;

/** Follows markers from picture to picture in small windows, and searches the rest of the view only now and then. */
export class MarkerFollower {
  private known: readonly Detection[] = [];
  private searchedAt: Seconds = -Infinity;
  private nextStrip = STRIPS;

  constructor(
    private readonly detector: MarkerDetector,
    private readonly ids: { readonly floor: readonly number[]; readonly robots: readonly number[] },
  ) {}

  /**
   * The rig's markers in this picture, where an id may appear twice. `searched` is true if the whole picture was
   * searched.
   */
  follow(
    picture: Picture,
    time: Seconds,
    isCalibrated: boolean,
  ): { markers: readonly Detection[]; searched: boolean } {
    const followed = this.known.flatMap((last) => this.near(last, picture) ?? []);
    const isMissing =
      !isCalibrated || this.ids.robots.some((robot) => !followed.some(({ id }) => id === robot));
    const isDue = time - this.searchedAt >= SEARCH_PERIOD[isMissing ? 'missing' : 'usual'];
    if (isDue && this.nextStrip === STRIPS) [this.searchedAt, this.nextStrip] = [time, 0];
    const searched = this.nextStrip < STRIPS && !isCalibrated;
    let found: Detection[] = [];
    if (searched) [found, this.nextStrip] = [this.detector.search(picture), STRIPS];
    else if (this.nextStrip < STRIPS)
      found = this.detector.search(picture, stripOf(picture, this.nextStrip++, followed));
    const wanted = found.filter(({ id }) => this.ids.floor.includes(id) || this.ids.robots.includes(id));
    this.known = withoutRepeats([...followed, ...wanted]);
    return { markers: this.known, searched };
  }

  private near({ id, corners }: Detection, picture: Picture): Detection | undefined {
    const within = (margin: number): Detection | undefined =>
      this.detector.find(id, picture, windowAround(corners, margin * median(sidesOf(corners)), picture));
    return within(MARGIN.usual) ?? within(MARGIN.wide);
  }
}

/** Strips overlap by more than the largest marker's diagonal, so each marker is whole in one. */
function stripOf(picture: Picture, index: number, markers: readonly Detection[]): Window {
  const ends = [0, 1].map((end) => ({
    x: ((index + end) * picture.width) / STRIPS,
    y: end * picture.height,
  }));
  return windowAround(ends, Math.max(0, ...markers.flatMap(({ corners }) => sidesOf(corners))), picture);
}
