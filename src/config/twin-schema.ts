import { z } from 'zod';
import { InputError } from '../core/errors.js';
import { suggest } from '../core/suggest.js';
import { quote } from '../files/user-file.js';

/**
 * The physical effects that make a twin differ from an ideal robot in an exact arena. docs/rigs.md gives each one's
 * size.
 */
export const EFFECTS = [
  'inductance',
  'rotor-inertia',
  'friction',
  'break-away',
  'backlash',
  'motor-mismatch',
  'coasting',
  'roll-on',
  'bridge-drop',
  'battery-resistance',
  'battery-sag',
  'body-inertia',
  'grip-limit',
  'slip',
  'caster',
  'wheel-sizes',
  'track',
  'one-channel',
  'lidar-noise',
  'lidar-scale',
  'lidar-offset',
  'lidar-least-range',
  'lidar-grazing',
  'lidar-mixed-pixels',
  'lidar-wander',
  'lidar-bursts',
  'lidar-mount',
  'hand-built-arena',
  'hand-placement',
  'latency',
  'wifi-stalls',
  'resonator',
] as const;
export type Effect = (typeof EFFECTS)[number];

export const FAMILIES = ['n20', 'kit', 'tt', 'romi', 'turtlebot'] as const;
export type Family = (typeof FAMILIES)[number];

/** The keys that set physical properties of a twin which a real robot's entry does not describe. */
export const twinPhysicsFields = {
  family: z
    .enum(FAMILIES)
    .optional()
    .describe(
      'The type of robot whose motors and mass the twin has. By default the one that its size, encoders and driver suggest.',
    ),
  zeroDuty: z
    .enum(['coasts', 'brakes'])
    .optional()
    .describe('What its motors do at zero duty. By default, what its driver does with every pin low.'),
  without: z.array(z.enum(EFFECTS)).optional().describe('Effects to switch off, such as [backlash].'),
};

export function effectNamed(name: string): Effect {
  const effect = EFFECTS.find((known) => known === name);
  if (effect) return effect;
  throw new InputError(`A twin has no effect called ${quote(name)}. ${suggest(name, EFFECTS)}`);
}
