import { clamp, distance, type Point } from '../../core/geometry.js';
import type { DroidWarzSettings } from './settings.js';
import { type Craft, type CraftById, isInSpace } from './state.js';

/** The acceleration at full thrust, in km per step². A drone's weapon adds to its mass. */
function accelerationOf(craft: Craft, settings: DroidWarzSettings): number {
  if (craft.class !== 'drone') return craft.class === 'carrier' ? settings.carrierAcceleration : 0;
  const { laserMass: laser, bombMass: bomb, reconMass: recon } = settings;
  return settings.droneAcceleration / (1 + { laser, bomb, recon, none: 0, turrets: 0 }[craft.weapon]);
}

/** The physics phase. An edge stops a craft's motion across it, and a bomb that reaches one is lost. */
export function move(craftById: CraftById, settings: DroidWarzSettings): void {
  for (const craft of craftById.values()) {
    if (!isInSpace(craft)) continue;
    const push = craft.thrust * accelerationOf(craft, settings);
    const velocity = {
      x: craft.velocity.x + push * Math.cos(craft.heading),
      y: craft.velocity.y + push * Math.sin(craft.heading),
    };
    const free = { x: craft.position.x + velocity.x, y: craft.position.y + velocity.y };
    const position = { x: clamp(free.x, 0, settings.size), y: clamp(free.y, 0, settings.size) };
    const kept = (axis: keyof Point): number => (position[axis] === free[axis] ? velocity[axis] : 0);
    Object.assign(craft, { position, velocity: { x: kept('x'), y: kept('y') } });
    if (craft.class === 'bomb' && distance(position, free) > 0) craftById.delete(craft.id);
  }
  for (const drone of craftById.values()) {
    const carrier = drone.docked && craftById.get(drone.team);
    if (carrier) Object.assign(drone, { position: carrier.position, velocity: carrier.velocity });
  }
}

/** A craft's sensor range. Bombs and docked drones have no sensors. */
export function sightOf(craft: Craft, settings: DroidWarzSettings): number | undefined {
  if (!isInSpace(craft) || craft.class === 'bomb') return undefined;
  if (craft.class === 'carrier') return settings.carrierSight;
  return craft.weapon === 'recon' ? settings.reconSight : settings.droneSight;
}

/** The sensor phase. Returns the ids of the other teams' craft that are in range of any craft of `team`. */
export function sense(craft: readonly Craft[], team: string, settings: DroidWarzSettings): Set<string> {
  const sensors = craft
    .filter((one) => one.team === team)
    .map((one) => ({ at: one.position, sight: sightOf(one, settings) ?? -1 }));
  const isSeen = (other: Craft): boolean =>
    sensors.some(({ at, sight }) => distance(at, other.position) <= sight);
  return new Set(
    craft.filter((other) => other.team !== team && isInSpace(other) && isSeen(other)).map(({ id }) => id),
  );
}
