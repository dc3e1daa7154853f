import { type Content, html } from '../../files/html/markup.js';
import { htmlTable, page } from '../../files/html/page.js';
import type { Rows } from './figures.js';

/** The outcome of `twinrig fit`, as JSON, as text and as plots. */
export interface FitSummary {
  readonly title: string;
  readonly json: object;
  /** Sentences and tables. */
  readonly text: readonly (string | Rows)[];
  plots(): Content;
}

/** `inputs` names the files that were fitted. */
export function fitPage({ title, text, plots }: FitSummary, inputs: readonly string[]): string {
  return page(title, [
    html`<p>From ${inputs.join(', ')}.</p>`,
    text.map((part) => (typeof part === 'string' ? html`<p>${part}</p>` : htmlTable(part))),
    plots(),
  ]);
}
