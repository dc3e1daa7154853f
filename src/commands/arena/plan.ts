import type { Face } from '../../core/face.js';
import { cornersOf } from '../../core/floor-plan.js';
import { DEGREE, norm, type Point, rounded } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import { boundsOf } from '../../core/walls.js';
import { html } from '../../files/html/markup.js';
import type { BuiltArena } from './describe.js';
import { Labels } from './labels.js';

// Lengths on the page are in pixels.
const DRAWING_SIZE = 900;
const MARGIN = 90;
const LINE_HEIGHT = 20;
const MAX_GRID_LINES = 20;
/** A shorter wall has no room for its label. */
const MIN_LABELLED_LENGTH = 36;
const FONT = { label: 13, tick: 10 };
const TICK_SPACING = 24;
const NOTE_LINE_LENGTH = 130;
const COLOURS = { first: '#b45309', second: '#0e7490', ball: '#111' };
const STYLE = `text{font:${FONT.label}px sans-serif;fill:#111;text-anchor:middle;dominant-baseline:central}.note{text-anchor:start}.tick{font-size:${FONT.tick}px;fill:#555}
.field{stroke:#15803d;stroke-width:2;fill:#f0fdf4}.length{fill:#1d4ed8;paint-order:stroke;stroke:#fff;stroke-width:3px}.rule{stroke:#111;fill:none}.grid{stroke:#94a3b8;stroke-width:.5;stroke-dasharray:3 3}`;

/** Maps floor coordinates to the page, whose origin is the arena's top left corner. */
interface Page {
  readonly zoom: number;
  readonly width: number;
  readonly height: number;
  readonly labels: Labels;
  at(place: Point): Point;
  /** In millimetres from the bottom left corner. */
  coordinates(place: Point): string;
}

/** A plan to build the arena from, dimensioned in millimetres from its bottom left corner. */
export function arenaSvg(built: BuiltArena, title: string): string {
  const { plan, size, field, starts } = built;
  const { minX, minY, maxY } = boundsOf(plan.floor);
  const zoom = DRAWING_SIZE / Math.max(...size);
  const [width, height] = size.map((side) => side * zoom);
  const page: Page = {
    zoom,
    width,
    height,
    labels: new Labels(),
    at: ({ x, y }) => ({ x: (x - minX) * zoom, y: (maxY - y) * zoom }),
    coordinates: ({ x, y }) => `(${mm(x - minX)}, ${mm(y - minY)})`,
  };
  const at = (x: Metres, y: Metres): string => pair(page.at({ x, y }));
  const polygon = (look: string, corners: readonly Point[]): string =>
    `<polygon ${look} points="${corners.map(({ x, y }) => at(x, y)).join(' ')}"/>`;

  for (const mark of [built.middle, ...starts]) page.labels.reserve(page.at(mark), 9);
  const grid = gridOf(built, page);
  const marks = starts.map((start) => startMark(start, page));
  const { dimensions, crowded } = dimensionsOf(plan.lengths, page);
  const notes = [...notesOf(built, title, page), ...crowded].flatMap(
    (note) => note.match(new RegExp(`\\S.{0,${NOTE_LINE_LENGTH}}(?=\\s|$)|\\S+`, 'gs')) ?? [],
  );
  const paper = `${Math.ceil(Math.max(width, DRAWING_SIZE) + 2 * MARGIN)} ${Math.ceil(height + 2 * MARGIN + notes.length * LINE_HEIGHT)}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${paper}">`,
    `<title>${escaped(title)}</title><style>${STYLE}</style><rect width="100%" height="100%" fill="#fff"/>`,
    `<g transform="translate(${MARGIN},${MARGIN})">`,
    `<rect width="${round(width)}" height="${round(height)}" fill="#cbd5e1"/>`,
    // Fills the floor by the nonzero rule: the strips from each edge to the top of the page cancel out elsewhere.
    `<path fill="#fff" d="${plan.floor.map(({ ax, ay, bx, by }) => (ax === bx ? '' : `M${at(ax, maxY)} ${at(ax, ay)} ${at(bx, by)} ${at(bx, maxY)}Z`)).join('')}"/>`,
    ...(field ? [polygon('class="field"', cornersOf(field))] : []),
    ...grid,
    `<path class="rule" stroke-linecap="square" d="${plan.floor.map(({ ax, ay, bx, by }) => `M${at(ax, ay)} ${at(bx, by)}`).join('')}"/>`,
    ...plan.solids.map((solid) => polygon('fill="#334155"', solid)),
    `<path class="rule" d="M0,-56v12m0,-6H${round(width)}m0,-6v12M${round(width + 54)},0h12m-6,0V${round(height)}m-6,0h12"/>`,
    text('', { x: width / 2, y: -61 }, `${mm(size[0])} mm`),
    text('', { x: width + 71, y: height / 2 }, `${mm(size[1])} mm`, 90),
    ...dimensions,
    `<path class="rule" d="M${pair(page.at(built.middle))}m-9,0h18m-9,-9v18"/>`,
    ...marks,
    ...notes.map((note, line) => text('note', { x: 0, y: height + 70 + line * LINE_HEIGHT }, note)),
    '</g></svg>\n',
  ].join('\n');
}

