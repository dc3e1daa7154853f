// A port of tcl/swarm.tcl and its helpers. The arithmetic is the same, so that the two play identical games.
import type { Bot } from '../../core/game.js';
import { distance, norm, type Point } from '../../core/geometry.js';
import type { DroidWarzCommand, DroidWarzMove } from '../../games/droidwarz/commands.js';
import type { Asset, Contact, DroidWarzView } from '../../games/droidwarz/state.js';

const MIDDLE: Point = { x: 400, y: 400 };
const PATROL: readonly Point[] = [
  [400, 400],
  [220, 220],
  [580, 220],
  [580, 580],
  [220, 580],
  [400, 400],
  [690, 400],
  [400, 690],
  [110, 400],
  [400, 110],
].map(([x, y]) => ({ x, y }));
const ACCELERATIONS = { laser: 0.25, recon: 0.3 };

type Sitrep = DroidWarzView['sitrep'];

/** One drone scouts. The rest gather in the middle, and attack together what it finds. */
export class Swarm implements Bot<DroidWarzView, DroidWarzMove> {
  /** Where an enemy carrier was last seen. */
  private enemyCarrier: Point | undefined;
  private waypoint = 0;

  act(view: DroidWarzView): DroidWarzMove {
    const { team, assets, sitrep } = view;
    this.trackEnemyCarrier(view);
    const carrier = assets[team];
    const target =
      nearest(carrier, sitrep, ['bomb'], 40) ?? nearest(carrier, sitrep, ['drone', 'carrier'], 100);
    const commands: DroidWarzCommand[] = target
      ? [1, 2].map(() => ({ command: 'fire', shooter: team, target }))
      : [];

    let needsScout = Object.values(assets).every(({ weapon }) => weapon !== 'recon');
    for (const [id, craft] of Object.entries(assets)) {
      if (craft.docked) {
        commands.push({ command: 'launch', id, weapon: needsScout ? 'recon' : 'laser' });
        needsScout = false;
      } else if (craft.weapon === 'recon') commands.push(this.scout(id, craft));
      else if (craft.weapon === 'laser') commands.push(...this.strike(id, craft, sitrep));
    }
    return commands;
  }

  private trackEnemyCarrier({ team, assets, sitrep }: DroidWarzView): void {
    const { enemyCarrier } = this;
    const enemy = nearest(assets[team], sitrep, ['carrier'], Infinity);
    if (enemy) this.enemyCarrier = sitrep[enemy].position;
    else if (
      enemyCarrier &&
      Object.values(assets).some(({ position }) => distance(position, enemyCarrier) < 10)
    )
      this.enemyCarrier = undefined;
  }

  private scout(id: string, craft: Asset): DroidWarzCommand {
    if (this.enemyCarrier) return flyTo(id, craft, this.enemyCarrier, 7, 150);
    const place = PATROL[this.waypoint % PATROL.length];
    if (distance(craft.position, place) < 40) this.waypoint++;
    return flyTo(id, craft, place, 7, 0);
  }

  private strike(id: string, craft: Asset, sitrep: Sitrep): DroidWarzCommand[] {
    const target = nearest(craft, sitrep, ['carrier'], 25) ?? nearest(craft, sitrep, ['drone', 'bomb'], 20);
    if (!target) return [flyTo(id, craft, this.enemyCarrier ?? MIDDLE, 6, 5)];
    const way = offset(craft.position, sitrep[target].position);
    const drift = offset(sitrep[target].velocity, craft.velocity);
    const gap = Math.max(0.001, norm(way.x, way.y));
    const closing = (drift.x * way.x + drift.y * way.y) / gap;
    return [
      { command: 'maneuver', id, thrust: (gap - 5) / 3 - 2 * closing, heading: Math.atan2(way.y, way.x) },
      { command: 'fire', shooter: id, target },
    ];
  }
}

function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

function nearest(
  craft: Asset,
  sitrep: Sitrep,
  classes: readonly Contact['class'][],
  range: number,
): string | undefined {
  let found: { id?: string; gap: number } = { gap: range };
  for (const [id, contact] of Object.entries(sitrep)) {
    const gap = distance(craft.position, contact.position);
    if (classes.includes(contact.class) && gap < found.gap) found = { id, gap };
  }
  return found.id;
}

/** Flies towards `place` at up to `topSpeed`, and brakes so as to stop `standOff` km before it. */
function flyTo(id: string, craft: Asset, place: Point, topSpeed: number, standOff: number): DroidWarzCommand {
  const way = offset(craft.position, place);
  const gap = Math.max(0.001, norm(way.x, way.y));
  const speed = Math.min(topSpeed, Math.sqrt(0.35 * Math.max(0, gap - standOff)));
  const change = offset(craft.velocity, { x: (speed * way.x) / gap, y: (speed * way.y) / gap });
  const thrust = norm(change.x, change.y) / ACCELERATIONS[craft.weapon === 'recon' ? 'recon' : 'laser'];
  return { command: 'maneuver', id, thrust, heading: Math.atan2(change.y, change.x) };
}
