// The status panel beside the picture.
import { millimetres, milliseconds } from '../../core/format.js';
import { DEGREE } from '../../core/geometry.js';
import { byId, element } from '../../core/page/dom.js';
import type { Seconds } from '../../core/units.js';
import type { CameraModel } from '../camera-model.js';
import { type Finding, isBlocking } from '../findings.js';
import type { MarkerLayout } from '../layout.js';
import type { DetectionResult } from './worker-messages.js';

export interface Status {
  readonly layout: MarkerLayout;
  readonly seen: DetectionResult;
  readonly model?: CameraModel;
  /** Pictures a second, and the time that this page takes over one. */
  readonly rate: number;
  readonly age: Seconds;
  readonly delay?: Seconds;
}

export function showStatus({ layout, seen, model, rate, age, delay }: Status): void {
  const { calibration, poses, findings } = seen;
  const degrees = (angle: number): string => `${Math.round(angle / DEGREE)}°`;
  const { places } = layout.camera.floorMarkers;
  showFindings(findings);
  fill('facts', [
    [
      'Floor',
      calibration
        ? `${calibration.ids.length} of ${places.length} markers fit to ${millimetres(calibration.error, 1)} RMS`
        : 'not calibrated',
    ],
    ['Lens', model ? `${degrees(model.fieldOfView)} across, tilted ${degrees(model.tilt)}` : '–'],
    ['Pictures', `${Math.round(rate)} a second, each read in ${milliseconds(age, 0)}`],
    ['Delay', delay === undefined ? 'measured once a robot moves' : `${milliseconds(delay, 0)} before that`],
  ]);
  fill(
    'robots',
    layout.robots.map(({ name, id }) => {
      const pose = poses.find((one) => one.id === id);
      const where = pose && `x ${pose.x.toFixed(3)} m, y ${pose.y.toFixed(3)} m, ${degrees(pose.heading)}`;
      return [name, where ?? `no pose for marker ${id}`];
    }),
  );
}

export function showFindings(findings: readonly Finding[]): void {
  const isBlind = findings.some(isBlocking);
  document.body.dataset.tracking = String(!isBlind);
  setChildren('state', [isBlind ? 'No poses: robots that need them are held' : 'Tracking']);
  setChildren(
    'findings',
    findings.map((finding) =>
      element('li', { class: isBlocking(finding) ? 'blocking' : '' }, finding.message),
    ),
  );
}

function fill(id: string, rows: readonly (readonly [string, string])[]): void {
  setChildren(
    id,
    rows.flatMap(([term, text]) => [element('dt', {}, term), element('dd', {}, text)]),
  );
}

/** Leaves unchanged text alone, so that it can be selected and a screen reader does not say it again. */
function setChildren(id: string, children: readonly (HTMLElement | string)[]): void {
  const parent = byId(id);
  const text = children.map((child) => (typeof child === 'string' ? child : child.textContent)).join('');
  if (parent.textContent !== text) parent.replaceChildren(...children);
}
