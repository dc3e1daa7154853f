import type { Motion, Push } from '../core/game.js';
import { clamp, type Pose, scalePose } from '../core/geometry.js';
import { type Arc, AT_REST } from '../core/kinematics.js';
import type { Metres } from '../core/units.js';

// From game units to metres. Whatever is not a finite number, or not of the kind expected, means "stay".

const BRAKE: Push = { push: { x: 0, y: 0 }, drag: 1 };

export function metricArc(motion: Motion, scale: Metres): Arc {
  const sane = 'forward' in motion && Number.isFinite(motion.forward + motion.turn);
  return sane ? { forward: motion.forward * scale, turn: motion.turn } : AT_REST;
}

export function metricPush(motion: Motion, scale: Metres): Push {
  if (!('push' in motion) || !Number.isFinite(motion.push.x + motion.push.y + motion.drag)) return BRAKE;
  return { push: { x: motion.push.x * scale, y: motion.push.y * scale }, drag: clamp(motion.drag, 0, 1) };
}

export function metricPose(body: Pose | undefined, scale: Metres): Pose | undefined {
  return body && Number.isFinite(body.x + body.y + body.heading) ? scalePose(body, scale) : undefined;
}
