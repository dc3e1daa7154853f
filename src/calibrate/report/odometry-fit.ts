import { millimetres } from '../../core/format.js';
import { ORIGIN } from '../../core/geometry.js';
import { mean } from '../../core/statistics.js';
import { type Content, html } from '../../files/html/markup.js';
import { printable } from '../../files/user-file.js';
import type { RecordedFit, RecordingScore } from '../odometry/from-recordings.js';
import { type Geometry, pathOf } from '../odometry/leg.js';
import { type Rows, sizesOf } from './figures.js';
import type { FitSummary } from './fit-summary.js';
import { AFTER, BEFORE, pathPlot, residualPlots } from './odometry-plots.js';

const RUNS_DRAWN = 2;

export function summariseOdometry(fit: RecordedFit): FitSummary {
  const { method, geometry, details, sensorOnBoard, scores } = fit;
  const tests = scores.filter(({ fitted }) => !fitted);
  const meanWorstError = tests.length > 0 ? mean(tests.map(({ after }) => after.worst)) : undefined;
  const figures = (of: Geometry & { mount?: object }): object => ({
    leftDiameter: of.wheelDiameter.left,
    rightDiameter: of.wheelDiameter.right,
    track: of.track,
    sensor: sensorOnBoard ? of.mount : undefined,
  });
  const [values, errors] = [geometry, details?.uncertainty].map(
    (of) => of && sizesOf(of, sensorOnBoard ? 'sensor' : undefined),
  );
  return {
    title: 'Odometry fit',
    json: {
      ...figures(geometry),
      method,
      uncertainty: details && figures(details.uncertainty),
      stretches: details?.legs,
      outliers: details?.outliers,
      tests: tests.map(({ recording, before, after }) => ({ path: recording.path, before, after })),
      meanWorstError,
    },
    text: [
      details
        ? `Fitted to ${details.legs} stretches of driving, of which ${details.outliers} disagreed and were set aside.`
        : 'Fitted by UMBmark, which keeps the mean diameter nominal.',
      [['figure', 'value', '± (1σ)'], ...(values ?? []).map((row, at) => [...row, errors?.[at][1] ?? '-'])],
      ...(scores.length > 0 ? [scoreRows(scores)] : []),
      ...(tests.length > 1 && meanWorstError !== undefined
        ? [`The mean of the tests' worst errors is ${millimetres(meanWorstError, 1)}.`]
        : []),
    ],
    plots: () => plotsOf(fit),
  };
}

function scoreRows(scores: readonly RecordingScore[]): Rows {
  return [
    ['recording', 'use', 'worst error before', 'worst error after', 'final error after'],
    ...scores.map(({ recording, fitted, before, after }) => [
      printable(recording.path),
      fitted ? 'fitted' : 'test',
      before ? millimetres(before.worst, 1) : '-',
      millimetres(after.worst, 1),
      millimetres(after.final, 1),
    ]),
  ];
}

function plotsOf({ geometry, legs, scores }: RecordedFit): Content {
  const nominal = scores[0]?.recording.nominal;
  const paths = scores.flatMap(({ recording: { runs, nominal }, fitted }) =>
    (runs.length > RUNS_DRAWN ? [runs[0], runs[runs.length - 1]] : runs).map(({ name, poses, steps }) =>
      pathPlot(`${name} (${fitted ? 'fitted' : 'test'})`, [
        { label: 'measured', points: poses, colour: 4, style: 'dots' },
        ...(nominal ? [{ ...BEFORE, points: pathOf(steps, nominal, poses[0]) }] : []),
        { ...AFTER, points: pathOf(steps, geometry, poses[0]) },
      ]),
    ),
  );
  return [
    html`<h2>Residuals</h2>`,
    residualPlots(legs, { mount: ORIGIN, ...geometry }, nominal && { mount: ORIGIN, ...nominal }),
    paths.length > 0 && html`<h2>Paths</h2>${paths}`,
  ];
}
