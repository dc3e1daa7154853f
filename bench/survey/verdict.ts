// The survey's targets, and how a set of robots stands against them.
import type { Family } from '../../src/config/twin-schema.js';
import { percent } from '../../src/core/format.js';
import { largest, sum } from '../../src/core/statistics.js';
import type { Outcome, Run, Stage } from './trial.js';

const TARGETS = {
  raw: { finished: 0.98, topSpeed: 1.2, signChanges: 4 },
  calibrated: { finished: 0.99, topSpeed: 1.1, signChanges: 3 },
};
const MOST_DRIFT_WARNINGS = 0.02;
const SIGMAS = 3;
const LEAST_WITHIN_SIGMAS = 0.95;
const TAPED_SIZE_ERROR = 0.005;

export interface Cell {
  readonly value: number;
  readonly text: string;
  /** Absent where there is no target. */
  readonly met?: boolean;
}

const mostPathRms = (family: Family): number => (family === 'tt' ? 1.5 : 1);
const warnedOfDrift = ({ warnings }: Run): boolean => warnings.some((text) => text.includes('drifted'));

/** Each way in which one robot falls short. */
export function shortfalls({ family, runs, calibration, taped }: Outcome): string[] {
  const { fault, contacts = 0, sigmas = 0, sizeError = 0 } = calibration ?? {};
  const line = (what: string, reasons: (string | false | undefined)[]): string[] =>
    reasons.some(Boolean) ? [`${what}: ${reasons.filter(Boolean).join('; ')}`] : [];
  return [
    ...line('calibration', [
      fault,
      contacts > 0 && `${contacts} contacts`,
      sigmas > SIGMAS && `a size is ${percent(sizeError, 2)} out, or ${sigmas.toFixed(1)}σ`,
    ]),
    ...line('taped calibration', [
      taped?.fault,
      Boolean(taped?.contacts) && `${taped?.contacts} contacts`,
      (taped?.sizeError ?? 0) > TAPED_SIZE_ERROR && `a size is ${percent(taped?.sizeError ?? 0, 2)} out`,
    ]),
    ...runs
      .filter(({ stage }) => stage === 'raw' || fault === undefined)
      .flatMap((run) =>
        line(`${run.stage} ${run.kind}`, [
          run.fault,
          run.contacts > 0 && `${run.contacts} contacts`,
          run.topSpeed > TARGETS[run.stage].topSpeed && `${percent(run.topSpeed)} of the speed limit`,
          run.signChanges > TARGETS[run.stage].signChanges &&
            `${run.signChanges.toFixed(1)} sign changes a second`,
          warnedOfDrift(run) && 'a drift warning',
          run.stage === 'calibrated' &&
            (run.pathRms ?? 0) > mostPathRms(family) &&
            `${run.pathRms?.toFixed(2)} units RMS`,
        ]),
      ),
  ];
}

/** One column of the table, by the rows' names. A row is left out where nothing was measured. */
export function summarise(outcomes: readonly Outcome[], stage: Stage): Record<string, Cell> {
  const runs = outcomes.flatMap(({ family, runs }) =>
    runs.filter((run) => run.stage === stage).map((run) => ({ ...run, family })),
  );
  const driven = runs.filter(({ topSpeed }) => topSpeed > 0);
  const paths = runs.flatMap(({ pathRms, family }) => (pathRms === undefined ? [] : { pathRms, family }));
  const measured = stage === 'calibrated';
  const calibrations = measured ? outcomes.flatMap(({ calibration }) => calibration ?? []) : [];
  const taped = measured ? outcomes.flatMap((outcome) => outcome.taped ?? []) : [];
  const targets = TARGETS[stage];
  const contacts = sum([...runs, ...calibrations, ...taped].map((one) => one.contacts));
  const decimal = (value: number): string => value.toFixed(2);
  const rows = {
    'finished, with no false fault': share(
      runs.map(({ fault }) => fault === undefined),
      (value) => value >= targets.finished,
    ),
    contacts: { value: contacts, text: String(contacts), met: contacts === 0 },
    'top speed, of the limit': worst(
      driven.map(({ topSpeed }) => topSpeed),
      percent,
      (value) => value <= targets.topSpeed,
    ),
    'PWM sign changes a second': worst(
      driven.map(({ signChanges }) => signChanges),
      (value) => value.toFixed(1),
      (value) => value <= targets.signChanges,
    ),
    'false drift warnings': share(
      measured ? driven.map(warnedOfDrift) : [],
      (value) => value <= MOST_DRIFT_WARNINGS,
    ),
    'replayed path, units RMS': worst(
      paths.map(({ pathRms }) => pathRms),
      decimal,
      measured ? () => paths.every(({ pathRms, family }) => pathRms <= mostPathRms(family)) : undefined,
    ),
    'true sizes within 3σ': share(
      calibrations.map(({ sigmas = Infinity }) => sigmas <= SIGMAS),
      (value) => value >= LEAST_WITHIN_SIGMAS,
    ),
    'worst size error': worst(
      calibrations.flatMap(({ sizeError }) => sizeError ?? []),
      (value) => percent(value, 2),
    ),
    'taped: sizes within 0.5%': share(
      taped.map(({ sizeError = Infinity }) => sizeError <= TAPED_SIZE_ERROR),
      (value) => value >= LEAST_WITHIN_SIGMAS,
    ),
    'taped: worst size error': worst(
      taped.flatMap(({ sizeError }) => sizeError ?? []),
      (value) => percent(value, 2),
    ),
    'rig time over game time': worst(
      runs.flatMap(({ slowdown }) => slowdown ?? []),
      decimal,
    ),
  };
  return Object.fromEntries(Object.entries(rows).flatMap(([name, cell]) => (cell ? [[name, cell]] : [])));
}

function share(flags: readonly boolean[], meets: (value: number) => boolean): Cell | undefined {
  if (flags.length === 0) return undefined;
  const count = flags.filter(Boolean).length;
  return { value: count / flags.length, text: `${count}/${flags.length}`, met: meets(count / flags.length) };
}

function worst(
  values: readonly number[],
  format: (value: number) => string,
  meets?: (value: number) => boolean,
): Cell | undefined {
  if (values.length === 0) return undefined;
  const value = largest(values);
  return { value, text: format(value), met: meets?.(value) };
}