/** The grid lines, with as many of their coordinates as there is room for. */
function gridOf({ size, cellSize }: BuiltArena, { zoom, width, height, labels }: Page): string[] {
  const [stepX, stepY] = cellSize ?? [roundStep(Math.max(...size)), roundStep(Math.max(...size))];
  const number = (length: Metres, step: Metres, count: number, centre: Point, degrees = 0): string =>
    count % Math.ceil(TICK_SPACING / (step * zoom)) === 0 &&
    labels.place(mm(length), FONT.tick, [centre], degrees)
      ? text('tick', centre, mm(length), degrees)
      : '';
  return [
    ...multiples(stepX, size[0]).map(
      (x, count) =>
        `<path class="grid" d="M${round(x * zoom)},0V${round(height)}"/>${number(x, stepX, count, { x: x * zoom, y: height + 28 }, -90)}`,
    ),
    ...multiples(stepY, size[1]).map(
      (y, count) =>
        `<path class="grid" d="M0,${round(height - y * zoom)}H${round(width)}"/>${number(y, stepY, count, { x: -28, y: height - y * zoom })}`,
    ),
  ];
}

/** Labels each wall's length and ends. A wall with no room for its labels is described in a `crowded` note. */
function dimensionsOf(lengths: readonly Face[], page: Page): { dimensions: string[]; crowded: string[] } {
  const dimensions: string[] = [];
  const label = (kind: string, content: string, size: number, centres: Point[], degrees = 0): boolean => {
    const centre = page.labels.place(content, size, centres, degrees);
    if (centre) dimensions.push(text(kind, centre, content, degrees));
    return centre !== undefined;
  };
  const walls = lengths
    .map(({ ax, ay, bx, by }) => ({
      ends: [
        { x: ax, y: ay },
        { x: bx, y: by },
      ],
      length: norm(bx - ax, by - ay),
    }))
    .filter(({ length }) => length * page.zoom >= MIN_LABELLED_LENGTH);

  const corners = new Map<string, boolean>();
  for (const end of walls.flatMap(({ ends }) => ends)) {
    const [content, { x, y }] = [page.coordinates(end), page.at(end)];
    const aside = 3.3 * content.length + 6;
    const centres = [-12, 12].flatMap((down) =>
      [0, aside, -aside].map((right) => ({ x: x + right, y: y + down })),
    );
    if (!corners.has(content)) corners.set(content, label('tick length', content, FONT.tick, centres));
  }
  const crowded = walls.flatMap(({ ends, length }) => {
    const [a, b] = ends.map(page.at);
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const centres = [0.5, 0.35, 0.65].flatMap((share) =>
      [16, -16].map((aside) => ({
        x: a.x + share * dx + (aside * dy) / norm(dx, dy),
        y: a.y + share * dy - (aside * dx) / norm(dx, dy),
      })),
    );
    const hasLength = label('length', mm(length), FONT.label, centres, Math.atan(dy / dx) / DEGREE);
    const [from, to] = ends.map(page.coordinates);
    return hasLength && corners.get(from) && corners.get(to)
      ? []
      : `A wall of ${mm(length)} runs from ${from} to ${to}.`;
  });
  return { dimensions, crowded };
}

function notesOf(
  { plan, scale, cellSize, field, starts, wallHeight }: BuiltArena,
  title: string,
  page: Page,
): string[] {
  const height = `at least ${mm(wallHeight)} mm high, and 30 mm higher than any lidar's beam`;
  return [
    `${title}: millimetres, from the bottom left corner. One game unit is ${mm(scale)} mm; + marks the game's origin.`,
    plan.thickness === undefined
      ? `The walls are ${height}. They are drawn by the faces that robots meet, so any thickness will do.`
      : `The walls are ${mm(plan.thickness)} mm thick, ${height}.`,
    ...(cellSize ? [`Cells are ${cellSize.map(mm).join(' × ')}, between the centres of the walls.`] : []),
    ...(field
      ? [
          `The green field runs from ${page.coordinates({ x: field.minX, y: field.minY })} to ${page.coordinates({ x: field.maxX, y: field.maxY })}. Robots overrun it and turn between its edge and the fence.`,
        ]
      : []),
    ...starts.map(
      (start) =>
        `${start.id} starts at ${page.coordinates(start)}, facing ${Math.round(start.heading / DEGREE)}°.`,
    ),
  ];
}

function startMark({ id, heading, ...place }: BuiltArena['starts'][number], page: Page): string {
  const { x, y } = page.at(place);
  const colour = id === 'ball' ? COLOURS.ball : /^(cat|\D+1\b)/.test(id) ? COLOURS.first : COLOURS.second;
  const shape = id === 'ball' ? 'M-5,0a5,5 0 1,0 10,0a5,5 0 1,0 -10,0' : 'M9,0 -7,6 -3,0 -7,-6Z';
  const name = page.labels.place(
    id,
    FONT.tick,
    [16, -16].map((down) => ({ x, y: y + down })),
  );
  const mark = `<path fill="${colour}" transform="translate(${pair({ x, y })}) rotate(${round(-heading / DEGREE)})" d="${shape}"/>`;
  return name ? mark + text('tick', name, id) : mark;
}

function text(kind: string, at: Point, content: string, degrees = 0): string {
  return `<text class="${kind}" transform="translate(${pair(at)}) rotate(${round(degrees)})">${escaped(content)}</text>`;
}

/** 1, 2 or 5 times a power of ten. */
function roundStep(extent: Metres): Metres {
  const least = extent / MAX_GRID_LINES;
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function multiples(step: Metres, extent: Metres): Metres[] {
  return Array.from({ length: Math.floor(extent / step + 1e-6) + 1 }, (_, count) => count * step);
}

function escaped(content: string): string {
  return html`${content.replace(/\p{Cc}/gu, ' ')}`.source;
}

function pair({ x, y }: Point): string {
  return `${round(x)},${round(y)}`;
}

/** With no unit, since the plan states it once. */
function mm(length: Metres): string {
  return String(rounded(1000 * length, 1));
}

function round(value: number): number {
  return rounded(value, 2);
}
