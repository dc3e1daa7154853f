import type { LinkSpec } from './link-schema.js';

/** What a link carries: a robot's board, its lidar, or an overhead tracker's poses. */
export type Stream = 'board' | 'lidar' | 'poses';

/** The device name of a rig's overhead tracker. */
export const TRACKER = 'tracker';

/** One link of a rig, with the device at its far end and its place in the rig file. */
export interface LinkEntry {
  /** A robot's id, or `TRACKER`. */
  readonly device: string;
  readonly stream: Stream;
  readonly link: LinkSpec;
  /** Whether the far end is simulated. */
  readonly twin: boolean;
  /** A board's firmware, or a lidar's model. */
  readonly model?: string;
  /** Where the link is written in the rig file. */
  readonly at: readonly (string | number)[];
}

/** The part of a rig, or of a rig file, that has links. */
export interface RigLinks {
  readonly robots: readonly {
    readonly id: string;
    readonly link: LinkSpec;
    readonly lidar?: { readonly model: string; readonly link: LinkSpec };
    readonly twin?: object;
    /** A rig file has the board here, and a loaded rig in its model. */
    readonly board?: { readonly firmware: string };
    readonly model?: { readonly board?: { readonly firmware: string } };
  }[];
  readonly tracker?: { readonly link?: LinkSpec };
}

export function linksOf({ robots, tracker }: RigLinks): LinkEntry[] {
  const entries = robots.flatMap(({ id, link, lidar, twin, board: spec, model }, index): LinkEntry[] => {
    const shared = { device: id, twin: twin !== undefined };
    const board: LinkEntry = {
      ...shared,
      stream: 'board',
      link,
      model: (spec ?? model?.board)?.firmware ?? 'twinrig',
      at: ['robots', index, 'link'],
    };
    if (lidar === undefined) return [board];
    const at = ['robots', index, 'lidar', 'link'];
    return [board, { ...shared, stream: 'lidar', link: lidar.link, model: lidar.model, at }];
  });
  if (tracker?.link === undefined) return entries;
  const twin = entries.every((entry) => entry.twin);
  return [
    ...entries,
    { device: TRACKER, stream: 'poses', link: tracker.link, twin, at: ['tracker', 'link'] },
  ];
}

export function baseTopicOf({ device, link }: Pick<LinkEntry, 'device' | 'link'>): string {
  return (link.type === 'mqtt' ? link.topic : undefined) ?? `twinrig/${device}`;
}

/** For messages: `the lidar of robot "cat"`. */
export function describeLink({ device, stream }: LinkEntry): string {
  return stream === 'poses' ? 'the tracker' : `the ${stream} of robot "${device}"`;
}
