import { Argument, InvalidArgumentError, Option } from 'commander';
import type { Metres } from '../../core/units.js';
import { parseQuantity } from '../../files/quantity.js';

/** A parser for an integer flag. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\s*[-+]?\d+\s*$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

export const portNumber: (text: string) => number = wholeNumber(0, 65_535);
export const baudRate: (text: string) => number = wholeNumber(300, 12_000_000);

export function positiveNumber(text: string): number {
  const value = Number(text.replace(',', '.'));
  if (Number.isFinite(value) && value > 0) return value;
  throw new InvalidArgumentError('Use a number above zero.');
}

/** A parser for a length with its unit, from `least` to `most`. `range` states those limits for the user. */
export function length(least: Metres, most: Metres, range: string): (text: string) => Metres {
  return (text) => {
    const reading = parseQuantity(text, 'length');
    if ('problem' in reading) throw new InvalidArgumentError(reading.problem);
    if (reading.value >= least && reading.value <= most) return reading.value;
    throw new InvalidArgumentError(`Give from ${range}.`);
  };
}

/** For a flag that may be given many times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** For a flag that may be given many times, each as NAME=VALUE. */
export function pairs(
  example: string,
): (text: string, earlier?: Record<string, string>) => Record<string, string> {
  return (text, earlier) => {
    const equals = text.indexOf('=');
    if (equals < 1) throw new InvalidArgumentError(`Write it like ${example}.`);
    return { ...earlier, [text.slice(0, equals).trim()]: text.slice(equals + 1) };
  };
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON, and nothing else, on stdout');
}

export function recordOption(): Option {
  return new Option('--record <file>', 'record the run, as MCAP');
}

export function rigOption(): Option {
  return new Option('--rig <rig>', 'a rig file, or the name of a bundled rig').makeOptionMandatory();
}

export function calibrationOption(): Option {
  return new Option(
    '--calibration <file>',
    'use this calibration file, and not the one that the rig file names',
  );
}

export function clearStopOption(): Option {
  return new Option('--clear-emergency-stop', 'clear a latched emergency stop before starting');
}

export function restartOption(): Option {
  return new Option('--restart', 'start from the beginning, and do not resume an interrupted run');
}

export function faultOption(): Option {
  return new Option(
    '--fault <fault>',
    'inject a fault, such as unplug,at=5s,for=2s; may be repeated',
  ).argParser(repeated);
}

export function faultFileOption(): Option {
  return new Option('--faults <file>', 'inject the faults that this YAML file lists');
}

export function settingOption(): Option {
  return new Option('--set <key=value>', 'change a game setting; may be repeated').argParser(
    pairs('--set walls=stop'),
  );
}

export function gameArgument(): Argument {
  return new Argument('<game>', "maze, soccer, droidwarz, or a plug-in's game");
}

export function seedOption(seed: number | undefined, what = 'the whole run'): Option {
  return new Option('--seed <n>', `the random seed for ${what}`)
    .argParser(wholeNumber(0, 2 ** 53 - 1))
    .default(seed);
}

export function withoutOption(): Option {
  return new Option(
    '--without <effect>',
    'switch off one of the effects that a twin simulates, such as backlash; may be repeated',
  ).argParser(repeated);
}
