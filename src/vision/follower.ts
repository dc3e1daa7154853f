import { median } from '../core/statistics.js';
import type { Seconds } from '../core/units.js';
import type { Detection, MarkerDetector } from './detector.js';
import { type Picture, windowAround } from './picture.js';
import { sidesOf } from './quad.js';

/** Round a marker's last corners, in its sides. */
const MARGIN = { usual: 0.35, wide: 1.5 };
/** Between full searches: while a robot is missing, and else for floor markers and second copies. */
const SEARCH_PERIOD = { missing: 0.2, usual: 2 };
/** At most one picture in this many is searched, so that a slow computer still follows the markers that it has. */
const SEARCH_PICTURES = 3;

/** Follows markers from picture to picture in small windows, and searches the whole picture only now and then. */
export class MarkerFollower {
  private known: readonly Detection[] = [];
  private searchedAt: Seconds = -Infinity;
  private picturesSinceSearch = Infinity;

  constructor(
    private readonly detector: MarkerDetector,
    private readonly ids: { readonly floor: readonly number[]; readonly robots: readonly number[] },
  ) {}

  /** The rig's markers in this picture. An id may be there twice. */
  follow(
    picture: Picture,
    time: Seconds,
    wantsFloor: boolean,
  ): { markers: readonly Detection[]; searched: boolean } {
    const { floor, robots } = this.ids;
    this.known = this.known.flatMap((last) => this.near(last, picture) ?? []);
    const isMissing = wantsFloor || robots.some((robot) => !this.known.some(({ id }) => id === robot));
    const isDue = time - this.searchedAt >= SEARCH_PERIOD[isMissing ? 'missing' : 'usual'];
    const searched = ++this.picturesSinceSearch >= SEARCH_PICTURES && isDue;
    if (searched) {
      const found = this.detector
        .search(picture)
        .filter(({ id }) => floor.includes(id) || robots.includes(id));
      this.known = [...found, ...this.known.filter((kept) => !found.some(({ id }) => id === kept.id))];
      [this.searchedAt, this.picturesSinceSearch] = [time, 0];
    }
    return { markers: this.known, searched };
  }

  private near({ id, corners }: Detection, picture: Picture): Detection | undefined {
    const within = (margin: number): Detection | undefined =>
      this.detector.find(id, picture, windowAround(corners, margin * median(sidesOf(corners)), picture));
    return within(MARGIN.usual) ?? within(MARGIN.wide);
  }
}
