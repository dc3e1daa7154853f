// What an audience reads: who is playing, how it stands, and who won.

import { byId, element, setText } from '../../core/page/dom.js';
import type { RecordedGame, Run } from '../../record/format.js';
import type { Frame } from '../messages.js';
import { emblem } from './marks.js';

const TITLES: Readonly<Record<string, string>> = {
  maze: 'Cat and rat',
  soccer: 'Soccer',
  droidwarz: 'Droid Warz',
};
/** Labels for a game whose caption is only names and numbers. */
const SCORE_LABELS: Readonly<Record<string, string>> = { droidwarz: 'Carrier hit points:' };
/** The next round opens at once, so a result stays up into it. */
const VERDICT_MS = 6000;
/** A limit beyond this stands for none. */
const MAX_TURNS = 1_000_000;

export class Scoreboard {
  private game: RecordedGame | undefined;
  private caption = '';
  private verdict: { readonly text: string; readonly until: number } | undefined;
  private lastVerdict: typeof this.verdict;

  /** `file` is the name of a recording. */
  begin({ game, activity = 'Robots', rig, seed, fromBag }: Run, file?: string): void {
    this.game = game;
    [this.lastVerdict, this.verdict] = [this.verdict ?? this.lastVerdict, undefined];
    const title = game ? (TITLES[game.name] ?? game.name) : activity;
    document.title = `${title} · twinrig`;
    setText(byId('title'), title);
    setText(
      byId('about'),
      [file, rig?.name ?? 'simulation', !fromBag && `seed ${seed}`].filter(Boolean).join(' · '),
    );
    byId('sides').replaceChildren(...(game ? sidesOf(game) : []));
  }

  show(frame: Frame, result: string | undefined, secondsLeft?: number): void {
    const waiting = this.game !== undefined && frame.bodies.length === 0;
    const score = [this.game && SCORE_LABELS[this.game.name], frame.sketch?.caption]
      .filter(Boolean)
      .join(' · ');
    this.showCaption(waiting ? 'Waiting to start' : score);
    setText(byId('clock'), this.clockOf(frame, secondsLeft));

    const now = performance.now();
    this.verdict =
      result === undefined ? undefined : (this.verdict ?? { text: result, until: now + VERDICT_MS });
    if (this.lastVerdict && !waiting && now > this.lastVerdict.until) this.lastVerdict = undefined;
    setText(byId('verdict'), result ?? (this.lastVerdict ? `Last round: ${this.lastVerdict.text}` : ''));
  }

  /** In parts, so that a line breaks only between them. */
  private showCaption(caption: string): void {
    if (caption === this.caption) return;
    this.caption = caption;
    byId('caption').replaceChildren(...caption.split(' · ').map((part) => element('span', {}, part)));
  }

  private clockOf({ turn, time: rigTime, paused = 0 }: Frame, secondsLeft: number | undefined): string {
    const time = rigTime - paused;
    if (!this.game) return `${time.toFixed(1)} s`;
    if (secondsLeft !== undefined) {
      const whole = Math.ceil(secondsLeft);
      return `turn ${turn} · ${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')} left`;
    }
    const limit = Number(this.game.settings.turns);
    return `turn ${turn}${turn <= limit && limit <= MAX_TURNS ? ` of ${limit}` : ''} · ${time.toFixed(1)} s`;
  }
}

/** Seats such as `team1.3` are one side. */
function sidesOf({ name, seats, bots }: RecordedGame): HTMLElement[] {
  const sideOf = (seat: string): string => seat.split('.')[0];
  return [...new Set(seats.map(sideOf))].map((side, team) => {
    const players = new Set(bots.filter((bot, seat) => sideOf(seats[seat] ?? '') === side && bot !== side));
    return element(
      'li',
      {},
      emblem({ shape: name === 'droidwarz' ? 'drone' : 'player', team, radius: 1 }),
      element('span', { class: 'side' }, side),
      element('b', {}, [...players].join(', ')),
    );
  });
}
