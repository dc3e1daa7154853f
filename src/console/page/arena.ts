import type { Face } from '../../core/face.js';
import { boundingBox } from '../../core/face.js';
import type { Body } from '../../core/game.js';
import { ORIGIN } from '../../core/geometry.js';
import { byId, element, shape } from '../../core/page/dom.js';
import type { Run } from '../../record/format.js';
import type { Frame, Gap, Scan } from '../messages.js';
import { drawingMark } from './drawings.js';
import {
  bodyMark,
  gapMark,
  type Look,
  label,
  pointsOf,
  rayMarks,
  ring,
  robotMarks,
  scanMark,
  svgPoint,
  teamClass,
  trail,
  wrapped,
} from './marks.js';
import { Viewport, ZOOM_STEP } from './viewport.js';

const TRAIL_TURNS = { walls: 400, open: 20 };
const TRAIL_POINTS = 130;
/** A blast lasts one turn, which is too short to see. */
const BLAST_TURNS = 8;
/** With no map, the view starts this far round the first robot, and grows by this much past what comes into it. In metres. */
const OPEN_FLOOR = { least: 0.6, spare: 0.1 };

/** The latest frames of a run, the last being the moment to draw. */
export type RecentFrames = readonly Frame[];

export class Arena {
  /** Where two runs first diverge. */
  divergence: Gap | undefined;
  private readonly viewport = new Viewport(byId<SVGSVGElement>('arena'), () => this.redraw());
  private readonly fog = byId<HTMLSelectElement>('fog');
  private run: Run | undefined;
  private drawn: [RecentFrames, RecentFrames] = [[], []];

  constructor() {
    byId('zoom-in').onclick = () => this.viewport.zoomBy(ZOOM_STEP);
    byId('zoom-out').onclick = () => this.viewport.zoomBy(1 / ZOOM_STEP);
    byId('zoom-fit').onclick = () => this.viewport.fit();
    byId('layers').onchange = () => this.redraw();
    // Space, which ticks a box on other pages, is the emergency stop.
    byId('layers').onkeydown = ({ key, target }) => {
      if (key === 'Enter' && target instanceof HTMLInputElement) target.click();
    };
  }

  begin(run: Run): void {
    this.run = run;
    this.drawn = [[], []];
    const { scale } = run;
    const room = run.room?.faces.map(({ ax, ay, bx, by }) => ({
      ax: ax / scale,
      ay: ay / scale,
      bx: bx / scale,
      by: by / scale,
    }));
    const { faces = [], field } = run.game?.arena ?? {};
    const { x = 0, y = 0 } = run.rig?.robots[0]?.start ?? {};
    const corners =
      run.game || room
        ? [...faces, ...(room ?? [])].map(({ ax, ay }) => ({ x: ax, y: ay }))
        : [-1, 1].map((sign) => ({
            x: (x + sign * OPEN_FLOOR.least) / scale,
            y: (y + sign * OPEN_FLOOR.least) / scale,
          }));
    const outline = (walls: readonly Face[]): string =>
      walls
        .map(({ ax, ay, bx, by }) => `M${svgPoint({ x: ax, y: ay })}L${svgPoint({ x: bx, y: by })}`)
        .join('');
    const { width = 0, height = 0 } = field ?? {};
    byId('ground').replaceChildren(
      shape('path', { d: outline(room ?? []), class: 'walls room' }),
      field
        ? shape('path', { d: `M0 0H${width}V${-height}H0ZM${width / 2} 0V${-height}`, class: 'field' })
        : shape('path', { d: outline(faces), class: room ? 'walls virtual' : 'walls' }),
    );
    const seats = run.game?.seats ?? [];
    this.fog.replaceChildren(
      element('option', { value: '' }, 'everyone'),
      ...seats.map((seat, team) => element('option', { value: team }, seat)),
    );
    this.viewport.fit(boundingBox(corners.length > 0 ? corners : [ORIGIN]));
  }

  show(past: RecentFrames, other: RecentFrames): void {
    this.drawn = [past, other];
    const frame = past.at(-1);
    if (frame && this.run && !this.run.game && !this.run.room) {
      const seen = this.scansIn(frame).flatMap(({ scan }) => pointsOf(scan));
      this.viewport.include([...frame.bodies, ...seen], OPEN_FLOOR.spare / this.run.scale);
    }
    this.redraw();
  }

