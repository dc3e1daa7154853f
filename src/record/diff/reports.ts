import { type Point, rounded } from '../../core/geometry.js';
import { largest } from '../../core/statistics.js';
import { html } from '../../files/html/markup.js';
import { htmlTable, page } from '../../files/html/page.js';
import { plot } from '../../files/html/plot.js';
import { printable } from '../../files/user-file.js';
import type { Recording } from '../format.js';
import { gameOf } from '../track.js';
import type { Diff } from './diff.js';
import { inUnits, pathsPlot } from './paths.js';
import { explainDiff, summaryOf } from './summary.js';
import { heldPlaces } from './walls.js';

/** Enough for a game of soccer. Droid Warz has too many craft to show them all. */
const MAX_BODIES_SHOWN = 12;
const STYLE = `body { margin-top: 1em } h1 { margin: 0; font-size: 1.6em }
.cause { display: inline-block; vertical-align: top; width: 480px; max-width: 100%; margin-right: 1em }
.cause h2 { margin: .4em 0 0 } .cause p { margin: .4em 0 0 } .cause figure { margin-right: 0 }`;

/** The bodies with the largest errors, worst first. */
function worstOf({ bodies }: Diff): Diff['bodies'] {
  return bodies.toSorted((one, other) => other.max - one.max).slice(0, MAX_BODIES_SHOWN);
}

export function bodyTable(diff: Diff): string[][] {
  const bodies = worstOf(diff);
  const others = diff.bodies.length - bodies.length;
  return [
    ['body', 'RMS', 'greatest', 'on turn'],
    ...bodies.map(({ id, rms, max, maxAtTurn }) => [
      printable(id),
      inUnits(rms, diff.scale),
      inUnits(max, diff.scale),
      String(maxAtTurn),
    ]),
    ...(others > 0 ? [[`${others} more`, '', 'no greater', '']] : []),
  ];
}

export function diffPage(diff: Diff, a: Recording, b: Recording): string {
  const { arena } = gameOf(a);
  const { scale } = diff;
  const shown = worstOf(diff);
  const causes = diff.causes.filter(({ body }) => shown.some(({ id }) => id === body));
  const [unit, perUnit] = scale === undefined ? ['units', 1] : ['mm', 1000 * scale];
  const content = [
    html`<p>A is ${a.name}, and B is ${b.name}.${scale !== undefined && ` A unit is ${rounded(perUnit, 2)} mm.`} ${summaryOf(diff).join(' ')}</p>`,
    causes.map(
      ({ body, cause, finding, advice, evidence }) =>
        html`<section class="cause"><h2>${body}: ${cause}</h2><p>${finding} ${advice}</p>${plot(evidence())}</section>`,
    ),
    htmlTable(bodyTable(diff)),
    shown.map((body) => [
      html`<h2>${body.id}</h2>`,
      plot(pathsPlot(body, arena, [['start', [body.paths[0][0]]], heldPlaces(body, diff.holds)])),
      plot({
        title: 'Error over time',
        x: 'turn',
        y: `distance apart (${unit})`,
        wholeX: true,
        series: [{ points: peaksOf(body.errors.map((error) => error * perUnit)) }],
      }),
    ]),
  ];
  return page('Two runs compared', content, STYLE);
}

/** A JUnit XML report with a test for each body. The HTML template's escaping is also valid for XML. */
export function diffJunit(diff: Diff, a: Recording, b: Recording): string {
  const { bodies, maxError = Infinity } = diff;
  const why = explainDiff(diff).map(printable).join('\n');
  const cases = bodies.map(({ id, max, maxAtTurn }) => {
    const message = printable(
      `${id} is ${inUnits(max)} away on turn ${maxAtTurn}, and ${maxError} are allowed`,
    );
    return html`    <testcase classname="twinrig.diff" name="${printable(id)}">${max > maxError && html`<failure message="${message}">${why}</failure>`}</testcase>\n`;
  });
  const failures = bodies.filter(({ max }) => max > maxError).length;
  return html`<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="${printable(`${a.name} against ${b.name}`)}" tests="${bodies.length}" failures="${failures}" errors="0">
${cases}  </testsuite>
</testsuites>
`.source;
}

/** Downsamples by taking the maximum of each few turns, so that a long run's plot loses no peak. */
function peaksOf(errors: readonly number[]): Point[] {
  const stride = Math.ceil(errors.length / 1000);
  return Array.from({ length: Math.ceil(errors.length / stride) }, (_, at) => ({
    x: at * stride,
    y: largest(errors.slice(at * stride, (at + 1) * stride)),
  }));
}
