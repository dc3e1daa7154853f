import type { Box } from '../../core/face.js';
import type { Point } from '../../core/geometry.js';
import { clamp } from '../../core/geometry.js';

/** Room for the name of a body at the edge. */
const MARGIN = 1.07;
const ZOOM_LIMITS = { least: 0.5, most: 60 };
export const ZOOM_STEP = 1.4;
const PAN_KEYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: 40, y: 0 },
  ArrowRight: { x: -40, y: 0 },
  ArrowUp: { x: 0, y: 40 },
  ArrowDown: { x: 0, y: -40 },
};

/** Zooms and pans an SVG by wheel, drag, pinch and keys. The game's y is the SVG's -y. */
export class Viewport {
  private bounds: Box = { minX: 0, minY: 0, maxX: 1, maxY: 1 };
  private centre: Point = { x: 0, y: 0 };
  private zoom = 1;
  private readonly pointers = new Map<number, Point>();

  constructor(
    private readonly svg: SVGSVGElement,
    private readonly onChange: () => void,
  ) {
    new ResizeObserver(() => this.apply()).observe(svg);
    svg.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault();
        this.zoomBy(Math.exp(-event.deltaY / 400), { x: event.clientX, y: event.clientY });
      },
      { passive: false },
    );
    svg.addEventListener('pointerdown', (event) => {
      svg.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    svg.addEventListener('pointermove', (event) => this.drag(event));
    svg.addEventListener('lostpointercapture', (event) => this.pointers.delete(event.pointerId));
    svg.addEventListener('keydown', (event) => this.press(event));
  }

  /** One screen pixel, in game units. */
  get pixel(): number {
    const { minX, minY, maxX, maxY } = this.bounds;
    const { clientWidth, clientHeight } = this.svg;
    return (
      (MARGIN * Math.max((maxX - minX) / (clientWidth || 1), (maxY - minY) / (clientHeight || 1))) / this.zoom
    );
  }

  fit(bounds = this.bounds): void {
    this.bounds = bounds;
    this.centre = { x: (bounds.minX + bounds.maxX) / 2, y: (bounds.minY + bounds.maxY) / 2 };
    this.zoom = 1;
    this.apply();
  }

  /** Widens what `fit` shows, with some to spare. A view that a person has moved stays as it is. */
  include(points: readonly Point[], spare: number): void {
    const { minX, minY, maxX, maxY } = this.bounds;
    const outside = points.filter(({ x, y }) => x < minX || x > maxX || y < minY || y > maxY);
    if (outside.length === 0) return;
    const isFitted =
      this.zoom === 1 && this.centre.x === (minX + maxX) / 2 && this.centre.y === (minY + maxY) / 2;
    const pixel = this.pixel;
    this.bounds = {
      minX: Math.min(minX, ...outside.map(({ x }) => x - spare)),
      minY: Math.min(minY, ...outside.map(({ y }) => y - spare)),
      maxX: Math.max(maxX, ...outside.map(({ x }) => x + spare)),
      maxY: Math.max(maxY, ...outside.map(({ y }) => y + spare)),
    };
    if (isFitted) this.fit();
    else this.zoom *= this.pixel / pixel;
  }

  /** Zooms about `anchor`, a point on the screen, or about the centre. */
  zoomBy(factor: number, anchor?: Point): void {
    const { left, top, width, height } = this.svg.getBoundingClientRect();
    const [across, down] = anchor ? [anchor.x - left - width / 2, anchor.y - top - height / 2] : [0, 0];
    this.panBy(-across, -down);
    this.zoom = clamp(this.zoom * factor, ZOOM_LIMITS.least, ZOOM_LIMITS.most);
    this.panBy(across, down);
  }

  private panBy(across: number, down: number): void {
    this.centre = { x: this.centre.x - across * this.pixel, y: this.centre.y + down * this.pixel };
    this.apply();
  }

  private drag({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const from = this.pointers.get(pointerId);
    if (!from) return;
    this.pointers.set(pointerId, { x, y });
    const other = [...this.pointers].find(([id]) => id !== pointerId)?.[1];
    if (!other) this.panBy(x - from.x, y - from.y);
    else
      this.zoomBy(
        Math.hypot(x - other.x, y - other.y) / (Math.hypot(from.x - other.x, from.y - other.y) || 1),
        other,
      );
  }

  private press(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    const pan = PAN_KEYS[event.key];
    if (pan) this.panBy(pan.x, pan.y);
    else if (event.key === '0') this.fit();
    else if ('+=-'.includes(event.key)) this.zoomBy(event.key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  private apply(): void {
    const [width, height] = [this.svg.clientWidth * this.pixel, this.svg.clientHeight * this.pixel];
    this.svg.setAttribute(
      'viewBox',
      `${this.centre.x - width / 2} ${-this.centre.y - height / 2} ${width} ${height}`,
    );
    this.onChange();
  }
}
