import { DEGREE, type Pose } from '../../core/geometry.js';
import type { Markup } from '../../files/html/markup.js';
import { plot, type Series } from '../../files/html/plot.js';
import type { Layout } from '../odometry/fit.js';
import { type Leg, motionOf, sensorMotion } from '../odometry/leg.js';

export const BEFORE = { label: 'before', colour: 1 };
export const AFTER = { label: 'after', colour: 0 };

/** What was seen of each leg, less what the wheels say with each layout. */
export function residualPlots(
  legs: readonly Leg[],
  after: Layout,
  before?: Layout,
  afterLook = AFTER,
): Markup[] {
  const seriesOf = (part: keyof Pose, unit: number): Series[] =>
    [
      { ...BEFORE, layout: before },
      { ...afterLook, layout: after },
    ].flatMap(({ layout, ...look }) => {
      if (!layout) return [];
      const points = legs.map(({ steps, seen }, at) => ({
        x: at + 1,
        y: ((seen[part] ?? Number.NaN) - sensorMotion(motionOf(steps, layout), layout.mount)[part]) / unit,
      }));
      return [{ ...look, points, style: 'dots' as const }];
    });
  const residuals = (of: string, unit: string, series: Series[]): Markup =>
    plot({
      title: `Residuals in ${of}`,
      x: 'stretch of driving',
      y: `measured less modelled (${unit})`,
      series,
    });
  return [
    residuals('distance', 'mm', seriesOf('x', 0.001)),
    residuals('turn', '°', seriesOf('heading', DEGREE)),
  ];
}

export function pathPlot(title: string, series: readonly Series[]): Markup {
  return plot({ title, x: 'x (m)', y: 'y (m)', toScale: true, series });
}
