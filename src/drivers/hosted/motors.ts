import { STRAIGHT_WIRING, type Wiring } from '../../config/board-schema.js';
import { countLength, type RobotModel, steadySpeed } from '../../config/model.js';
import { stallDuty, stallWindow } from '../../config/wheel-loop.js';
import { bySide, SIDES, type Side, type Wheels } from '../../core/kinematics.js';
import type { Duty, Metres, Seconds } from '../../core/units.js';
import { wheelReversed, wheelStalled } from '../../core/wheel-problems.js';
import type { CountReport } from '../../plugins/driver.js';
import type { GuardedBoard } from './guarded-board.js';
import { HostedWheel } from './wheel.js';
import { WheelFaultDetector } from './wheel-fault-detector.js';
import { fromInputs, toOutputs } from './wiring.js';

/** A board's own speed loop is sure to turn a free wheel whose setpoint is this fraction of the speed limit. */
const STALL_SPEED_FRACTION = 0.3;
/** Such a loop's duty grows with its position error. An error of this long at top speed takes it past any dead band. */
const STALL_POSITION_ERROR: Seconds = 0.1;
/**
 * The least time allowed for a wheel to turn. A board's own loop starts from zero duty, and needs longer to leave the
 * dead band.
 */
const MIN_STALL_WINDOW: Readonly<Record<'host' | 'board', Seconds>> = { host: 0.25, board: 0.6 };
/**
 * With a reversed encoder a board's loop reaches full duty well within a window, so the wheel is stopped after this
 * distance.
 */
const RUNAWAY_DISTANCE: Metres = 0.02;
/** In counts. An encoder that rests on an edge flickers by less than this. */
const FLICKER = 1.5;

export interface MotorCommand {
  readonly kind: 'speed' | 'duty';
  readonly values: Wheels;
}

/**
 * Both motors of a plain board. It works in metres and in the robot's own left and right, and applies the wiring
 * corrections.
 */
export class Motors {
  private readonly wheels: Wheels<HostedWheel>;
  private readonly faultDetectors: Wheels<WheelFaultDetector>;
  private readonly countLength: Wheels<Metres>;
  private readonly wiring: Wiring;
  /** The travel that was asked of each wheel since it last turned. */
  private readonly positionError = { left: 0, right: 0 };
  private last:
    | { readonly time: Seconds; readonly counted: Wheels<Metres>; readonly travel: Wheels<Metres> }
    | undefined;

  constructor(
    private readonly board: GuardedBoard,
    private readonly model: RobotModel,
  ) {
    const minWindow = MIN_STALL_WINDOW[board.speedLoop ? 'board' : 'host'];
    const runaway = board.speedLoop ? RUNAWAY_DISTANCE : Number.POSITIVE_INFINITY;
    this.wiring = model.wiring ?? STRAIGHT_WIRING;
    this.wheels = bySide((side) => new HostedWheel(model, side));
    this.countLength = bySide((side) => countLength(model, side) ?? Infinity);
    this.faultDetectors = bySide(
      (side) =>
        new WheelFaultDetector(
          Math.max(minWindow, stallWindow(model, side)),
          FLICKER * this.countLength[side],
          runaway,
        ),
    );
  }

  /** Zero where the board's own loop picks the duty. */
  get duty(): Wheels<Duty> {
    return bySide((side) => this.wheels[side].duty);
  }

  /** Runs one control step, `elapsed` after the last. */
  step({ kind, values }: MotorCommand, elapsed: Seconds): void {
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

  /** Takes the encoders' counts, and returns each wheel's total travel and any wheel fault. */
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
    const topSpeed = steadySpeed(this.model, side, 1);
    const turned = setpoint === 0 || Math.abs(rolled) > FLICKER * this.countLength[side];
    this.positionError[side] = turned ? 0 : this.positionError[side] + Math.abs(setpoint) * duration;
    const mustTurn = this.board.speedLoop
      ? Math.abs(setpoint) >= STALL_SPEED_FRACTION * this.model.limits.speed &&
        this.positionError[side] >= STALL_POSITION_ERROR * topSpeed
      : Math.abs(duty) >= stallDuty(this.model, side);
    // The board's loop runs away with a reversed encoder, however small its setpoint.
    const direction = this.board.speedLoop ? Math.sign(setpoint) : mustTurn ? Math.sign(duty) : 0;
    switch (this.faultDetectors[side].update(direction, mustTurn, rolled, duration)) {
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

/** The rig file's wiring corrections cannot fix a loop that runs on the board. */
function runsAway(side: Side): string {
  return `the ${side} encoder counts against its motor, so the board's speed loop runs away. Swap that encoder's A and B wires. If the wheel turned the wrong way, swap its motor's two wires instead.`;
}
