import type { Body, BySeat, Field, Game, Outcome, Push } from '../../core/game.js';
import { clamp, DEGREE, type Point, type Pose, wrapAngle } from '../../core/geometry.js';
import { sweepBall } from './ball.js';
import { type MovingPoint, playerBounds, wrap, wrapCount, wrappedOffset } from './field.js';
import { kickOff } from './kick-off.js';
import type { SoccerSettings } from './settings.js';
import type { SoccerMove, SoccerPlayer, SoccerView } from './view.js';

const TEAMS = ['team1', 'team2'] as const;

export interface SoccerState {
  readonly turn: number;
  readonly score: number;
  /** Team 1, then team 2. */
  readonly players: readonly SoccerPlayer[];
  readonly ball: MovingPoint;
}

export interface SoccerResult extends Outcome {
  readonly winner: (typeof TEAMS)[number] | null;
  readonly ending: 'time' | 'golden-goal';
  readonly score: number;
}

interface SoccerGame extends Game<SoccerState, SoccerView, SoccerMove, SoccerResult> {
  readonly settings: SoccerSettings;
}

export function createSoccerGame({ seed, settings }: { seed: number; settings: SoccerSettings }): SoccerGame {
  const { acceleration, botDrag, ballDrag, maxBallSpeed, edges, width, height } = settings;
  const bounds = playerBounds(settings);
  const seats = TEAMS.flatMap((team) =>
    Array.from({ length: settings.players }, (_, index) => `${team}.${index + 1}`),
  );

  function motion(_state: SoccerState, _seat: number, move: SoccerMove): Push {
    const angle = wrap(move, 360) * DEGREE;
    return { push: { x: acceleration * Math.cos(angle), y: acceleration * Math.sin(angle) }, drag: botDrag };
  }

  /** Clamps a velocity so that the player stays on the field, if its edges are walls. */
  function confined({ x, y }: Point, velocity: Point): Point {
    if (edges === 'wrap') return velocity;
    return {
      x: clamp(velocity.x, bounds.minX - x, bounds.maxX - x),
      y: clamp(velocity.y, bounds.minY - y, bounds.maxY - y),
    };
  }

  /** A player where the step starts, with the facing and velocity that it keeps throughout. */
  function pathOf(state: SoccerState, seat: number, move?: SoccerMove, measured?: Point): SoccerPlayer {
    const player = state.players[seat];
    const facing = wrap(move ?? player.facing, 360);
    const { push } = motion(state, seat, facing);
    const free = measured
      ? wrappedOffset(player, measured, settings)
      : { x: player.vx + push.x - botDrag * player.vx, y: player.vy + push.y - botDrag * player.vy };
    const { x: vx, y: vy } = confined(player, free);
    return { x: player.x, y: player.y, vx, vy, facing };
  }

  function step(state: SoccerState, moves: BySeat<SoccerMove>, measured?: BySeat<Pose>): SoccerState {
    if (moves.length === 0) return atMeasuredPositions(state, settings, measured);
    const paths = state.players.map((_, seat) => pathOf(state, seat, moves[seat], measured?.[seat]));
    const { x, y, vx, vy } = state.ball;
    const ball = sweepBall(
      { x, y, vx: vx - ballDrag * vx, vy: vy - ballDrag * vy },
      paths,
      maxBallSpeed,
      settings,
    );
    return {
      turn: state.turn + 1,
      score: state.score + wrapCount(ball.x, width),
      players: paths.map(({ x, y, vx, vy, facing }) => {
        return { x: wrap(x + vx, width), y: wrap(y + vy, height), vx, vy, facing };
      }),
      ball: { x: wrap(ball.x, width), y: wrap(ball.y, height), vx: ball.vx, vy: ball.vy },
    };
  }

  function result({ turn, score }: SoccerState): SoccerResult | undefined {
    const { turns, extraTurns } = settings;
    if (turn < (score === 0 ? turns + extraTurns : turns)) return undefined;
    if (score === 0) return { winner: null, ending: 'time', score };
    return { winner: TEAMS[score > 0 ? 0 : 1], ending: turn > turns ? 'golden-goal' : 'time', score };
  }

  function start(): SoccerState {
    const ball = { x: width / 2, y: height / 2, vx: 0, vy: 0 };
    return { turn: 0, score: 0, players: kickOff(seed, settings), ball };
  }

  return {
    name: 'soccer',
    seats,
    settings,
    start,
    view,
    step,
    result,
    bodies: (state) => bodies(state, seats),
    motion,
  };
}

function view({ players, score, ball }: SoccerState, seat: number): SoccerView {
  const teamSize = players.length / 2;
  const first = seat < teamSize ? 0 : teamSize;
  const mates: SoccerPlayer[] = [];
  for (let mate = first; mate < first + teamSize; mate++) if (mate !== seat) mates.push(players[mate]);
  const opponents = players.slice(teamSize - first, 2 * teamSize - first);
  return { direction: first === 0 ? 1 : -1, score, self: players[seat], mates, opponents, ball };
}

function bodies({ players, ball }: SoccerState, seats: readonly string[]): Body[] {
  return [
    ...players.map(({ x, y, facing }, seat) => {
      return { id: seats[seat], x, y, heading: wrapAngle(facing * DEGREE) };
    }),
    { id: 'ball', x: ball.x, y: ball.y, heading: Math.atan2(ball.vy, ball.vx) },
  ];
}

/** Moves players to their robots' measured positions, without taking a turn. */
function atMeasuredPositions(
  state: SoccerState,
  { width, height }: Field,
  measured: BySeat<Point> = [],
): SoccerState {
  const players = state.players.map((player, seat) => {
    const { x, y } = measured[seat] ?? player;
    return { ...player, x: wrap(x, width), y: wrap(y, height) };
  });
  return { ...state, players };
}
