import { clamp, distance, rounded, TURN, wrapAngle } from '../../core/geometry.js';
import type { DroidWarzCommand } from './commands.js';
import type { DroidWarzSettings } from './settings.js';
import type { Craft, CraftById, Lock, MutableCraft } from './state.js';

const LOCKS = { laser: 1, turrets: 2, bomb: 0, recon: 0, none: 0 };

type CommandOf<Name> = Extract<DroidWarzCommand, { command: Name }>;

/** One player's reaction phase. Each of its methods returns why a command was refused, if it was. */
export class Reaction {
  readonly locks: Lock[] = [];
  /** A drone cannot launch in the step in which it docked, or it could heal and rearm between any two commands. */
  private readonly justDocked = new Set<string>();

  constructor(
    private readonly craftById: CraftById,
    private readonly team: string,
    private readonly seen: ReadonlySet<string>,
    private readonly turn: number,
    public bombsReleased: number,
    private readonly settings: DroidWarzSettings,
  ) {}

  execute(command: DroidWarzCommand): string | undefined {
    if (command.command === 'invalid') return command.reason;
    const id =
      command.command === 'fire'
        ? command.shooter
        : (('id' in command ? command.id : undefined) ?? this.team);
    const craft = this.craftById.get(id);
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
        return craft.class === 'bomb' ? update(craft, { fuse: this.turn }) : 'it is not a released bomb';
      case 'dock':
        return this.dock(craft);
      case 'resign':
        return update(craft, { hitpoints: 0 });
    }
  }

  private launch(command: CommandOf<'launch'>, drone: MutableCraft): string | undefined {
    if (!drone.docked) return 'it is not a docked drone';
    if (this.justDocked.has(drone.id)) return 'it docked in this step, and can launch in the next';
    update(drone, { docked: false, weapon: command.weapon ?? 'laser' });
    return steer(drone, command);
  }

  private lock({ shooter, target }: Lock, craft: Craft): string | undefined {
    const most = LOCKS[craft.weapon];
    if (most === 0) return 'it has no laser';
    if (this.locks.filter((lock) => lock.shooter === shooter).length >= most)
      return `it can hold only ${most} lock${most > 1 ? 's' : ''} a step`;
    // The message is the same whether or not the target exists, so that it reveals nothing.
    if (!this.seen.has(target)) return `${target} is not in your sitrep`;
    this.locks.push({ shooter, target });
    return undefined;
  }

  private release({ fuse }: CommandOf<'bomb_release'>, drone: MutableCraft): string | undefined {
    if (drone.class !== 'drone' || drone.weapon !== 'bomb') return 'it carries no bomb';
    // With no limit, a player could fill an opponent's sitrep with bombs until its bot ran out of time.
    const { mostBombs } = this.settings;
    const released = [...this.craftById.values()].filter(
      (one) => one.class === 'bomb' && one.team === this.team,
    );
    if (released.length >= mostBombs) return `you have ${mostBombs} bombs out, which is the limit`;
    const id = `${this.team}.bomb${++this.bombsReleased}`;
    const hitpoints = this.settings.bombHitpoints;
    const armed = { releasedBy: drone.id, fuse: fuse === undefined ? undefined : this.turn + fuse };
    this.craftById.set(id, { ...drone, id, class: 'bomb', thrust: 0, hitpoints, ...armed });
    return update(drone, { weapon: 'none' });
  }

  private dock(drone: MutableCraft): string | undefined {
    const { dockRange, droneHitpoints: hitpoints } = this.settings;
    const carrier = this.craftById.get(this.team);
    if (drone.class !== 'drone') return 'it is not a drone';
    if (!carrier || distance(drone.position, carrier.position) > dockRange)
      return `it is over ${dockRange} km from the carrier`;
    const { position, velocity } = carrier;
    this.justDocked.add(drone.id);
    return update(drone, { docked: true, weapon: 'none', thrust: 0, hitpoints, position, velocity });
  }
}

/** Values are rounded, since languages differ in the last digit of an arc tangent, and that must not change a game. */
function steer(
  craft: MutableCraft,
  { thrust = craft.thrust, heading }: Omit<CommandOf<'maneuver'>, 'command'>,
): undefined {
  if (heading !== undefined) update(craft, { heading: rounded(wrapAngle(heading % TURN), 9) || 0 });
  return update(craft, { thrust: rounded(clamp(thrust, -1, 1), 9) || 0 });
}

function update(craft: MutableCraft, changes: Partial<Craft>): undefined {
  Object.assign(craft, changes);
  return undefined;
}
