import { HardwareError, InputError, messageOf } from '../../core/errors.js';
import { type Pose, scalePose } from '../../core/geometry.js';
import type { Turn, TurnListener } from '../result.js';
import type { GameAdapter } from '../round/game-adapter.js';

/**
 * A twin's clock does not advance during a wait that is shorter than this, so that a game with a quick server is
 * repeatable.
 */
const SHORT_WAIT_MS = 200;

/**
 * Passes a server's turns to the observers and the robot, in order and at their own pace. The player may run ahead of
 * this queue, since the server will not wait.
 */
export class TurnQueue {
  /** Settles when there is room for another turn. It rejects only if an observer fails. */
  ready: Promise<void> = Promise.resolve();
  /** The error that stopped the robot for the rest of the round, if any. */
  fault: unknown;
  private closed = false;

  constructor(
    private readonly adapter: GameAdapter | undefined,
    private readonly onTurn: TurnListener | undefined,
    private readonly warn: (message: string) => void,
  ) {
    adapter?.onFault((error) => this.fail(error));
  }

  add(turn: Turn): void {
    this.append(async () => {
      await this.onTurn?.(turn);
      await this.withRobot((robot) => {
        checkOnFloor(turn.bodies[0], robot);
        return turn.turn === 0 ? driveTo(turn.bodies[0], robot) : robot.show(turn.bodies);
      });
    });
  }

  /** Lets a twin's time pass during a long wait for `work`, so that it comes to rest as a real robot does. */
  withTwinRunning<T>(work: Promise<T>): Promise<T> {
    if (!this.adapter?.session.twin) return work;
    const { time } = this.adapter.session;
    const idle = (): Promise<unknown> => time.inRealTime(Promise.allSettled([work]));
    const timer = setTimeout(() => this.append(idle), SHORT_WAIT_MS);
    return work.finally(() => clearTimeout(timer));
  }

  /** Resolves when the robot has driven all that it was given. */
  finish(): Promise<void> {
    this.append(() => this.withRobot((robot) => robot.finish()));
    return this.ready;
  }

  /** Stops the robot where it is. Observers still get every turn. */
  stopRobot(): void {
    this.closed = true;
    this.adapter?.stop();
  }

  private append(work: () => Promise<unknown>): void {
    this.ready = this.ready.then(async () => void (await work()));
    // A failure may come while nothing awaits `ready`. The robot stops at once, and the next turn throws the error.
    this.ready.catch(() => this.stopRobot());
  }

  private async withRobot(work: (robot: GameAdapter) => Promise<void> | undefined): Promise<void> {
    try {
      if (this.adapter && !this.closed) await work(this.adapter);
    } catch (error) {
      if (!(error instanceof HardwareError || error instanceof InputError)) throw error;
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    if (this.closed) return;
    this.fault = error;
    this.stopRobot();
    this.warn(`${messageOf(error)} The robot is stopped, and the bot plays on without it.`);
  }
}

function driveTo(pose: Pose, { session, bridge, coupling }: GameAdapter): Promise<void> {
  return session.time.until(bridge.whileRunning(() => coupling.start([scalePose(pose, session.rig.scale)])));
}

function checkOnFloor({ x, y }: Pose, { stage }: GameAdapter): void {
  const { minX, minY, maxX, maxY } = stage.walls.bounds;
  if (x >= minX && x <= maxX && y >= minY && y <= maxY) return;
  throw new InputError(
    `The server put the player at x ${x.toFixed(1)}, z ${y.toFixed(1)}, which is off the floor. Give its world's side with --set size=N.`,
  );
}
