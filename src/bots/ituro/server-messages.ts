// The player's side of the contest's messages. The rules' text and their examples name things differently, so both are read and written.
import { z } from 'zod';
import type { Point } from '../../core/geometry.js';
import { RAYS } from '../../core/scan-rays.js';
import type { BareView, MazeMove } from '../../games/maze/view.js';
import { parseLenientJson } from './messages.js';

/** In game units. No world is this large, so a greater coordinate or range is invalid. */
const FARTHEST = 100_000;
/** The rules name only `ground`, and leave open what a player's sphere is called. */
const PLAYER_MESH = /(?<![a-z])(cat|rat|sphere|player|opponent)/i;

/** A `move_response`. A ray that was left out, or has no length, is NaN. Only twinrig's own server sends `odometry`. */
export type MoveResponse = Omit<BareView, 'odometry' | 'rig'> & Partial<Pick<BareView, 'odometry'>>;

type ServerMessage =
  | { readonly kind: 'answer'; readonly answer: MoveResponse }
  | { readonly kind: 'ended' | 'refused'; readonly content: string }
  | { readonly kind: 'started' | 'wait' | 'unreadable answer' | 'unknown' };

const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
const envelope = z.looseObject({ title: z.string(), content: z.string().catch('') });
const position = z.object({ x: coordinate, y: z.number().catch(0), z: coordinate });
const odometry = z.object({ heading: z.number(), left: z.number(), right: z.number() });

export function moveMessage({ left_motor, right_motor }: MazeMove): string {
  return JSON.stringify({
    title: 'move',
    left_motor,
    right_motor,
    left_velocity: left_motor,
    right_velocity: right_motor,
  });
}

export function readServerMessage(text: string): ServerMessage {
  const { data: fields } = envelope.safeParse(parseLenientJson(text));
  switch (fields?.title.toLowerCase().replaceAll(' ', '_')) {
    case 'game_started':
      return { kind: 'started' };
    case 'wait_for_move':
      return { kind: 'wait' };
    case 'wrong_velocity_type':
      return { kind: 'refused', content: fields.content };
    case 'game_ended':
    case 'game_over':
      return { kind: 'ended', content: fields.content };
    case 'move_response': {
      const place = position.safeParse(fields.position ?? fields).data;
      if (!place) return { kind: 'unreadable answer' };
      const rays = raysOf(fields.distances ?? fields.view);
      return {
        kind: 'answer',
        answer: { position: place, ...rays, odometry: odometry.safeParse(fields.odometry).data },
      };
    }
    default:
      return { kind: 'unknown' };
  }
}

/** The player's position on the floor. The contest's x and z are twinrig's x and y. */
export function floorPositionOf({ position: { x, z: y } }: MoveResponse): Point {
  return { x, y };
}

function raysOf(given: unknown): Pick<MoveResponse, 'ranges' | 'hitsOpponent'> {
  const [ranges, hitsOpponent] = [new Float64Array(RAYS).fill(Number.NaN), new Uint8Array(RAYS)];
  for (const [index, ray] of (Array.isArray(given) ? given : []).entries()) {
    const { distance, angle = index, pickedMesh }: Readonly<Record<string, unknown>> = ray ?? {};
    if (typeof distance !== 'number' || !(distance >= 0 && distance <= FARTHEST)) continue;
    if (typeof angle !== 'number' || !Number.isInteger(angle)) continue;
    const degree = ((angle % RAYS) + RAYS) % RAYS;
    ranges[degree] = distance;
    hitsOpponent[degree] = Number(typeof pickedMesh === 'string' && PLAYER_MESH.test(pickedMesh));
  }
  return { ranges, hitsOpponent };
}
