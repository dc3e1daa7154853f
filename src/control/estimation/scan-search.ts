import { clamp, DEGREE, isNearPose, type Pose, wrapAngle } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import { LikelihoodField, MISS_COST } from './likelihood-field.js';
import type { Surfaces } from './surfaces.js';
import type { Beam } from './sweep.js';

/** How many of a sweep's beams are scored. */
const PROBES = 48;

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

interface Cell {
  readonly column: number;
  readonly row: number;
}

/** A 3 × 3 block of cells, identified by its middle one. A lower bound on the cost rules most blocks out whole. */
interface Block extends Cell {
  /** The heading for which `lowerBound` was computed. */
  headingIndex: number;
  lowerBound: number;
}

interface SearchCell extends Cell {
  readonly block: Block;
}

const searches = new WeakMap<Surfaces, ScanSearch>();

/** Correlative scan matching: scores a sweep at every pose of a coarse lattice, pruned by branch and bound. */
export class ScanSearch {
  /** The lattice's step. */
  readonly step: Metres;
  private readonly field: LikelihoodField;

  /** The robots of a rig share one. */
  static on(surfaces: Surfaces): ScanSearch {
    const search = searches.get(surfaces) ?? new ScanSearch(surfaces);
    searches.set(surfaces, search);
    return search;
  }

  private constructor(private readonly surfaces: Surfaces) {
    this.field = new LikelihoodField(surfaces);
    this.step = this.field.step;
  }

  /** Up to `count` distinct poses in the window where the sweep lies best on the walls, best first. */
  best(beams: readonly Beam[], { centre, radius, turn }: Window, count: number): Pose[] {
    const { step, field } = this;
    const probes = probesOf(beams, 10 * this.surfaces.reach);
    const typicalRange = probes.map(({ range }) => range).sort((a, b) => a - b)[probes.length >> 1];
    const turnStep = clamp(step / typicalRange, DEGREE, 5 * DEGREE);
    const searchCells = cellsWithin(field, centre, radius);
    const offsets = new Int32Array(2 * probes.length);
    let places: Place[] = [];
    let bound = 0.75 * MISS_COST * probes.length;
    // Try headings from the centre outwards, since an early good match tightens the bound.
    for (let index = 0; index <= 2 * Math.floor(turn / turnStep + 0.5); index++) {
      const heading = wrapAngle(centre.heading + turnStep * (index % 2 ? (index + 1) / 2 : -index / 2));
      const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
      probes.forEach(({ x, y }, probe) => {
        offsets[2 * probe] = Math.round((cos * x - sin * y) / step);
        offsets[2 * probe + 1] = Math.round((sin * x + cos * y) / step);
      });
      for (const { column, row, block } of searchCells) {
        if (block.headingIndex !== index) {
          block.headingIndex = index;
          block.lowerBound = field.lowerBoundAround(block.column, block.row, offsets, bound);
        }
        if (block.lowerBound >= bound) continue;
        const cost = field.cost(column, row, offsets, bound);
        if (cost >= bound) continue;
        const pose = { ...field.centreOf(column, row), heading };
        places = ranked(places, { pose, cost }, 2.5 * step, 4 * turnStep).slice(0, count);
        bound = Math.min(
          bound,
          places[0].cost + 0.2 * MISS_COST * probes.length,
          places[count - 1]?.cost ?? bound,
        );
      }
    }
    return places.map(({ pose }) => pose);
  }
}

function cellsWithin(field: LikelihoodField, centre: Pose, radius: Metres): SearchCell[] {
  const [column, row] = field.cellOf(centre);
  const cells = Math.ceil(radius / field.step);
  const blocks = new Map<number, Block>();
  const searchCells: SearchCell[] = [];
  for (let r = Math.max(0, row - cells); r <= Math.min(field.rows - 1, row + cells); r++) {
    for (let c = Math.max(0, column - cells); c <= Math.min(field.columns - 1, column + cells); c++) {
      if ((c - column) ** 2 + (r - row) ** 2 > cells * cells) continue;
      const key = (r - (r % 3)) * field.columns + c - (c % 3);
      const block = blocks.get(key) ?? {
        column: c - (c % 3) + 1,
        row: r - (r % 3) + 1,
        headingIndex: -1,
        lowerBound: 0,
      };
      blocks.set(key, block);
      searchCells.push({ column: c, row: r, block });
    }
  }
  return searchCells;
}

/**
 * Picks beams that are evenly spaced along the walls, not in angle. They are interleaved, so that a bad pose
 * exceeds the bound early.
 */
function probesOf(beams: readonly Beam[], farthest: Metres): Beam[] {
  const spacing = beams.reduce((total, { range }) => total + Math.min(range, farthest), 0) / PROBES;
  const probes: Beam[] = [];
  let accumulated = spacing / 2;
  for (const beam of beams) {
    accumulated += Math.min(beam.range, farthest);
    if (accumulated < spacing) continue;
    accumulated -= spacing;
    probes.push(beam);
  }
  return [0, 3, 1, 4, 2].flatMap((first) => probes.filter((_, index) => index % 5 === first));
}

/** Adds a place to a sorted list, with non-maximum suppression: of two that are near each other, the better stays. */
function ranked(places: Place[], added: Place, position: Metres, heading: Radians): Place[] {
  const tolerance = { position, heading };
  const alike = ({ pose }: Place): boolean => isNearPose(pose, added.pose, tolerance);
  if (places.some((place) => place.cost <= added.cost && alike(place))) return places;
  return [...places.filter((place) => !alike(place)), added].sort((a, b) => a.cost - b.cost);
}
