import { DEGREE } from '../../core/geometry.js';
import { byId, element } from '../../core/page/dom.js';
import type { Run } from '../../record/format.js';
import type { Frame } from '../messages.js';

/** The bodies' poses as text: in game units, or in metres if there is no game. */
export class PoseTable {
  private bodies: Frame['bodies'] = [];
  private length = (units: number): string => units.toFixed(2);

  constructor() {
    byId('poses').ontoggle = () => this.render();
  }

  begin({ game, scale }: Run): void {
    this.length = (units) => (game ? units.toFixed(2) : `${(units * scale).toFixed(3)} m`);
  }

  show({ bodies }: Frame): void {
    this.bodies = bodies;
    this.render();
  }

  private render(): void {
    if (!byId<HTMLDetailsElement>('poses').open) return;
    const rows = this.bodies.map(({ id, x, y, heading }) => {
      const cells = [this.length(x), this.length(y), `${Math.round(heading / DEGREE)}°`];
      return element(
        'tr',
        {},
        element('th', { scope: 'row' }, id),
        ...cells.map((cell) => element('td', {}, cell)),
      );
    });
    byId('pose-rows').replaceChildren(...rows);
  }
}
