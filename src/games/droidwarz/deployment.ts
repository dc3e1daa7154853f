import { InputError } from '../../core/errors.js';
import { distance, type Point } from '../../core/geometry.js';
import { Random } from '../../core/random.js';
import type { DroidWarzSettings } from './settings.js';
import type { Craft } from './state.js';

/** Carriers start at least this share of the field's width from its edges. */
const MARGIN = 1 / 8;
const MAX_ATTEMPTS = 5000;

/** The starting craft: the carriers, at rest and out of each other's sight, and then their docked drones. */
export function deploy(teams: readonly string[], seed: number, settings: DroidWarzSettings): Craft[] {
  const places = carrierPlaces(teams.length, new Random(seed, 'deployment'), settings);
  const carriers = teams.map(
    (team, seat): Craft => ({
      id: team,
      class: 'carrier',
      team,
      position: places[seat],
      velocity: { x: 0, y: 0 },
      heading: 0,
      thrust: 0,
      hitpoints: settings.carrierHitpoints,
      weapon: 'turrets',
      docked: false,
    }),
  );
  const stowed = {
    class: 'drone',
    hitpoints: settings.droneHitpoints,
    weapon: 'none',
    docked: true,
  } as const;
  const dronesOf = (carrier: Craft): Craft[] =>
    Array.from({ length: settings.drones }, (_, index) => ({
      ...carrier,
      ...stowed,
      id: `${carrier.id}.${index + 1}`,
    }));
  return [...carriers, ...carriers.flatMap(dronesOf)];
}

/**
 * Rejection sampling of the carriers' places. They are also out of a recon pod's sight if the field is large enough.
 */
function carrierPlaces(count: number, random: Random, settings: DroidWarzSettings): Point[] {
  const { size, carrierSight, reconSight } = settings;
  const coordinate = (): number => size * random.between(MARGIN, 1 - MARGIN);
  for (const apart of [Math.max(carrierSight, reconSight), carrierSight]) {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const places = Array.from({ length: count }, () => ({ x: coordinate(), y: coordinate() }));
      if (places.every((place, at) => places.slice(0, at).every((other) => distance(place, other) > apart)))
        return places;
    }
  }
  throw new InputError(
    `${count} carriers that see ${carrierSight} km cannot start out of each other's sight in ${size} km. Raise the setting size, or lower carrierSight.`,
  );
}
