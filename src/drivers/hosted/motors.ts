import { STRAIGHT_WIRING, type Wiring } from '../../config/board-schema.js';
import { type RobotModel, steadySpin } from '../../config/model.js';
import { stallDuty, stallWindow } from '../../config/wheel-loop.js';
import { TURN } from '../../core/geometry.js';
import { bySide, SIDES, type Side, type Wheels } from '../../core/kinematics.js';
import { wheelReversed, wheelStalled } from '../../core/robot.js';
import type { Duty, Metres, Seconds } from '../../core/units.js';
import type { CountReport } from '../../plugins/driver.js';
import type { GuardedBoard } from './guarded-board.js';
import { HostedWheel } from './wheel.js';
import { WheelWatch } from './wheel-watch.js';
import { fromInputs, toOutputs } from './wires.js';

/** Of the speed limit. A board's own loop is sure to turn a wheel that is asked for this much. */
const FIRM_SHARE = 0.3;
/** Such a loop's duty grows with the travel that it owes. Owing this long at top speed, it is out of any dead band. */
const FIRM_DEBT: Seconds = 0.1;
/** A board's own loop starts from no duty, and takes a while to climb out of the dead band. */
const SHORTEST_WINDOW: Readonly<Record<'host' | 'board', Seconds>> = { host: 0.25, board: 0.6 };
/** With a reversed encoder it reaches full duty well within a window, so it gets only this far. */
const RUNAWAY: Metres = 0.02;
/** In counts. An encoder that rests on an edge moves by less. */
const FLICKER = 1.5;

export interface Order {
  readonly kind: 'speed' | 'duty';
  readonly values: Wheels;
}

/** Both motors of a plain board, by the robot's own sides and in metres. */
export class Motors {
  private readonly wheels: Wheels<HostedWheel>;
  private readonly watches: Wheels<WheelWatch>;
  private readonly countLength: Wheels<Metres>;
  private readonly wiring: Wiring;
  /** The travel that was asked of each wheel since it last turned. */
  private readonly owed = { left: 0, right: 0 };
  private last:
    | { readonly time: Seconds; readonly counted: Wheels<Metres>; readonly travel: Wheels<Metres> }
    | undefined;

  constructor(
    private readonly board: GuardedBoard,
    private readonly model: RobotModel,
  ) {
    const shortest = SHORTEST_WINDOW[board.speedLoop ? 'board' : 'host'];
    const runaway = board.speedLoop ? RUNAWAY : Number.POSITIVE_INFINITY;
    this.wiring = model.wiring ?? STRAIGHT_WIRING;
    this.wheels = bySide((side) => new HostedWheel(model, side));
    this.countLength = bySide((side) => (TURN * model.wheelDiameter[side]) / 2 / (model.ticksPerTurn ?? 1));
    this.watches = bySide(
      (side) =>
        new WheelWatch(
          Math.max(shortest, stallWindow(model, side)),
          FLICKER * this.countLength[side],
          runaway,
        ),
    );
  }

  /** Zero where the board's own loop picks the duty. */
  get duty(): Wheels<Duty> {
    return bySide((side) => this.wheels[side].duty);
  }

  /** Carries `order` out for a step of the time that has `elapsed` since the last. */
  step({ kind, values }: Order, elapsed: Seconds): void {
    for (const side of SIDES) {
      const wheel = this.wheels[side];
      if (this.board.speedLoop) wheel.ramp(kind === 'speed' ? values[side] : 0, elapsed);
      else if (kind === 'speed') wheel.follow(values[side], this.board.battery, elapsed);
      else wheel.slew(values[side], elapsed);
    }
    this.send();
  }

  cut(): void {
    for (const side of SIDES) this.wheels[side].cut();
    this.send();
  }

  /** Takes the encoders' counts, and gives each wheel's travel so far and what is wrong with a wheel. */
  measure({ time, counts }: CountReport, now: Seconds): { travel: Wheels<Metres>; fault?: string } {
    const wheelCounts = fromInputs(counts, this.wiring);
    const counted = bySide((side) => wheelCounts[side] * this.countLength[side]);
    const { last } = this;
    if (last && time <= last.time) return { travel: last.travel };
    const travel = { ...(last?.travel ?? counted) };
    this.last = { time, counted, travel };
    if (!last) return { travel };
    const faults = SIDES.map((side) => {
      const step = counted[side] - last.counted[side];
      // A report shows the effect of what was sent with the request for it, a round trip ago.
      const rolled = this.board.speedLoop
        ? step
        : this.wheels[side].measure(step, time - last.time, 2 * (now - time));
      travel[side] += rolled;
      return this.faultOf(side, rolled, time - last.time);
    });
    return { travel, fault: faults.find(Boolean) };
  }

  private faultOf(side: Side, rolled: Metres, duration: Seconds): string | undefined {
    const { setpoint, duty } = this.wheels[side];
    const topSpeed = (steadySpin(this.model.motors[side], 1) * this.model.wheelDiameter[side]) / 2;
    const turned = setpoint === 0 || Math.abs(rolled) > FLICKER * this.countLength[side];
    this.owed[side] = turned ? 0 : this.owed[side] + Math.abs(setpoint) * duration;
    const firm = this.board.speedLoop
      ? Math.abs(setpoint) >= FIRM_SHARE * this.model.limits.speed && this.owed[side] >= FIRM_DEBT * topSpeed
      : Math.abs(duty) >= stallDuty(this.model, side);
    // The board's loop runs away with a reversed encoder, however gently it is asked.
    const way = this.board.speedLoop ? Math.sign(setpoint) : firm ? Math.sign(duty) : 0;
    switch (this.watches[side].judge(way, firm, rolled, duration)) {
      case 'stalled':
        return wheelStalled(side);
      case 'reversed':
        return this.board.speedLoop ? runsAway(side) : wheelReversed(side);
      default:
        return undefined;
    }
  }

  private send(): void {
    if (this.board.speedLoop) {
      const rates = bySide((side) => this.wheels[side].setpoint / this.countLength[side]);
      this.board.drive(toOutputs(rates, this.wiring));
    } else this.board.drive(toOutputs(this.duty, this.wiring));
  }
}

/** No key of a rig file can mend a loop that is on the board. */
function runsAway(side: Side): string {
  return `the ${side} encoder counts against its motor, so the board's speed loop runs away. Swap that encoder's A and B wires. If the wheel turned the wrong way, swap its motor's two wires instead.`;
}
