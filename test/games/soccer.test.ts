import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Body } from '../../src/core/game.js';
import { DEGREE, distance, ORIGIN, type Point } from '../../src/core/geometry.js';
import { sweepBall } from '../../src/games/soccer/ball.js';
import { FULL_FIELD, type MovingPoint, wrap, wrappedOffset } from '../../src/games/soccer/field.js';
import { createSoccerGame } from '../../src/games/soccer/game.js';
import { soccerSettings } from '../../src/games/soccer/settings.js';
import { viewValues } from '../../src/games/soccer/view.js';
import { playSoccer } from '../../src/match/play.js';
import { scratchFile } from '../support/scratch.js';
import { longestStandstill } from '../support/standstill.js';

const between = (min: number, max: number) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000 + 1e-4);
const mover = (speed: number) =>
  fc.record({ x: between(-6, 6), y: between(-6, 6), vx: between(-speed, speed), vy: between(-speed, speed) });
const gap = (a: Point, b: Point) => distance(wrappedOffset(a, b, FULL_FIELD), ORIGIN);
const moved = (body: MovingPoint, time: number) => ({
  x: body.x + body.vx * time,
  y: body.y + body.vy * time,
});
const SEEDED = { seed: 1, numRuns: 1000 };

describe('the ball', () => {
  it('bounces off a bot as one disc of radius 1 does off another, and so never tunnels, even at a seam', () => {
    fc.assert(
      fc.property(mover(9), mover(1), (ball, bot) => {
        fc.pre(gap(ball, bot) > 2);
        // Two discs, stepped finely until they overlap.
        const touch = Array.from({ length: 20_000 }, (_, at) => at / 20_000).find(
          (time) => gap(moved(ball, time), moved(bot, time)) <= 1 + 1,
        );
        const end = sweepBall({ ...ball, x: wrap(ball.x, 100), y: wrap(ball.y, 50) }, [bot], 100, FULL_FIELD);
        expect(gap(end, moved(bot, 1))).toBeGreaterThan(2 - 1e-9);
        if (touch === undefined) {
          expect(gap(end, moved(ball, 1))).toBeLessThan(1e-2);
          return;
        }
        const normal = wrappedOffset(moved(bot, touch), moved(ball, touch), FULL_FIELD);
        const push = -((ball.vx - bot.vx) * normal.x + (ball.vy - bot.vy) * normal.y) / 2;
        expect(
          Math.hypot(end.vx - ball.vx - push * normal.x, end.vy - ball.vy - push * normal.y),
        ).toBeLessThan(0.03);
      }),
      { ...SEEDED, numRuns: 300 },
    );
  });

  it('moves the same however the field is shifted', () => {
    fc.assert(
      fc.property(
        mover(5),
        fc.array(mover(1), { maxLength: 3 }),
        between(0, 100),
        between(0, 50),
        (ball, bots, dx, dy) => {
          fc.pre(bots.every((bot) => gap(ball, bot) > 2));
          const shifted = (body: MovingPoint) => ({
            ...body,
            x: wrap(body.x + dx, 100),
            y: wrap(body.y + dy, 50),
          });
          expect(
            gap(
              sweepBall(shifted(ball), bots.map(shifted), 10, FULL_FIELD),
              shifted(sweepBall(ball, bots, 10, FULL_FIELD)),
            ),
          ).toBeLessThan(1e-6);
        },
      ),
      SEEDED,
    );
  });

  it('neither hangs nor runs away when it is pinched', () => {
    const { vx, vy } = sweepBall(
      { x: 50, y: 25, vx: 1, vy: 0 },
      [
        { x: 47.9, y: 25, vx: 1, vy: 0 },
        { x: 52.1, y: 25, vx: -1, vy: 0 },
      ],
      10,
      FULL_FIELD,
    );
    expect(Math.hypot(vx, vy)).toBeLessThanOrEqual(10);
  });
});

describe('a game', () => {
  const game = createSoccerGame({ seed: 1, settings: soccerSettings() });

  it.each([
    [99.5, 1, 1],
    [0.5, -1, -1],
  ])('scores when the ball at %f wraps', (x, vx, score) => {
    expect(game.step({ ...game.start(), ball: { x, y: 0.1, vx, vy: 0 } }, [0]).score).toBe(score);
  });

  it.each([
    [1999, 1, undefined],
    [2000, 1, 'team1'],
    [2000, 0, undefined],
    [2400, -1, 'team2'],
    [3000, 0, null],
  ])('at turn %i with score %i is won by %s', (turn, score, winner) => {
    expect(game.result({ ...game.start(), turn, score })?.winner).toBe(winner);
  });

  it.each([56, 32, 17] as const)('sends a program %i values', async (lineValues) => {
    const counter = scratchFile(
      'count.cjs',
      "require('readline').createInterface(process.stdin).on('line', (line) => console.log(line.split(' ').length));",
    );
    let heading = 0;
    const onTurn = (_: number, [first]: readonly Body[]) => {
      heading = first.heading;
    };
    await playSoccer({
      bots: { 'team1.1': `exec:node "${counter}"` },
      settings: { lineValues, turns: 2 },
      onTurn,
    });
    expect(heading / DEGREE).toBeCloseTo(lineValues);
  });

  it.each([1, 2, 3, 4, 5])('never stands still between walls, on seed %i', async (seed) => {
    expect(await longestStandstill(seed, 1400)).toBeLessThan(150);
  });

  it.each(['striker', 'winger', 'keeper'])('is won by %s against bots that run straight on', async (bot) => {
    expect((await playSoccer({ bots: [bot, { act: () => 90 }] })).winner).toBe('team1');
  });
});

describe('a small game', () => {
  const small = { players: 2, width: 40, height: 24 };

  it('keeps the length of a line, with zeros for absent seats', () => {
    const game = createSoccerGame({ seed: 1, settings: soccerSettings(small) });
    const view = game.view(game.start(), 2);
    const places = [
      view.self,
      view.mates[0],
      ORIGIN,
      ORIGIN,
      ORIGIN,
      ...view.opponents,
      ORIGIN,
      ORIGIN,
      ORIGIN,
    ];
    expect(game.seats).toEqual(['team1.1', 'team1.2', 'team2.1', 'team2.2']);
    expect(viewValues(view).slice(32)).toEqual([...places.flatMap(({ x, y }) => [x, y]), 20, 12, 0, 0]);
  });

  it.each(['wrap', 'walls'] as const)(
    'stays on its field, where a striker scores, with edges=%s',
    async (edges) => {
      const bodies: Body[] = [];
      const { score } = await playSoccer({
        settings: { ...small, players: 1, edges, turns: 1000 },
        bots: ['striker', { act: () => 90 }],
        onTurn: (_, now) => void bodies.push(...now),
      });
      expect(bodies.filter(({ x, y }) => x >= small.width || y >= small.height)).toEqual([]);
      expect(score).toBeGreaterThan(5);
    },
  );
});
