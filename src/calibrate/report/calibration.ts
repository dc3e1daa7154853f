import { basename } from 'node:path';
import { type RobotModel, steadySpin } from '../../config/model.js';
import type { Rig } from '../../config/rig.js';
import { milliseconds, percent } from '../../core/format.js';
import { type Point, TURN } from '../../core/geometry.js';
import { SIDES, type Side } from '../../core/kinematics.js';
import { type Content, html, type Markup } from '../../files/html/markup.js';
import { htmlTable, page } from '../../files/html/page.js';
import { plot, type Series } from '../../files/html/plot.js';
import { accumulatedErrors, checkErrors, checkTolerance } from '../experiment/check.js';
import { type Estimate, legsOfTrials } from '../experiment/estimation.js';
import { geometryOf } from '../experiment/trial.js';
import { gameTerms } from '../game-terms.js';
import { type Rows, sizesOf } from './figures.js';
import { AFTER, BEFORE, residualPlots } from './odometry-plots.js';
import { type CalibrationOutcome, type RobotOutcome, verdictOn } from './verdict.js';

const RPM = 60 / TURN;

/** The label and colour of the new figures, which are called "after" only if they were saved. */
function afterStyle({ written }: RobotOutcome): typeof AFTER {
  return written ? AFTER : { ...AFTER, label: 'not saved' };
}

/** One robot's estimate, as tables. */
export function calibrationTables(robot: RobotOutcome, rig: Rig): Rows[] {
  const { estimate, earlier, written } = robot;
  if (!estimate) return [];
  const { model, reference } = estimate;
  const figures = (of: RobotModel): Rows => {
    const { distanceError, turnError } = checkErrors(estimate, of);
    return [
      ...sizesOf(geometryOf(of, reference.name), reference.name === 'lidar' ? 'lidar' : undefined),
      ...SIDES.flatMap((side) => {
        const { forward, backward, lag } = of.motors[side];
        return [
          [`${side} dead band`, `${percent(forward[0].duty, 1)} / ${percent(-backward[0].duty, 1)}`],
          [`${side} lag`, milliseconds(lag, 0)],
        ];
      }),
      ['coast time', of.coastTime === undefined ? '-' : milliseconds(of.coastTime, 0)],
      ...(of.lidar
        ? [["lidar's range scale", of.lidar.rangeScale ? percent(of.lidar.rangeScale, 2) : '-']]
        : []),
      ['at a battery voltage of', `${of.battery.reference.toFixed(2)} V`],
      ['link delay', milliseconds(of.linkDelay)],
      ['fastest tick', `${Math.ceil(1000 * gameTerms(of, rig).fastestTick)} ms`],
      ['check run: distance error', percent(distanceError, 2)],
      ['check run: turn error', percent(turnError, 2)],
    ];
  };
  const after = figures(model);
  const { pwm, millimetresPerUnit } = gameTerms(written ? model : earlier.model, rig);
  return [
    [
      [`${model.id}, by the ${reference.name}`, BEFORE.label, afterStyle(robot).label],
      ...figures(earlier.model).map((row, at) => [...row, after[at][1]]),
    ],
    [
      [`motor value, at ${millimetresPerUnit} mm a unit`, ...pwm.map(({ motor }) => String(motor))],
      ...SIDES.map((side) => [`${side} PWM of 255`, ...pwm.map((row) => String(row[side]))]),
    ],
  ];
}

export function calibrationPage(outcome: CalibrationOutcome, rig: Rig): string {
  const { headline, details } = verdictOn(outcome);
  return page(`Calibration of ${basename(rig.path)}`, [
    html`<section class="verdict ${outcome.accepted ? 'good' : 'bad'}"><strong>${headline}</strong>
${details.map((sentence) => html`<p>${sentence}</p>`)}</section>`,
    outcome.robots.map((robot) => sectionOf(robot, rig)),
  ]);
}

function sectionOf(robot: RobotOutcome, rig: Rig): Content {
  const { id, estimate, earlier, diagnosis } = robot;
  if (!estimate) return undefined;
  return [
    html`<h2>${id}</h2>`,
    diagnosis.map((mistake) => html`<p>${mistake}</p>`),
    html`<p>"Before" is what ${earlier.file} held, and "${afterStyle(robot).label}" is what this run measured.</p>`,
    checkPlots(robot, estimate),
    calibrationTables(robot, rig).map(htmlTable),
    SIDES.map((side) => curvePlot(robot, estimate, side)),
    speedResiduals(estimate),
    trialResiduals(robot, estimate),
  ];
}

function curvePlot(robot: RobotOutcome, { model, ramps }: Estimate, side: Side): Markup {
  const curve = ({ motors }: RobotModel): Point[] => [
    ...motors[side].backward.toReversed().map(({ duty, speed }) => ({ x: -100 * duty, y: -RPM * speed })),
    ...motors[side].forward.map(({ duty, speed }) => ({ x: 100 * duty, y: RPM * speed })),
  ];
  const measured = (ramps?.[side].points ?? []).map(({ x, y }) => ({ x: 100 * x, y: RPM * y }));
  return plot({
    title: `The ${side} motor`,
    x: 'duty (%)',
    y: 'steady speed (rpm)',
    series: [
      ...(ramps ? [{ label: 'measured', points: measured, style: 'dots' as const, colour: 4 }] : []),
      { ...BEFORE, points: curve(robot.earlier.model) },
      { ...afterStyle(robot), points: curve(model) },
    ],
  });
}

function speedResiduals({ ramps }: Estimate): Content {
  if (!ramps) return undefined;
  const series = SIDES.map((side) => ({
    label: side,
    style: 'dots' as const,
    points: ramps[side].points.map(({ x, y }) => ({ x: 100 * x, y: RPM * (y - steadySpin(ramps[side], x)) })),
  }));
  return plot({ title: 'Residuals in speed', x: 'duty (%)', y: 'measured less modelled (rpm)', series });
}

function trialResiduals(robot: RobotOutcome, { trials, driverModel, model, reference }: Estimate): Content {
  const legs = legsOfTrials(
    { trials, driverModel: model.ticksPerTurn ? driverModel : model, reference },
    'fit',
    'check',
  );
  const before = model.ticksPerTurn ? geometryOf(robot.earlier.model, reference.name) : undefined;
  return residualPlots(legs, geometryOf(model, reference.name), before, afterStyle(robot));
}

/** The error as it adds up over the check run. Each line ends on the table's figure. */
function checkPlots(robot: RobotOutcome, estimate: Estimate): Markup[] {
  const allowed = checkTolerance(estimate, estimate.model);
  const parts = [
    ['distance', 'straight', allowed.distanceError],
    ['turn', 'spin', allowed.turnError],
  ] as const;
  return parts.map(([part, shape, bound]) => {
    const [before, after] = [robot.earlier.model, estimate.model].map((model) =>
      accumulatedErrors(estimate, model, shape),
    );
    const line = ({ label, colour }: typeof BEFORE, errors: readonly number[]): Series => ({
      label: `${label}: ${percent(errors[errors.length - 1], 2)}`,
      colour,
      points: [0, ...errors].map((error, moves) => ({ x: moves, y: 100 * error })),
    });
    const limit = [0, after.length].map((x) => ({ x, y: 100 * bound }));
    return plot({
      title: `The check run: ${part}`,
      x: `${shape}s driven`,
      wholeX: true,
      y: 'error so far (% of the whole run)',
      series: [
        line(BEFORE, before),
        line(afterStyle(robot), after),
        { label: `allowed: ${percent(bound, 2)}`, points: limit, style: 'dashed', colour: 4 },
      ],
    });
  });
}
