import type { Point } from '../../core/geometry.js';
import { bySide, SIDES, type Side, type Wheels } from '../../core/kinematics.js';
import { plot } from '../../files/html/plot.js';
import type { SweepFit } from '../motors/sweep.js';
import type { Feedforward, FeedforwardFit, Trace } from '../motors/voltage-tests.js';
import type { FitSummary } from './fit-summary.js';

export function summariseFeedforward(fit: Wheels<FeedforwardFit>): FitSummary {
  const row = (side: Side): string[] => {
    const { uncertainty, heldOutR2, kA, kV } = fit[side];
    const constant = (name: keyof Feedforward): string =>
      `${fit[side][name].toFixed(3)} ± ${uncertainty[name].toFixed(3)}`;
    const lag = `${((1000 * kA) / kV).toFixed(0)} ms`;
    return [side, constant('kS'), constant('kV'), constant('kA'), lag, heldOutR2.toFixed(4)];
  };
  const over = (side: Side, test: number, y: (row: Trace['rows'][number]) => number): Point[] =>
    fit[side].traces[test].rows.map((row) => ({ x: row.time, y: y(row) }));
  return {
    title: 'Motor fit',
    json: bySide((side) => ({ ...fit[side], traces: undefined })),
    text: [
      'volts = kS·sign(v) + kV·v + kA·dv/dt, fitted on the forward tests and scored on the backward ones.',
      [['wheel', 'kS (V)', 'kV (V·s/m)', 'kA (V·s²/m)', 'lag', 'held-out r²'], ...SIDES.map(row)],
    ],
    plots: () =>
      fit.left.traces.flatMap(({ name, direction }, test) => [
        plot({
          title: `${name} (${direction > 0 ? 'fitted' : 'held out'})`,
          x: 'time (s)',
          y: 'speed (m/s)',
          series: SIDES.flatMap((side, colour) => [
            { label: side, colour, style: 'dots', points: over(side, test, (row) => row.measured) },
            { label: 'model', colour: colour + 2, points: over(side, test, (row) => row.modelled) },
          ]),
        }),
        plot({
          title: `${name}: residuals`,
          x: 'time (s)',
          y: 'measured less modelled (m/s)',
          series: SIDES.map((side) => ({
            label: side,
            points: over(side, test, (row) => row.measured - row.modelled),
          })),
        }),
      ]),
  };
}

export function summariseSweep(fit: SweepFit): FitSummary {
  const row = (side: Side): string[] => {
    const { deadBand, curve, heldOut } = fit[side];
    const short = (value: number): number => Number(value.toPrecision(3));
    return [
      side,
      `${short(deadBand.backward)} to ${short(deadBand.forward)}`,
      `${short(curve[0].y)} to ${short(curve[curve.length - 1].y)} rpm`,
      `${heldOut.rmse.toFixed(1)} rpm`,
    ];
  };
  return {
    title: 'Motor fit',
    json: {
      ...bySide((side) => {
        const { deadBand, curve, heldOut } = fit[side];
        const points = curve.map(({ x, y }) => ({ command: x, rpm: y }));
        return { deadBand, heldOutRmse: heldOut.rmse, heldOutR2: heldOut.r2, curve: points };
      }),
      commandUnit: fit.unit,
      voltage: fit.voltage,
    },
    text: [
      `Steady speed against command${fit.voltage ? `, at ${fit.voltage.toFixed(2)} V` : ''}. With --json, each curve is given in full.`,
      [['wheel', `dead band (${fit.unit})`, 'speeds', 'held-out error (RMS)'], ...SIDES.map(row)],
    ],
    plots: () => [
      plot({
        title: 'Speed against command',
        x: `command (${fit.unit})`,
        y: 'speed (rpm)',
        series: SIDES.flatMap((side, colour) => [
          { label: side, colour, style: 'dots', points: fit[side].data },
          { colour, points: fit[side].curve },
        ]),
      }),
      plot({
        title: 'Residuals of the rows held out',
        x: `command (${fit.unit})`,
        y: 'measured less modelled (rpm)',
        series: SIDES.map((side) => ({ label: side, style: 'dots', points: fit[side].heldOut.misses })),
      }),
    ],
  };
}
