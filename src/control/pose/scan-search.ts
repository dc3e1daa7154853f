import { clamp, DEGREE, distance, type Pose, wrapAngle } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import type { Surfaces } from '../surfaces.js';
import type { Beam } from './sweep.js';

const PROBES = 48;
const MOST_FIELD_CELLS_A_SIDE = 2048;
/** What a probe costs when it lands far from every wall. Zero marks a cell that is not worked out yet. */
const MISS = 64;

export interface Window {
  readonly centre: Pose;
  readonly radius: Metres;
  /** Either way from the centre's heading. */
  readonly turn: Radians;
}

interface Place {
  readonly pose: Pose;
  readonly cost: number;
}

const searches = new WeakMap<Surfaces, ScanSearch>();

/** Tries a sweep at every pose of a coarse lattice, against a grid of distances to the nearest wall. */
export class ScanSearch {
  /** The lattice's step. */
  readonly step: Metres;
  private readonly costs: Uint8Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly minX: Metres;
  private readonly minY: Metres;

  /** The robots of a rig share one. */
  static on(surfaces: Surfaces): ScanSearch {
    const search = searches.get(surfaces) ?? new ScanSearch(surfaces);
    searches.set(surfaces, search);
    return search;
  }

  private constructor(private readonly surfaces: Surfaces) {
    const { minX, minY, maxX, maxY } = surfaces.walls.bounds;
    this.step = Math.max(surfaces.reach / 2.5, Math.max(maxX - minX, maxY - minY) / MOST_FIELD_CELLS_A_SIDE);
    this.minX = minX - 3 * this.step;
    this.minY = minY - 3 * this.step;
    this.columns = Math.ceil((maxX - minX) / this.step) + 6;
    this.rows = Math.ceil((maxY - minY) / this.step) + 6;
    this.costs = new Uint8Array(this.columns * this.rows);
  }

  /** Up to `count` distinct poses in the window where the sweep lies best on the walls, best first. */
  best(beams: readonly Beam[], { centre, radius, turn }: Window, count: number): Pose[] {
    const { step, minX, minY } = this;
    const probes = probesOf(beams, 10 * this.surfaces.reach);
    const typicalRange = probes.map(({ range }) => range).sort((a, b) => a - b)[probes.length >> 1];
    const turnStep = clamp(step / typicalRange, DEGREE, 5 * DEGREE);
    const spots = this.spotsWithin(centre, radius);
    const offsets = new Int32Array(2 * probes.length);
    let places: Place[] = [];
    let bound = 0.75 * MISS * probes.length;
    // From the middle outwards, since a good place found early lets the others be given up sooner.
    for (let index = 0; index <= 2 * Math.floor(turn / turnStep + 0.5); index++) {
      const heading = wrapAngle(centre.heading + turnStep * (index % 2 ? (index + 1) / 2 : -index / 2));
      const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
      probes.forEach(({ x, y }, probe) => {
        offsets[2 * probe] = Math.round((cos * x - sin * y) / step);
        offsets[2 * probe + 1] = Math.round((sin * x + cos * y) / step);
      });
      for (let spot = 0; spot < spots.length; spot += 2) {
        const cost = this.costAt(spots[spot], spots[spot + 1], offsets, bound);
        if (cost >= bound) continue;
        const pose = {
          x: minX + (spots[spot] + 0.5) * step,
          y: minY + (spots[spot + 1] + 0.5) * step,
          heading,
        };
        places = ranked(places, { pose, cost }, 2.5 * step, 4 * turnStep).slice(0, count);
        bound = Math.min(
          bound,
          places[0].cost + 0.2 * MISS * probes.length,
          places[count - 1]?.cost ?? bound,
        );
      }
    }
    return places.map(({ pose }) => pose);
  }

  /** Columns and rows, in pairs. */
  private spotsWithin({ x, y }: Pose, radius: Metres): Int32Array {
    const column = Math.floor((x - this.minX) / this.step);
    const row = Math.floor((y - this.minY) / this.step);
    const cells = Math.ceil(radius / this.step);
    const spots: number[] = [];
    for (let r = Math.max(0, row - cells); r <= Math.min(this.rows - 1, row + cells); r++) {
      for (let c = Math.max(0, column - cells); c <= Math.min(this.columns - 1, column + cells); c++) {
        if ((c - column) ** 2 + (r - row) ** 2 <= cells * cells) spots.push(c, r);
      }
    }
    return Int32Array.from(spots);
  }

  private costAt(column: number, row: number, offsets: Int32Array, bound: number): number {
    const { costs, columns, rows } = this;
    let cost = 0;
    for (let at = 0; at < offsets.length && cost < bound; at += 2) {
      const c = column + offsets[at];
      const r = row + offsets[at + 1];
      // One test for all four edges: a negative number sets the sign bit.
      const isOff = (c | r | (columns - 1 - c) | (rows - 1 - r)) < 0;
      cost += isOff ? MISS : costs[r * columns + c] || this.fill(c, r);
    }
    return cost;
  }

  private fill(column: number, row: number): number {
    const { step } = this;
    const [x, y] = [this.minX + (column + 0.5) * step, this.minY + (row + 0.5) * step];
    const share = this.surfaces.walls.clearance(x, y, 2 * step) / (2 * step);
    this.costs[row * this.columns + column] = 1 + Math.round((MISS - 1) * share * share);
    return this.costs[row * this.columns + column];
  }
}

/** Beams spread evenly along the walls and not round the sensor, in an order that visits all sides early. */
function probesOf(beams: readonly Beam[], farthest: Metres): Beam[] {
  const spacing = beams.reduce((total, { range }) => total + Math.min(range, farthest), 0) / PROBES;
  const probes: Beam[] = [];
  let owed = spacing / 2;
  for (const beam of beams) {
    owed += Math.min(beam.range, farthest);
    if (owed < spacing) continue;
    owed -= spacing;
    probes.push(beam);
  }
  return [0, 3, 1, 4, 2].flatMap((first) => probes.filter((_, index) => index % 5 === first));
}

/** `places` with one more, where each hides any worse one that is much the same. */
function ranked(places: Place[], added: Place, apart: Metres, turned: Radians): Place[] {
  const alike = ({ pose }: Place): boolean =>
    distance(pose, added.pose) <= apart && Math.abs(wrapAngle(pose.heading - added.pose.heading)) <= turned;
  if (places.some((place) => place.cost <= added.cost && alike(place))) return places;
  return [...places.filter((place) => !alike(place)), added].sort((a, b) => a.cost - b.cost);
}
