import { byId, element } from '../../core/page/dom.js';
import type { LogLine } from '../messages.js';

const SHOWN_LINES = 200;
const SIGNS: Readonly<Record<string, string>> = { warning: '⚠ ', error: '✕ ' };

export function describeLine({ time, paused = 0, level, source, message }: LogLine): string {
  return `${(time - paused).toFixed(1)} s ${SIGNS[level] ?? ''}[${source}] ${message}`;
}

export class LogPanel {
  private readonly source = byId<HTMLSelectElement>('log-source');
  private lines: readonly LogLine[] = [];
  private shownLast: LogLine | undefined;

  constructor() {
    this.source.onchange = () => this.list();
  }

  show(log: readonly LogLine[]): void {
    this.lines = log;
    if (this.lines.at(-1) !== this.shownLast) this.list();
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
    list.replaceChildren(...chosen.map((line) => element('li', { class: line.level }, describeLine(line))));
    if (atEnd) list.scrollTop = list.scrollHeight;
    this.shownLast = lines.at(-1);
  }
}
