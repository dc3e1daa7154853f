import { distance } from '../../core/geometry.js';
import type { Random } from '../../core/random.js';
import type { DroidWarzSettings } from './settings.js';
import type { Lock } from './state.js';
import { type Blast, type Craft, isInSpace, type Shot, type Theatre } from './state.js';

/** It halves at the weapon's range, at the tracking speed, and 33° off a drone's nose. Nothing behind the nose is hit. */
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
  theatre: Theatre,
  locks: readonly Lock[],
  turn: number,
  random: Random,
  settings: DroidWarzSettings,
): { shots: Shot[]; blasts: Blast[] } {
  const shots: Shot[] = [];
  const blasts: Blast[] = [];

  function shoot(lock: Lock): void {
    const [shooter, target] = [theatre.get(lock.shooter), theatre.get(lock.target)];
    if (!shooter || !target || !isInSpace(shooter) || !isInSpace(target)) return;
    const hit = random.next() < hitChance(shooter, target, settings);
    if (hit) target.hitpoints--;
    shots.push({ ...lock, hit });
  }

  function explode(bomb: Craft): void {
    if (!theatre.delete(bomb.id)) return;
    blasts.push({ ...bomb.position, team: bomb.team });
    for (const craft of theatre.values()) {
      if (isInSpace(craft))
        craft.hitpoints -=
          settings.blast / Math.max(settings.blastCore, distance(bomb.position, craft.position)) ** 2;
    }
  }

  const due = [...theatre.values()].filter(({ fuse }) => fuse !== undefined && fuse <= turn);
  clearAway(theatre, settings);
  for (const event of random.shuffled<Lock | Craft>([...locks, ...due])) {
    if ('shooter' in event) shoot(event);
    else explode(event);
    clearAway(theatre, settings);
  }
  return { shots, blasts };
}

/** A carrier takes all its craft with it, and a drone its bombs. They come after it in the theatre. */
function clearAway(theatre: Theatre, { orphanedBombs }: DroidWarzSettings): void {
  for (const craft of theatre.values()) {
    if (craft.class === 'carrier') {
      if (craft.hitpoints <= 0) Object.assign(craft, { hitpoints: 0, thrust: 0, velocity: { x: 0, y: 0 } });
      continue;
    }
    const orphaned =
      orphanedBombs === 'dud' && craft.releasedBy !== undefined && !theatre.has(craft.releasedBy);
    if (craft.hitpoints <= 0 || orphaned || theatre.get(craft.team)?.hitpoints === 0)
      theatre.delete(craft.id);
  }
}
