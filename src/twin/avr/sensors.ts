import { type BoardType, INFRARED_CURVES, type Pin, pinNumber } from '../../config/board-pins.js';
import type { Metres, Seconds, Volts } from '../../core/units.js';
import type { Chip } from './chip.js';

const SPEED_OF_SOUND = 343;
/** An HC-SR04's timings. */
const MIN_TRIGGER: Seconds = 10e-6;
const BURST: Seconds = 460e-6;
const NO_ECHO: Seconds = 0.038;
/** A Sharp infrared sensor's output with nothing in front of it. */
const MIN_OUTPUT: Volts = 0.1;
const MAX_OUTPUT: Volts = 3.1;

/** Puts a wheel's counts on its pins, as evenly spaced edges. */
export class EncoderPins {
  private readonly a: number;
  private readonly b: number | undefined;
  private scheduled: number;

  constructor(
    private readonly chip: Chip,
    board: BoardType,
    { a, b }: { readonly a: Pin; readonly b?: Pin },
    private count: number,
  ) {
    this.a = pinNumber(a, board);
    this.b = b === undefined ? undefined : pinNumber(b, board);
    this.scheduled = count;
    this.writePins();
  }

  turnTo(count: number, duration: Seconds): void {
    const edges = Math.abs(count - this.scheduled);
    const step = Math.sign(count - this.scheduled);
    this.scheduled = count;
    for (let edge = 0; edge < edges; edge++) {
      this.chip.after(((edge + 0.5) / edges) * duration, () => {
        this.count += step;
        this.writePins();
      });
    }
  }

  private writePins(): void {
    const { chip, count, a, b } = this;
    chip.setInput(a, (b === undefined ? count & 1 : (count + 1) & 2) !== 0);
    if (b !== undefined) chip.setInput(b, (count & 2) !== 0);
  }
}

/** An HC-SR04: after a trigger pulse, its echo pin is high for as long as the sound is under way. */
export function connectUltrasonic(
  chip: Chip,
  board: BoardType,
  pins: { readonly trigger: Pin; readonly echo: Pin },
  range: () => Metres,
): void {
  const [trigger, echo] = [pins.trigger, pins.echo].map((pin) => pinNumber(pin, board));
  let triggeredAt: Seconds | undefined;
  let busyUntil: Seconds = 0;
  chip.onOutput(() => {
    if (chip.isHigh(trigger)) triggeredAt ??= chip.time;
    if (chip.isHigh(trigger) || triggeredAt === undefined) return;
    const isAccepted = chip.time - triggeredAt >= MIN_TRIGGER && chip.time > busyUntil;
    triggeredAt = undefined;
    if (!isAccepted) return;
    const end = BURST + ((2 * range()) / SPEED_OF_SOUND || NO_ECHO);
    busyUntil = chip.time + end;
    chip.after(BURST, () => chip.setInput(echo, true));
    chip.after(end, () => chip.setInput(echo, false));
  });
}

export function infraredVoltage(type: keyof typeof INFRARED_CURVES, range: Metres): Volts {
  const { scale, offset } = INFRARED_CURVES[type];
  return range > 0 ? Math.min(MAX_OUTPUT, offset + scale / range) : MIN_OUTPUT;
}
