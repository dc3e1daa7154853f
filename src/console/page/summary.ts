// The summary card of a recording: how each run ended, and where two diverge.
import { millimetres } from '../../core/format.js';
import { byId, element, setText, shape } from '../../core/page/dom.js';
import type { Frame, Gap, OverlaidPlayback, Playback } from '../messages.js';
import { faultIn } from './status.js';

export class Summary {
  /** `seek` takes a turn, or with no game a time. */
  constructor(
    private readonly playback: Playback,
    other: OverlaidPlayback | undefined,
    private readonly seek: (place: number) => void,
  ) {
    byId('runs').replaceChildren(this.endOf(playback), ...(other ? [this.endOf(other)] : []));
    const { tolerance = 0, first, greatest } = other?.comparison ?? {};
    byId('comparison').hidden = greatest === undefined;
    document.body.dataset.comparison = String(first !== undefined);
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
    const heights = playback.frames.flatMap(({ gap }, at) =>
      gap ? `L${at} ${1 - gap.size / (greatest.size || 1)}` : [],
    );
    byId('gaps').setAttribute('viewBox', `0 0 ${playback.frames.length - 1} 1`);
    byId('gaps').replaceChildren(shape('path', { d: `M0 1${heights.join('')}V1Z` }));
  }

  show({ gap }: Frame): void {
    setText(
      byId('gap'),
      gap ? `The gap on this turn is ${this.describe(gap)}.` : 'This turn was not compared.',
    );
  }

  private endOf({ name, run, frames, log }: Playback): HTMLElement {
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
    const text = this.playback.run.game ? `turn ${place}` : `${place.toFixed(1)} s`;
    const button = element('button', { type: 'button', class: 'link' }, text);
    button.onclick = () => this.seek(place);
    return button;
  }

  private describe({ size, of }: Gap): string {
    return size === 0 ? 'nil' : `${this.length(size)}, for ${of}`;
  }

  private length(units: number): string {
    const { rig, scale } = this.playback.run;
    const figure = units < 0.005 ? units.toExponential(1) : units.toFixed(2);
    return `${figure} units${rig ? ` (${millimetres(scale * units, 0)})` : ''}`;
  }
}
