// The page's words: the log, and the table of poses.
import type { Run } from '../../record/format.js';
import type { Frame, LogLine } from '../messages.js';
import { byId, element } from './dom.js';

const SHOWN_LINES = 200;
const SIGNS: Readonly<Record<string, string>> = { warning: '⚠ ', error: '✕ ' };

export function describe({ time, paused = 0, level, source, message }: LogLine): string {
  return `${(time - paused).toFixed(1)} s ${SIGNS[level] ?? ''}[${source}] ${message}`;
}

export class Notes {
  private readonly source = byId<HTMLSelectElement>('log-source');
  private lines: readonly LogLine[] = [];
  private bodies: Frame['bodies'] = [];
  private shownLast: LogLine | undefined;
  private length = (units: number): string => units.toFixed(2);

  constructor() {
    this.source.onchange = () => this.list();
    byId('poses').ontoggle = () => this.tabulate();
  }

  begin({ game, scale }: Run): void {
    this.length = (units) => (game ? units.toFixed(2) : `${(units * scale).toFixed(3)} m`);
  }

  show(frame: Frame, log: readonly LogLine[]): void {
    this.lines = log;
    if (this.lines.at(-1) !== this.shownLast) this.list();
    this.bodies = frame.bodies;
    this.tabulate();
  }

  private tabulate(): void {
    if (!byId<HTMLDetailsElement>('poses').open) return;
    const rows = this.bodies.map(({ id, x, y, heading }) =>
      element(
        'tr',
        {},
        element('th', { scope: 'row' }, id),
        ...[this.length(x), this.length(y), `${((heading * 180) / Math.PI).toFixed(0)}°`].map((cell) =>
          element('td', {}, cell),
        ),
      ),
    );
    byId('pose-rows').replaceChildren(...rows);
  }

  private list(): void {
    const { source, lines } = this;
    const known = [...source.options].map(({ value }) => value);
    for (const name of new Set(lines.map((line) => line.source)))
      if (!known.includes(name)) source.append(element('option', { value: name }, name));
    const list = byId('log');
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
    const chosen = lines
      .filter((line) => source.value === '' || line.source === source.value)
      .slice(-SHOWN_LINES);
    list.replaceChildren(...chosen.map((line) => element('li', { class: line.level }, describe(line))));
    if (atEnd) list.scrollTop = list.scrollHeight;
    this.shownLast = lines.at(-1);
  }
}
