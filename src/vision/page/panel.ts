// The words beside the picture.
import { DEGREE } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';
import type { CameraModel } from '../camera-model.js';
import { type Finding, isBlocking } from '../findings.js';
import type { MarkerLayout } from '../layout.js';
import type { Seen } from './worker-messages.js';

export interface Status {
  readonly layout: MarkerLayout;
  readonly seen: Seen;
  readonly model?: CameraModel;
  /** Pictures a second, and the time that this page takes over one. */
  readonly rate: number;
  readonly age: Seconds;
  readonly delay?: Seconds;
}

export function showStatus({ layout, seen, model, rate, age, delay }: Status): void {
  const { calibration, poses, findings } = seen;
  const degrees = (angle: number): string => `${Math.round(angle / DEGREE)}°`;
  const milliseconds = (time: Seconds): string => `${Math.round(1000 * time)} ms`;
  const { places } = layout.camera.floorMarkers;
  showFindings(findings);
  fill('facts', [
    [
      'Floor',
      calibration
        ? `${calibration.ids.length} of ${places.length} markers fit to ${(1000 * calibration.error).toFixed(1)} mm RMS`
        : 'not calibrated',
    ],
    ['Lens', model ? `${degrees(model.fieldOfView)} across, tilted ${degrees(model.tilt)}` : '–'],
    ['Pictures', `${Math.round(rate)} a second, each read in ${milliseconds(age)}`],
    ['Delay', delay === undefined ? 'measured once a robot moves' : `${milliseconds(delay)} before that`],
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
    findings.map((finding) => element('li', finding.message, isBlocking(finding) ? 'blocking' : '')),
  );
}

function fill(id: string, rows: readonly (readonly [string, string])[]): void {
  setChildren(
    id,
    rows.flatMap(([term, text]) => [element('dt', term), element('dd', text)]),
  );
}

function element(tag: string, textContent: string, className = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent, className });
}

/** Leaves unchanged text alone, so that it can be selected and a screen reader does not say it again. */
function setChildren(id: string, children: readonly (HTMLElement | string)[]): void {
  const parent = document.getElementById(id);
  const text = children.map((child) => (typeof child === 'string' ? child : child.textContent)).join('');
  if (parent?.textContent !== text) parent?.replaceChildren(...children);
}
