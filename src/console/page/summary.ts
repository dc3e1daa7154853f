// What can be said of whole recordings: how each ended, and where two part.
import type { Film, Frame, Gap, Overlay } from '../messages.js';
import { byId, element, setText, shape } from './dom.js';
import { faultIn } from './status.js';

export class Summary {
  /** `seek` takes a turn, or with no game a time. */
  constructor(
    private readonly film: Film,
    other: Overlay | undefined,
    private readonly seek: (place: number) => void,
  ) {
    byId('runs').replaceChildren(this.endOf(film), ...(other ? [this.endOf(other)] : []));
    const { tolerance = 0, first, greatest } = other?.parting ?? {};
    byId('parting').hidden = greatest === undefined;
    document.body.dataset.parting = String(first !== undefined);
    if (!greatest) return;
    const part = tolerance < 1e-6 ? 'differ' : `part by over ${this.length(tolerance)}`;
    byId('divergence').replaceChildren(
      ...(first
        ? [`They first ${part} on `, this.link(first.turn), `: ${first.of}.`]
        : [`They never ${part}.`]),
    );
    byId('greatest').replaceChildren(
      ...(greatest.size > 0
        ? [`The greatest gap is ${this.describe(greatest)}, on `, this.link(greatest.turn), '.']
        : []),
    );
    const heights = film.frames.flatMap(({ gap }, at) =>
      gap ? `L${at} ${1 - gap.size / (greatest.size || 1)}` : [],
    );
    byId('gaps').setAttribute('viewBox', `0 0 ${film.frames.length - 1} 1`);
    byId('gaps').replaceChildren(shape('path', { d: `M0 1${heights.join('')}V1Z` }));
  }

  show({ gap }: Frame): void {
    setText(
      byId('gap'),
      gap ? `The gap on this turn is ${this.describe(gap)}.` : 'This turn was not compared.',
    );
  }

  private endOf({ name, run, frames, log }: Film): HTMLElement {
    const last = frames.findLast(({ endedAt }) => endedAt === undefined) ?? frames[0];
    const result = log.findLast(({ source }) => source === 'result');
    const words = [result?.message.split('\n')[0], faultIn(log)?.message].filter(Boolean).join(' ');
    return element(
      'p',
      {},
      element('b', {}, name),
      run.game ? ' ends on ' : ' ends at ',
      this.link(run.game ? last.turn : last.time),
      '. ',
      element('span', { class: result?.level ?? '' }, words),
    );
  }

  private link(place: number): HTMLElement {
    const text = this.film.run.game ? `turn ${place}` : `${place.toFixed(1)} s`;
    const button = element('button', { type: 'button', class: 'link' }, text);
    button.onclick = () => this.seek(place);
    return button;
  }

  private describe({ size, of }: Gap): string {
    return size === 0 ? 'nil' : `${this.length(size)}, for ${of}`;
  }

  private length(units: number): string {
    const { rig, scale } = this.film.run;
    const figure = units < 0.005 ? units.toExponential(1) : units.toFixed(2);
    return `${figure} units${rig ? ` (${(1000 * scale * units).toFixed(0)} mm)` : ''}`;
  }
}
