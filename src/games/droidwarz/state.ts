import type { Point } from '../../core/geometry.js';
import type { Radians } from '../../core/units.js';

export type Weapon = 'laser' | 'bomb' | 'recon';

/** What sensors tell of something. Lengths are in km, and velocities in km a step. */
export interface Contact {
  readonly class: 'carrier' | 'drone' | 'bomb';
  readonly team: string;
  readonly position: Point;
  readonly velocity: Point;
}

/** What a player knows of its own. */
export interface Asset extends Contact {
  readonly heading: Radians;
  readonly thrust: number;
  readonly hitpoints: number;
  readonly weapon: Weapon | 'turrets' | 'none';
  readonly docked: boolean;
}

export interface Craft extends Asset {
  readonly id: string;
  /** A bomb's drone. */
  readonly releasedBy?: string;
  /** The turn in which a bomb goes off. */
  readonly fuse?: number;
}

/** The craft of a step that is being worked out, by id. They are copies, so the state before stays as it was. */
export type Theatre = Map<string, MutableCraft>;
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

/** The theatre after a step's physics and sensors, when the players react. */
export interface DroidWarzState {
  readonly turn: number;
  /** A carrier that is destroyed stays as a wreck, with no hit points. */
  readonly craft: readonly Craft[];
  /** For each player, the ids of the others' craft that it sees. */
  readonly seen: readonly ReadonlySet<string>[];
  readonly bombsReleased: Readonly<Record<string, number>>;
  /** Of the last combat phase, in the order that they happened. */
  readonly shots: readonly Shot[];
  readonly blasts: readonly Blast[];
  /** The first few of each player, and how many there were in all. */
  readonly badCommands: readonly BadCommand[];
  readonly badCommandCounts: Readonly<Record<string, number>>;
}

export interface DroidWarzView {
  /** Also the id of its carrier. */
  readonly team: string;
  readonly assets: Readonly<Record<string, Asset>>;
  readonly sitrep: Readonly<Record<string, Contact>>;
}

/** Whether it is out in space, where it can see, be seen and be hurt. */
export function isInSpace({ docked, hitpoints }: Asset): boolean {
  return !docked && hitpoints > 0;
}
