import { byId, setText } from '../../core/page/dom.js';
import type { Frame, LogLine, OverlaidPlayback, Playback } from '../messages.js';
import { type Marker, showMarkers } from './event-markers.js';
import { describeLine } from './log-panel.js';

/** Plays and scrubs a recording. */
export class Timeline {
  private readonly slider = byId<HTMLInputElement>('scrub');
  private readonly typed = byId<HTMLInputElement>('place');
  private readonly frames: readonly Frame[];
  /** The unit of a position on the timeline. The address ends in it, as `#turn=120`, so that a link leads there. */
  private readonly key: 'turn' | 'time';
  private playing = false;
  private time = 0;

  constructor(
    { run, frames, log }: Playback,
    other: OverlaidPlayback | undefined,
    private readonly onSeek: (index: number) => void,
  ) {
    const { slider, typed } = this;
    this.frames = frames;
    this.key = run.game ? 'turn' : 'time';
    setText(byId('place-name'), run.game ? 'Turn' : 'Second');
    typed.onchange = () => this.goTo(typed.valueAsNumber || 0);
    slider.onchange = () => this.play(false);
    slider.max = String(frames.length - 1);
    slider.oninput = () => {
      this.playing = false;
      this.showFrame(slider.valueAsNumber);
    };
    byId('pause').onclick = () => this.play(!this.playing);
    addEventListener('keydown', (event) => {
      if (
        event.code !== 'Space' ||
        (event.target instanceof Element && event.target.matches('button, select, summary, [type=checkbox]'))
      )
        return;
      event.preventDefault();
      if (!event.repeat) this.play(!this.playing);
    });
    byId('step').onclick = () => this.seek(slider.valueAsNumber + 1);
    const markers = [
      ...log.filter(isEvent).map((event) => markerOf(event, indexAfter(frames, event.time))),
      ...(other ? this.markersOf(other) : []),
    ];
    showMarkers(markers, frames.length, (index) => this.seek(index));
    const followLink = (): void =>
      this.goTo(Number(new URLSearchParams(location.hash.slice(1)).get(this.key)) || 0);
    addEventListener('hashchange', followLink);
    followLink();
  }

  /** Goes to a turn, or to a time if there is no game. */
  goTo(place: number): void {
    this.seek(this.indexOf(place));
  }

  private seek(index: number): void {
    this.showFrame(Math.min(index, this.frames.length - 1));
    this.play(false);
  }

  private indexOf(place: number): number {
    const index = this.frames.findIndex((frame) => frame[this.key] >= place - 1e-6);
    return index < 0 ? this.frames.length - 1 : index;
  }

  private markersOf({ name, frames, log, comparison }: OverlaidPlayback): Marker[] {
    const first = comparison?.first;
    return [
      ...log.filter(isEvent).map((event) => {
        const marker = markerOf(event, this.indexOf(frames[indexAfter(frames, event.time)][this.key]));
        return { ...marker, text: `${name}: ${marker.text}` };
      }),
      ...(first
        ? [
            {
              index: this.indexOf(first.turn),
              sign: '≠',
              level: 'error',
              text: `The runs first part on turn ${first.turn}.`,
            },
          ]
        : []),
    ];
  }

  private showFrame(index: number): void {
    const { turn, time } = this.frames[index];
    this.slider.value = String(index);
    this.slider.setAttribute(
      'aria-valuetext',
      `${turn > 0 ? `turn ${turn}, ` : ''}${time.toFixed(1)} seconds`,
    );
    this.typed.value = this.key === 'turn' ? String(turn) : (Math.floor(100 * time) / 100).toFixed(2);
    this.onSeek(index);
  }

  private play(playing: boolean): void {
    const { frames, slider } = this;
    this.playing = playing;
    setText(byId('pause'), playing ? 'Pause' : 'Play');
    if (!playing) {
      history.replaceState(null, '', `#${this.key}=${this.typed.value}`);
      return;
    }
    this.time = frames[slider.valueAsNumber % (frames.length - 1) || 0].time;
    let before = performance.now();
    const tick = (): void => {
      if (!this.playing) return;
      const now = performance.now();
      this.time += ((Number(byId<HTMLSelectElement>('speed').value) || 50) * (now - before)) / 1000;
      before = now;
      const index = indexAt(frames, this.time);
      if (index !== slider.valueAsNumber) this.showFrame(index);
      if (index === frames.length - 1) this.play(false);
      else requestAnimationFrame(tick);
    };
    tick();
  }
}

function indexAt(frames: readonly Frame[], time: number): number {
  return Math.max(
    0,
    frames.findLastIndex((frame) => frame.time <= time),
  );
}

/** A frame of the same instant may be from before an event, so the next one shows it. */
function indexAfter(frames: readonly Frame[], time: number): number {
  const last = frames.findLastIndex(({ endedAt }) => endedAt === undefined);
  return Math.min(last, indexAt(frames, time + 1e-6) + 1);
}

function isEvent({ level, source }: LogLine): boolean {
  return level !== 'info' || source === 'faults' || source === 'result';
}

function markerOf(event: LogLine, index: number): Marker {
  const sign = event.source === 'result' ? '⚑' : event.level === 'info' ? '◆' : '▲';
  return { index, sign, level: event.level, text: describeLine(event) };
}
