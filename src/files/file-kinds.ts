import { z } from 'zod';

const present = z.unknown().refine((value) => value !== undefined);
const firstRobot = (robot: z.ZodType): z.ZodType => z.object({ robots: z.tuple([robot], z.unknown()) });

/**
 * Each kind of YAML file, with the flag that takes it and a `signature` of keys that only it has. `readAs` is the name
 * that its reader passes to `readCheckedFile`.
 */
const KINDS: readonly { name: string; readAs?: string; flag: string; signature: z.ZodType }[] = [
  {
    name: 'a rig file',
    readAs: 'rig file',
    flag: '--rig',
    signature: firstRobot(z.object({ footprint: present })),
  },
  {
    name: 'a calibration file',
    readAs: 'calibration file',
    flag: '--calibration',
    signature: firstRobot(
      z.union([z.object({ origin: present }), z.object({ motors: z.object({ left: present }) })]),
    ),
  },
  {
    name: 'a list of walls',
    readAs: 'arena file',
    flag: '--arena',
    signature: z.object({ boundary: present }),
  },
  { name: 'a ROS map', flag: '--arena', signature: z.object({ image: present, resolution: present }) },
  { name: 'a fault file', readAs: 'fault file', flag: '--faults', signature: z.object({ faults: present }) },
  {
    name: 'a list of entrants',
    readAs: 'list of entrants',
    flag: '--entrants',
    signature: z.object({ entrants: present }),
  },
  { name: "an event's results", flag: '--results', signature: z.object({ event: present, rounds: present }) },
];

/** For the error about a refused file: says which other kind of file it is, if exactly one kind matches. */
export function mistakenKind(value: unknown, wanted: string): string | undefined {
  const likely = KINDS.filter(({ signature }) => signature.safeParse(value).success);
  if (likely.length !== 1 || likely[0].readAs === wanted) return undefined;
  return `This looks like ${likely[0].name}, which goes with ${likely[0].flag}. Give the path of the ${wanted}.`;
}
