import { clamp, distance, rounded, TURN, wrapAngle } from '../../core/geometry.js';
import type { DroidWarzCommand } from './commands.js';
import type { DroidWarzSettings } from './settings.js';
import type { Craft, Lock, MutableCraft, Theatre } from './state.js';

const LOCKS = { laser: 1, turrets: 2, bomb: 0, recon: 0, none: 0 };

type CommandOf<Name> = Extract<DroidWarzCommand, { command: Name }>;

/** One player's reaction phase. Each of its methods returns why a command was refused, if it was. */
export class Reaction {
  readonly locks: Lock[] = [];
  /** A refit takes the step. Otherwise a drone beside its carrier could heal, or rearm, between any two commands. */
  private readonly justDocked = new Set<string>();

  constructor(
    private readonly theatre: Theatre,
    private readonly team: string,
    private readonly seen: ReadonlySet<string>,
    private readonly turn: number,
    public bombsReleased: number,
    private readonly settings: DroidWarzSettings,
  ) {}

  obey(command: DroidWarzCommand): string | undefined {
    if (command.command === 'invalid') return command.reason;
    const id =
      command.command === 'fire'
        ? command.shooter
        : (('id' in command ? command.id : undefined) ?? this.team);
    const craft = this.theatre.get(id);
    const problem = craft?.team === this.team ? this.apply(command, craft) : 'it is not one of your assets';
    return problem && `${command.command} ${id}: ${problem}`;
  }

  private apply(
    command: Exclude<DroidWarzCommand, CommandOf<'invalid'>>,
    craft: MutableCraft,
  ): string | undefined {
    if (command.command === 'launch') return this.launch(command, craft);
    if (craft.docked) return 'it is docked';
    switch (command.command) {
      case 'maneuver':
        return craft.class === 'bomb' ? 'a bomb has no engine' : steer(craft, command);
      case 'fire':
        return this.lock(command, craft);
      case 'bomb_release':
        return this.release(command, craft);
      case 'bomb_detonate':
        return craft.class === 'bomb' ? set(craft, { fuse: this.turn }) : 'it is not a released bomb';
      case 'dock':
        return this.dock(craft);
      case 'resign':
        return set(craft, { hitpoints: 0 });
    }
  }

  private launch(command: CommandOf<'launch'>, drone: MutableCraft): string | undefined {
    if (!drone.docked) return 'it is not a docked drone';
    if (this.justDocked.has(drone.id)) return 'it docked in this step, and can launch in the next';
    set(drone, { docked: false, weapon: command.weapon ?? 'laser' });
    return steer(drone, command);
  }

  private lock({ shooter, target }: Lock, craft: Craft): string | undefined {
    const most = LOCKS[craft.weapon];
    if (most === 0) return 'it has no laser';
    if (this.locks.filter((lock) => lock.shooter === shooter).length >= most)
      return `it can hold only ${most} lock${most > 1 ? 's' : ''} a step`;
    // The same words whether or not the target exists, so that a refusal gives nothing away.
    if (!this.seen.has(target)) return `${target} is not in your sitrep`;
    this.locks.push({ shooter, target });
    return undefined;
  }

  private release({ fuse }: CommandOf<'bomb_release'>, drone: MutableCraft): string | undefined {
    if (drone.class !== 'drone' || drone.weapon !== 'bomb') return 'it carries no bomb';
    // Bombs without number would fill an opponent's sitrep until it ran out of time.
    const { mostBombs } = this.settings;
    const released = [...this.theatre.values()].filter(
      (one) => one.class === 'bomb' && one.team === this.team,
    );
    if (released.length >= mostBombs) return `you have ${mostBombs} bombs out, which is the limit`;
    const id = `${this.team}.bomb${++this.bombsReleased}`;
    const hitpoints = this.settings.bombHitpoints;
    const armed = { releasedBy: drone.id, fuse: fuse === undefined ? undefined : this.turn + fuse };
    this.theatre.set(id, { ...drone, id, class: 'bomb', thrust: 0, hitpoints, ...armed });
    return set(drone, { weapon: 'none' });
  }

  private dock(drone: MutableCraft): string | undefined {
    const { dockRange, droneHitpoints: hitpoints } = this.settings;
    const carrier = this.theatre.get(this.team);
    if (drone.class !== 'drone') return 'it is not a drone';
    if (!carrier || distance(drone.position, carrier.position) > dockRange)
      return `it is over ${dockRange} km from the carrier`;
    const { position, velocity } = carrier;
    this.justDocked.add(drone.id);
    return set(drone, { docked: true, weapon: 'none', thrust: 0, hitpoints, position, velocity });
  }
}

/** Rounded, since languages differ in the last digit of an arc tangent, and that must not change a game. */
function steer(
  craft: MutableCraft,
  { thrust = craft.thrust, heading }: Omit<CommandOf<'maneuver'>, 'command'>,
): undefined {
  if (heading !== undefined) set(craft, { heading: rounded(wrapAngle(heading % TURN), 9) || 0 });
  return set(craft, { thrust: rounded(clamp(thrust, -1, 1), 9) || 0 });
}

function set(craft: MutableCraft, changes: Partial<Craft>): undefined {
  Object.assign(craft, changes);
  return undefined;
}
