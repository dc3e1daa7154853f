/** `[x, y]` in game units, in the arena's frame. The maze's z is y. */
export type Place = readonly [number, number];

/** One thing that a bot draws, as a program writes it. */
export type Shape =
  | { readonly point: Place }
  | { readonly line: readonly Place[] }
  | { readonly label: string; readonly at: Place };

/** Draws over the arena, for one turn. */
export interface Pen {
  point(x: number, y: number): void;
  line(...places: Place[]): void;
  label(x: number, y: number, text: string): void;
}

export function penFor(take: (shape: Shape) => void): Pen {
  return {
    point: (x, y) => take({ point: [x, y] }),
    line: (...line) => take({ line }),
    label: (x, y, text) => take({ label: String(text), at: [x, y] }),
  };
}

/** Limits for each bot. A point or a label counts as one place, and a line as one for each of its vertices. */
export const DRAWING_LIMITS = { placesATurn: 500, placesAGame: 500_000, labelLength: 80, coordinate: 1e6 };
