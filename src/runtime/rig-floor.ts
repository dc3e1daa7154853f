import { pairwise, type Subscription } from 'rxjs';
import { Bridge } from '../bridge/bridge.js';
import { clearLatches, confirmStopped } from '../bridge/handshakes.js';
import type { Trouble } from '../bridge/trouble.js';
import type { Pace } from '../control/follower.js';
import { sleep } from '../core/clock.js';
import type { BySeat, Floor, Sensed } from '../core/game.js';
import { type Pose, scalePose } from '../core/geometry.js';
import type { Arc } from '../core/kinematics.js';
import type { Seconds } from '../core/units.js';
import { VirtualClock } from '../core/virtual-clock.js';
import type { Walls } from '../core/walls.js';
import type { Rig, RigRobot } from '../rig/rig.js';
import type { Truth } from '../twin/twin.js';
import { connectDevices, type Devices } from './devices.js';
import { type RobotReport, Scorecard } from './scorecard.js';
import { seatRobots } from './seating.js';
import { runUntilSettled, TimePump } from './virtual-time.js';

/** A twin is left to roll to rest, since a contact after the last move counts too. */
const COASTING: Seconds = 1;

/** Lengths are in game units. */
export interface Stage {
  readonly seats: readonly string[];
  readonly starts: readonly Pose[];
  readonly walls: Walls;
}

export interface RigFloorOptions {
  readonly pace: Pace;
  readonly seed: number;
  /** Whether players' moves arrive one by one, as over a socket, and not all together. */
  readonly unhurried?: boolean;
  readonly clearEmergencyStop?: boolean;
  readonly warn: (message: string) => void;
}

export interface RigReport {
  /** From the first move to the last, on the rig's clock. */
  readonly rigSeconds: Seconds;
  readonly robots: readonly RobotReport[];
}

/** A rig for the length of one game: the bridge, the clock that it runs on, and the score of how it did. */
export class RigFloor implements Floor {
  private readonly bridge: Bridge;
  private readonly pump: TimePump | undefined;
  private readonly cards: BySeat<Scorecard>;
  private readonly present: readonly RigRobot[];
  private watching: Subscription | undefined;
  private firstMoveAt: Seconds | undefined;
  private lastMoveAt: Seconds = 0;

  /** Connects the robots. They stay still until `ready` has resolved and a move is made. */
  static async open(rig: Rig, stage: Stage, options: RigFloorOptions): Promise<RigFloor> {
    const seated = seatRobots(rig, stage.seats);
    const walls = stage.walls.scaled(rig.scale);
    const starts = stage.starts.map((start) => scalePose(start, rig.scale));
    const placed = seated.flatMap((entry, seat) => (entry ? [{ entry, start: starts[seat] }] : []));
    const devices = await connectDevices(rig, placed, walls, options.seed);
    if (options.clearEmergencyStop) await passTime(devices, clearLatches(devices.robots, devices.clock));
    return new RigFloor(rig, seated, { ...stage, walls, starts }, devices, options);
  }

  private constructor(
    private readonly rig: Rig,
    private readonly seated: BySeat<RigRobot>,
    { walls, starts }: Stage,
    readonly devices: Devices,
    private readonly options: RigFloorOptions,
  ) {
    const { clock } = devices;
    this.present = seated.filter((entry) => entry !== undefined);
    this.cards = seated.map((entry) => entry && new Scorecard(entry.id));
    const robots = seated.map(
      (entry, seat) =>
        entry && {
          robot: devices.robots[this.present.indexOf(entry)],
          model: entry.model,
          start: starts[seat],
        },
    );
    this.bridge = new Bridge({ robots, walls, scale: rig.scale, tick: rig.tick, pace: options.pace, clock });
    const load = { count: this.present.length, moving: (): number => this.bridge.moving };
    if (clock instanceof VirtualClock)
      this.pump = new TimePump(clock, load, options.unhurried ? rig.tick : 0);
  }

  /** Resolves when every robot is alive, on the map and armed, or the floor has been stopped. */
  async ready(): Promise<void> {
    await passTime(this.devices, this.bridge.ready());
    this.watching = this.bridge.trouble$.pipe(pairwise()).subscribe({
      next: ([before, now]) => this.noteTrouble(before, now),
      // The failure reaches the game through its moves.
      error: () => undefined,
    });
  }

  async move(seat: number, motion: Arc): Promise<void> {
    this.firstMoveAt ??= this.devices.clock.now();
    const moved = this.bridge.move(seat, motion);
    this.pump?.prime();
    await moved;
    this.lastMoveAt = this.devices.clock.now();
    const [intended, estimate] = [this.bridge.intendedPose(seat), this.bridge.poses()[seat]];
    if (intended && estimate) this.cards[seat]?.addMove(intended, estimate, this.truePose(seat));
  }

  poses(): BySeat<Pose> {
    return this.bridge.poses();
  }

  sense(seat: number): Sensed | undefined {
    return this.bridge.sense(seat);
  }

  stop(): void {
    this.bridge.stop();
  }

  /** Latches every robot until a person clears it. The game then ends with a HardwareError. */
  emergencyStop(): void {
    for (const robot of this.devices.robots) robot.emergencyStop();
  }

  /** In game units. Only a twin has one. */
  truePose(seat: number): Pose | undefined {
    const truth = this.truth(seat);
    return truth && scalePose(truth.pose, 1 / this.rig.scale);
  }

  /** Stops the robots, waits for them to confirm it, and lets go of them. */
  async close(): Promise<RigReport> {
    this.stop();
    this.watching?.unsubscribe();
    await this.pump?.idle();
    const { clock, twin } = this.devices;
    if (twin) await passTime(this.devices, sleep(clock, COASTING));
    const confirmed = await passTime(this.devices, confirmStopped(this.devices.robots, clock));
    if (!confirmed) this.options.warn('A robot did not confirm the stop. Check that it is standing still.');
    const robots = this.cards.flatMap((card, seat) => (card ? [card.report(this.truth(seat))] : []));
    await this.devices.close();
    return { rigSeconds: Math.max(0, this.lastMoveAt - (this.firstMoveAt ?? 0)), robots };
  }

  private truth(seat: number): Truth | undefined {
    const entry = this.seated[seat];
    return entry && this.devices.twin?.truth(this.present.indexOf(entry));
  }

  private noteTrouble(before: Trouble | undefined, now: Trouble | undefined): void {
    if (now?.kind === 'lost') {
      for (const card of this.cards) if (card?.id === now.robot) card.timesLost++;
    }
    if (now) this.options.warn(`All robots are stopped. Robot "${now.robot}": ${now.problem}`);
    else if (before) this.options.warn(`Robot "${before.robot}" is back, and the game goes on.`);
  }
}

function passTime<T>({ clock }: Devices, work: Promise<T>): Promise<T> {
  return clock instanceof VirtualClock ? runUntilSettled(clock, work) : work;
}
