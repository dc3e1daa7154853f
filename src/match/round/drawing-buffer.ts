import { inspect } from 'node:util';
import { excerpt } from '../../bots/excerpt.js';
import { DRAWING_LIMITS, type Place, type Shape } from '../../core/drawing.js';
import { rounded } from '../../core/geometry.js';
import { type Drawing, shapeSchema } from '../../record/format.js';

const { placesATurn, placesAGame, labelLength } = DRAWING_LIMITS;

/**
 * Validates and collects the shapes that one bot draws. An invalid or excess shape is dropped with a warning, and the
 * bot plays on.
 */
export class DrawingBuffer {
  private shapes: Drawing['shapes'] = [];
  private thisTurn = 0;
  private thisGame = 0;
  private readonly warned = new Set<string>();

  /** `redact` takes secrets out of a label. */
  constructor(
    private readonly warn: (problem: string) => void,
    private readonly redact: (text: string) => string,
  ) {}

  add(given: unknown): void {
    if (this.thisTurn > placesATurn || this.thisGame > placesAGame) return;
    const { data: shape } = shapeSchema.safeParse(given);
    const places = shape && 'line' in shape ? shape.line.length : 1;
    this.thisTurn += places;
    if (this.thisTurn <= placesATurn) this.thisGame += places;
    if (this.thisTurn > placesATurn) this.warnOnce(`drew over ${placesATurn} places in one turn`);
    else if (shape === undefined)
      this.warnOnce('drew something that is not a point, a line or a label', given);
    else if (this.thisGame > placesAGame) this.warnOnce(`drew over ${placesAGame} places in all`);
    else this.shapes.push(this.tidied(shape));
  }

  /** What was drawn since the last call. */
  take(): Drawing['shapes'] {
    const { shapes } = this;
    [this.shapes, this.thisTurn] = [[], 0];
    return shapes;
  }

  private tidied(shape: Shape): Drawing['shapes'][number] {
    const near = ([x, y]: Place): [number, number] => [rounded(x, 2), rounded(y, 2)];
    if ('point' in shape) return { point: near(shape.point) };
    if ('line' in shape) return { line: shape.line.map(near) };
    return { label: excerpt(this.redact(shape.label)).slice(0, labelLength), at: near(shape.at) };
  }

  private warnOnce(problem: string, example?: unknown): void {
    if (this.warned.has(problem)) return;
    this.warned.add(problem);
    this.warn(
      example === undefined
        ? `${problem}. The rest is not shown.`
        : `${problem}: ${excerpt(inspect(example, { depth: 3 }))}. A place is [x, y], and a line needs two.`,
    );
  }
}
