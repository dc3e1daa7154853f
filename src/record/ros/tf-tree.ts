import { composeTransforms, IDENTITY, invertTransform, type Transform } from './transform.js';

/** One frame's place in its parent. */
export interface TfLink {
  readonly parent: string;
  readonly child: string;
  readonly transform: Transform;
}

/** tf2 ignores the leading slash that ROS 1 allowed. */
export function frameName(name: string): string {
  return name.replace(/^\//, '');
}

/** A robot's frames at one moment. */
export class TfTree<Link extends TfLink> {
  private readonly links: ReadonlyMap<string, Link>;

  /** Of two links for one frame, the later counts. */
  constructor(links: readonly Link[]) {
    this.links = new Map(links.map((link) => [link.child, link]));
  }

  get frames(): string[] {
    return [...this.links.keys()];
  }

  /** The links from a frame up to its root. It stops early at a cycle. */
  linksAbove(frame: string): Link[] {
    const chain = new Set<Link>();
    for (let link = this.links.get(frame); link && !chain.has(link); link = this.links.get(link.parent))
      chain.add(link);
    return [...chain];
  }

  /** The pose of `frame` in `base`, if the two are connected. */
  lookUp(base: string, frame: string): Transform | undefined {
    const [ofBase, ofFrame] = [this.posesAbove(base), this.posesAbove(frame)];
    for (const [ancestor, pose] of ofFrame) {
      const basePose = ofBase.get(ancestor);
      if (basePose) return composeTransforms(invertTransform(basePose), pose);
    }
    return undefined;
  }

  /** A frame's pose in itself and in each of its ancestors, nearest first. */
  private posesAbove(frame: string): Map<string, Transform> {
    let pose = IDENTITY;
    const poses = new Map([[frame, pose]]);
    for (const { parent, transform } of this.linksAbove(frame)) {
      pose = composeTransforms(transform, pose);
      if (!poses.has(parent)) poses.set(parent, pose);
    }
    return poses;
  }
}
