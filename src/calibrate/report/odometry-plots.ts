import { DEGREE, type Pose } from '../../core/geometry.js';
import type { Markup } from '../../files/html/markup.js';
import { plot, type Series } from '../../files/html/plot.js';
import type { GeometryWithMount } from '../odometry/leg.js';
import { type Leg, motionOf, sensorMotion } from '../odometry/leg.js';

export const BEFORE = { label: 'before', colour: 1 };
export const AFTER = { label: 'after', colour: 0 };

/** Plots each leg's measured motion minus its odometry, with the geometry before and after the fit. */
export function residualPlots(
  legs: readonly Leg[],
  after: GeometryWithMount,
  before?: GeometryWithMount,
  afterStyle = AFTER,
): Markup[] {
  const seriesOf = (part: keyof Pose, unit: number): Series[] =>
    [
      { ...BEFORE, geometry: before },
      { ...afterStyle, geometry: after },
    ].flatMap(({ geometry, ...labelAndColour }) => {
      if (!geometry) return [];
      const points = legs.map(({ steps, seen }, at) => ({
        x: at + 1,
        y:
          ((seen[part] ?? Number.NaN) - sensorMotion(motionOf(steps, geometry), geometry.mount)[part]) / unit,
      }));
      return [{ ...labelAndColour, points, style: 'dots' as const }];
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