  private redraw(): void {
    const [past, other] = this.drawn;
    const frame = past.at(-1);
    if (!frame || !this.run) return;
    const { pixel } = this.viewport;
    const field = this.run.game?.arena.field;
    const shown = this.visibleIn(frame);
    const placeOf = (id: string): Body | undefined => shown.find(({ body }) => body.id === id)?.body;
    const radiusOf = (id: string): number =>
      (this.run?.rig?.robots.find((robot) => robot.id === id)?.calibration.radius ?? 0) /
      (this.run?.scale ?? 1);
    const ticked = (id: string): boolean => byId<HTMLInputElement>(id).checked;
    const ghosts = other.length > 0 ? this.visibleIn(other[other.length - 1]) : [];

    byId('marks').replaceChildren(
      ...this.sightMarks(shown),
      ...(ticked('show-rays') ? (frame.rays ?? []).flatMap(rayMarks) : []),
      ...(ticked('show-scans') ? this.scansIn(frame).map(({ scan, look }) => scanMark(scan, look)) : []),
      ...(ticked('show-trails') ? [...this.trails(other, 'ghost'), ...this.trails(past, '')] : []),
      ...(ticked('show-drawings') ? (frame.sketch?.drawings ?? []) : [])
        .filter(({ team }) => ['', String(team)].includes(this.fog.value))
        .map((drawing) => drawingMark(drawing, pixel)),
      ...(frame.sketch?.locks ?? []).flatMap(({ from, to, hit }) => {
        const [start, end] = [from, to].map(placeOf);
        return start && end
          ? shape('path', { d: `M${svgPoint(start)}L${svgPoint(end)}`, class: hit ? 'lock hit' : 'lock' })
          : [];
      }),
      ...past
        .filter(({ turn }) => frame.turn - turn < BLAST_TURNS)
        .flatMap(({ sketch }) =>
          (sketch?.blasts ?? []).map((blast) => ring(blast, Math.max(blast.radius, 14 * pixel), 'blast')),
        ),
      shape(
        'g',
        { class: 'ghost' },
        ...ghosts.map(({ body, look }) => bodyMark({ ...body, id: `other ${body.id}` }, look, pixel)),
      ),
      ...shown.flatMap(({ body, look }) =>
        wrapped(body, look.radius, field).map((copy) => bodyMark(copy, look, pixel)),
      ),
      ...(this.divergence ? [ring(this.divergence.from, 13 * pixel, 'divergence')] : []),
      ...(frame.gap ? [gapMark(frame.gap)] : []),
      ...frame.robots
        .filter(({ id }) => this.run?.game || placeOf(id))
        .flatMap((robot) => robotMarks(robot, radiusOf(robot.id), pixel)),
      ...shown
        .filter(({ look }) => ['player', 'carrier', 'wreck'].includes(look.shape))
        .map(({ body, look }) => label(body, look, pixel)),
    );
  }

  /** The bodies to draw. With a player chosen under "As seen by", only its own and those that it can see. */
  private visibleIn({ bodies, sketch }: Frame): { body: Body; look: Look }[] {
    const team = this.fog.value === '' ? undefined : Number(this.fog.value);
    return bodies.flatMap((body, index) => {
      const look = sketch?.looks[index];
      if (!look || look.shape === 'none') return [];
      return team === undefined || look.team === team || (look.seenBy?.includes(team) ?? true)
        ? { body, look }
        : [];
    });
  }

  private scansIn(frame: Frame): { scan: Scan; look: Look }[] {
    return this.visibleIn(frame).flatMap(({ body, look }) =>
      (frame.scans ?? []).filter(({ of }) => of === body.id).map((scan) => ({ scan, look })),
    );
  }

  private sightMarks(shown: readonly { body: Body; look: Look }[]): SVGElement[] {
    const { value } = this.fog;
    const eyes = shown.filter(
      ({ look }) => look.sight !== undefined && (value === '' || String(look.team) === value),
    );
    const ranges = eyes.map(({ body, look }) => ring(body, look.sight ?? 0, `sight ${teamClass(look)}`));
    if (value === '') return ranges;
    return [
      shape('rect', { x: -1e5, y: -1e5, width: 3e5, height: 3e5, class: 'fog' }),
      ...eyes.map(({ body, look }) => ring(body, look.sight ?? 0, 'clear')),
      ...ranges,
    ];
  }

  private trails(past: RecentFrames, kind: string): SVGElement[] {
    const now = past.at(-1);
    const arena = this.run?.game?.arena;
    if (!now) return [];
    const recent = past.filter(
      ({ turn }) => now.turn - turn <= TRAIL_TURNS[arena?.headed === false ? 'open' : 'walls'],
    );
    // With no game every frame is of turn 0, so all are kept.
    const stride = Math.ceil(recent.length / TRAIL_POINTS);
    const kept = recent
      .filter((frame) => frame.turn % stride === 0 || frame === now)
      .map((frame) => new Map(this.visibleIn(frame).map(({ body }) => [body.id, body])));
    return this.visibleIn(now).map(({ body, look }) =>
      trail(
        kept.map((bodies) => bodies.get(body.id)),
        arena?.field,
        `${teamClass(look)} ${kind}`,
      ),
    );
  }
}
