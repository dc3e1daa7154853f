import type { Point } from '../../core/geometry.js';
import type { Radians } from '../../core/units.js';

type Weapon = 'laser' | 'bomb' | 'recon';

/** What sensors report of another team's craft. Lengths are in km, and velocities in km a step. */
export interface Contact {
  readonly class: 'carrier' | 'drone' | 'bomb';
  readonly team: string;
  readonly position: Point;
  readonly velocity: Point;
}

/** What a player knows of its own craft. */
export interface Asset extends Contact {
  readonly heading: Radians;
  readonly thrust: number;
  readonly hitpoints: number;
  readonly weapon: Weapon | 'turrets' | 'none';
  readonly docked: boolean;
}

export interface Craft extends Asset {
  readonly id: string;
  /** For a bomb, the id of the drone that released it. */
  readonly releasedBy?: string;
  /** The turn in which a bomb goes off. */
  readonly fuse?: number;
}

/** The craft by id, while a step is computed. They are copies, so the previous state is left unchanged. */
export type CraftById = Map<string, MutableCraft>;
export type MutableCraft = { -readonly [Key in keyof Craft]: Craft[Key] };

/** A weapon that is aimed at a target, and fires in the next combat phase. */
export interface Lock {
  readonly shooter: string;
  readonly target: string;
}

export interface Shot extends Lock {
  readonly hit: boolean;
}

export interface Blast extends Point {
  readonly team: string;
}

export interface BadCommand {
  readonly seat: string;
  readonly turn: number;
  readonly reason: string;
}

/** The game after a step's physics and sensor phases, when the players react. */
export interface DroidWarzState {
  readonly turn: number;
  /** A carrier that is destroyed stays as a wreck, with no hit points. */
  readonly craft: readonly Craft[];
  /** For each player, the ids of the others' craft that it sees. */
  readonly seen: readonly ReadonlySet<string>[];
  readonly bombsReleased: Readonly<Record<string, number>>;
  /** The shots and blasts of the last combat phase, in the order in which they happened. */
  readonly shots: readonly Shot[];
  readonly blasts: readonly Blast[];
  /** The first few bad commands of each player. `badCommandCounts` has the totals. */
  readonly badCommands: readonly BadCommand[];
  readonly badCommandCounts: Readonly<Record<string, number>>;
}

export interface DroidWarzView {
  /** The team's name, which is also the id of its carrier. */
  readonly team: string;
  readonly assets: Readonly<Record<string, Asset>>;
  readonly sitrep: Readonly<Record<string, Contact>>;
}

/** Whether a craft is launched and intact, and so can see, be seen and be hit. */
export function isInSpace({ docked, hitpoints }: Asset): boolean {
  return !docked && hitpoints > 0;
}
