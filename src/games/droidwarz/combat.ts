import { distance } from '../../core/geometry.js';
import type { Random } from '../../core/random.js';
import type { DroidWarzSettings } from './settings.js';
import type { Lock } from './state.js';
import { type Blast, type Craft, type CraftById, isInSpace, type Shot } from './state.js';

/**
 * The probability of a hit. It halves at the weapon's range, at a relative speed of `trackingSpeed`, and 33° off a
 * drone's heading. A drone cannot hit what is behind it.
 */
export function hitChance(shooter: Craft, target: Craft, settings: DroidWarzSettings): number {
  const halvedAt = (value: number, half: number): number => 1 / (1 + (value / half) ** 2);
  const range = distance(shooter.position, target.position);
  const tracking =
    settings.accuracy * halvedAt(distance(shooter.velocity, target.velocity), settings.trackingSpeed);
  if (shooter.class === 'carrier') return tracking * halvedAt(range, settings.turretRange);
  const bearing = Math.atan2(target.position.y - shooter.position.y, target.position.x - shooter.position.x);
  const aim = range === 0 ? 1 : Math.max(0, Math.cos(bearing - shooter.heading)) ** 4;
  return tracking * halvedAt(range, settings.laserRange) * aim;
}

/** The combat phase. Locks and bombs that are due take effect one at a time, in random order. */
export function fight(
  craftById: CraftById,
  locks: readonly Lock[],
  turn: number,
  random: Random,
  settings: DroidWarzSettings,
): { shots: Shot[]; blasts: Blast[] } {
  const shots: Shot[] = [];
  const blasts: Blast[] = [];

  function shoot(lock: Lock): void {
    const [shooter, target] = [craftById.get(lock.shooter), craftById.get(lock.target)];
    if (!shooter || !target || !isInSpace(shooter) || !isInSpace(target)) return;
    const hit = random.next() < hitChance(shooter, target, settings);
    if (hit) target.hitpoints--;
    shots.push({ ...lock, hit });
  }

  function explode(bomb: Craft): void {
    if (!craftById.delete(bomb.id)) return;
    blasts.push({ ...bomb.position, team: bomb.team });
    for (const craft of craftById.values()) {
      if (isInSpace(craft))
        craft.hitpoints -=
          settings.blast / Math.max(settings.blastCore, distance(bomb.position, craft.position)) ** 2;
    }
  }

  const due = [...craftById.values()].filter(({ fuse }) => fuse !== undefined && fuse <= turn);
  removeDestroyed(craftById, settings);
  for (const event of random.shuffled<Lock | Craft>([...locks, ...due])) {
    if ('shooter' in event) shoot(event);
    else explode(event);
    removeDestroyed(craftById, settings);
  }
  return { shots, blasts };
}

/**
 * Removes destroyed craft. A team's craft are lost with its carrier, and released bombs with their drone if orphans are
 * duds. One pass is enough, since a craft comes after its owner in the map.
 */
function removeDestroyed(craftById: CraftById, { orphanedBombs }: DroidWarzSettings): void {
  for (const craft of craftById.values()) {
    if (craft.class === 'carrier') {
      if (craft.hitpoints <= 0) Object.assign(craft, { hitpoints: 0, thrust: 0, velocity: { x: 0, y: 0 } });
      continue;
    }
    const orphaned =
      orphanedBombs === 'dud' && craft.releasedBy !== undefined && !craftById.has(craft.releasedBy);
    if (craft.hitpoints <= 0 || orphaned || craftById.get(craft.team)?.hitpoints === 0)
      craftById.delete(craft.id);
  }
}
