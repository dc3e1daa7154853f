import { DEGREE, TURN } from '../core/geometry.js';
import { quote } from './user-file.js';

/** The value of each unit in SI units. */
export const UNITS = {
  length: { mm: 0.001, cm: 0.01, m: 1, in: 0.0254, ft: 0.3048 },
  time: { ms: 0.001, s: 1 },
  angle: { deg: DEGREE, rad: 1 },
  speed: { 'mm/s': 0.001, 'cm/s': 0.01, 'm/s': 1, 'in/s': 0.0254 },
  acceleration: { 'mm/s2': 0.001, 'cm/s2': 0.01, 'm/s2': 1, 'in/s2': 0.0254 },
  'rate of turn': { rpm: TURN / 60, 'rad/s': 1, 'deg/s': DEGREE, 'rev/s': TURN },
  voltage: { V: 1, mV: 0.001 },
  percentage: { '%': 0.01 },
  'rate of change': { '%/s': 0.01 },
} as const satisfies Record<string, Record<string, number>>;

export type Dimension = keyof typeof UNITS;

/** Other spellings of units, with the symbol that replaces each. They are applied in this order. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^percent/, '%'],
  [/per/, '/'],
  [/^r(ev)?s?\/min$/, 'rpm'],
  [/f(oo|ee)t/, 'ft'],
  [/met(re|er)s?/, 'm'],
  [/sec(ond)?s?/, 's'],
  [/volts?/, 'v'],
  [/^milli/, 'm'],
  [/^centi/, 'c'],
  [/inch(es)?|["”]|′′/, 'in'],
  [/degrees?|°/, 'deg'],
  [/radians?/, 'rad'],
  [/s\^2|s\/s/, 's2'],
];

export type ParsedQuantity = { readonly value: number } | { readonly problem: string };

export function unitsOf(dimension: Dimension): string[] {
  return Object.keys(UNITS[dimension]);
}

/** A quantity as a person types it, such as `6,5 cm`, in SI units. */
export function parseQuantity(text: string, dimension: Dimension): ParsedQuantity {
  const units = unitsOf(dimension);
  // NFKC would turn `º`, which some keyboards have in place of `°`, into `o`.
  const typed = text.replaceAll('º', '°').normalize('NFKC').replaceAll('−', '-').trim();
  const match = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)\s*([^\d\s.,].*)?$/i.exec(typed);
  if (match === null) {
    return {
      problem: `${quote(text)} is not a number and a unit. Write one number, then one of: ${units.join(', ')}.`,
    };
  }
  const [, digits, unit] = match;
  if (unit === undefined) {
    return {
      problem: `${quote(text)} has no unit. Write ${units.map((name) => quote(`${digits} ${name}`)).join(' or ')}.`,
    };
  }
  const known = Object.entries(UNITS[dimension]).find(([name]) => name.toLowerCase() === canonicalUnit(unit));
  if (known === undefined) {
    return { problem: `${quote(unit)} is not a unit of ${dimension}. Use one of: ${units.join(', ')}.` };
  }
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits)) {
    const [whole, decimal] = ['', '.'].map((mark) => quote(`${digits.replace(',', mark)} ${unit}`));
    return {
      problem: `${quote(text)} is ambiguous: the comma could mark thousands or decimals. Write ${whole} or ${decimal}.`,
    };
  }
  const value = Number(digits.replace(',', '.')) * known[1];
  return Number.isFinite(value) ? { value } : { problem: `${quote(text)} is too large. Check the number.` };
}

function canonicalUnit(unit: string): string {
  const compact = unit.toLowerCase().replace(/\s/g, '');
  return SPELLINGS.reduce((name, [long, short]) => name.replace(long, short), compact);
}
