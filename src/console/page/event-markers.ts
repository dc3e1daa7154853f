import { byId, element } from '../../core/page/dom.js';

/** In pixels: a marker's width, with a count beside its sign. */
const SPACING = 34;
const LEVELS = ['info', 'warning', 'error'];
const MAX_LISTED = 10;

export interface Marker {
  /** The index of its frame. */
  readonly index: number;
  readonly sign: string;
  readonly level: string;
  readonly text: string;
}

/** Puts a button over the scrubber for each event. Those that would cover each other share one, which steps through them. */
export function showMarkers(
  markers: readonly Marker[],
  frameCount: number,
  seek: (index: number) => void,
): void {
  const strip = byId('events');
  const shareOf = ({ index }: Marker): number => index / Math.max(1, frameCount - 1);
  const inOrder = markers.toSorted((a, b) => a.index - b.index);

  function buttonFor(group: readonly Marker[]): HTMLElement {
    const { level, sign } = group.reduce((a, b) =>
      LEVELS.indexOf(b.level) > LEVELS.indexOf(a.level) ? b : a,
    );
    const title = group
      .slice(0, MAX_LISTED)
      .map(({ text }) => text)
      .join('\n');
    const count =
      group.length > 1 ? [element('small', {}, group.length > 99 ? '99+' : String(group.length))] : [];
    const button = element(
      'button',
      { type: 'button', class: level, title, 'aria-label': title },
      sign,
      ...count,
    );
    let next = 0;
    button.style.left = `${100 * shareOf(group[0])}%`;
    button.onclick = () => seek(group[next++ % group.length].index);
    return button;
  }

  new ResizeObserver(() => {
    const [groups, width]: [Marker[][], number] = [[], strip.clientWidth];
    for (const marker of inOrder) {
      const group = groups.at(-1);
      if (group && (shareOf(marker) - shareOf(group[0])) * width < SPACING) group.push(marker);
      else groups.push([marker]);
    }
    strip.replaceChildren(...groups.map(buttonFor));
  }).observe(strip);
}
