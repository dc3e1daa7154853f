import { randomInt } from 'node:crypto';
import { map, type Observable, Subject } from 'rxjs';
import { leadsOnlyToTwin } from '../config/link-checks.js';
import type { Rig, RigRobot } from '../config/rig.js';
import type { LinkEntry } from '../config/rig-links.js';
import { linksOf } from '../config/rig-links.js';
import { warnOfUnusedPlugins } from '../config/rig-plugins.js';
import { type Clock, WallClock } from '../core/clock.js';
import { Random } from '../core/random.js';
import type { Robot, RobotStatus } from '../core/robot.js';
import { VirtualClock } from '../core/virtual-clock.js';
import { connectCamera } from '../drivers/camera.js';
import type { PoseSource } from '../drivers/pose-source.js';
import { FaultyLink } from '../links/faulty.js';
import type { Optics } from '../twin/tracker.js';
import type { Twin } from '../twin/twin.js';
import type { CameraPage } from '../vision/camera-page.js';
import { connectBoard } from './board-driver.js';
import { buildTwin } from './build-twin.js';
import { type CameraOptions, cameraOf } from './camera.js';
import type { Layout } from './layout.js';
import { type LinkEnds, linkEnds, nameOf, type OpenOptions, openLinks } from './links/open.js';
import { allSamples, connectTracker, statusWithTracker } from './sensors.js';
import type { Activity } from './taps.js';
import { tappedLink, tappedRobot } from './taps.js';

/** A rig's open links, with the drivers at one end and any twins at the other. */
export interface Connections {
  readonly clock: Clock;
  /** `entries` and `robots` are both in the layout's order. */
  readonly entries: readonly RigRobot[];
  readonly robots: readonly Robot[];
  readonly activity$: Observable<Activity>;
  /** Empty unless the `faulty` option is set. */
  readonly faultyLinks: ReadonlyMap<LinkEntry, FaultyLink>;
  /** The host's ends of the links. */
  readonly links: LinkEnds;
  readonly twin?: Twin;
  readonly tracker?: PoseSource;
  /** Present if the tracker is a real camera. */
  readonly camera?: CameraPage;
  close(): Promise<void>;
}

export interface ConnectOptions extends OpenOptions, CameraOptions {
  /** Called with warnings, such as for a sensor's bad messages. */
  readonly warn?: (message: string) => void;
  /** Wraps each link so that faults can be injected into it. */
  readonly faulty?: boolean;
  /** Replaces the optical model of a twin's tracker. */
  readonly twinOptics?: Optics;
}

/** Connects the robots that are placed, which may be only some of the rig's. */
export async function connectRobots(
  rig: Rig,
  layout: Layout,
  seed: number,
  options: ConnectOptions = {},
): Promise<Connections> {
  const entries = layout.placed.map(({ entry }) => entry);
  const linkEntries = linksOf({ ...rig, robots: entries });
  const virtual = linkEntries.every(leadsOnlyToTwin);
  const clock = virtual ? new VirtualClock() : new WallClock();
  const camera = await cameraOf(rig, options);
  const links = await openLinks(linkEntries, clock, options);
  const activity$ = new Subject<Activity>();
  const faultyLinks = new Map<LinkEntry, FaultyLink>();
  const hostEnds = linkEntries.map((linkEntry) => {
    const link = links.host(linkEntry.device, linkEntry.stream);
    if (link && options.faulty)
      faultyLinks.set(
        linkEntry,
        new FaultyLink(link, clock, new Random(seed, `${nameOf(linkEntry)}/faults`)),
      );
    return link && tappedLink(faultyLinks.get(linkEntry) ?? link, nameOf(linkEntry), activity$);
  });
  const host = linkEnds(linkEntries, hostEnds);
  const robots: Robot[] = [];
  let twin: Twin | undefined;
  let tracker: PoseSource | undefined;
  const close = async (): Promise<void> => {
    for (const robot of robots) robot.close();
    tracker?.close();
    twin?.powerOff();
    for (const link of faultyLinks.values()) await link.close();
    await links.close();
  };

  try {
    if (entries.some((entry) => entry.twin)) {
      twin = await buildTwin(rig, layout, links.device, clock, seed, options.twinOptics);
    }
    // Two hosts with one seed must not open the same session on a real robot.
    const sessionSeed = virtual ? seed : randomInt(2 ** 31);
    tracker =
      camera && rig.tracker
        ? connectCamera(camera, clock, rig.tracker, options.warn)
        : await connectTracker(rig, host, clock, options.warn);
    warnOfUnusedPlugins(rig, options.warn);
    for (const entry of entries) {
      const link = host(entry.id, 'board');
      if (!link) continue;
      const robot = await connectBoard(entry, link, clock, sessionSeed);
      const tapped = tappedRobot(robot, allSamples(robot, entry, host, clock, tracker), entry.id, activity$);
      const status$ = tracker ? statusWithTracker(tracker, robot, entry.id) : robot.status$;
      robots.push({ ...tapped, status$: entry.twin ? status$.pipe(map(withTwinAdvice(entry.id))) : status$ });
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { clock, entries, robots, links: host, activity$, faultyLinks, twin, tracker, camera, close };
}

/** Replaces a driver's advice on clearing an emergency stop, since a twin's does not outlast its run. */
function withTwinAdvice(id: string): (status: RobotStatus) => RobotStatus {
  const problem = `Robot "${id}" is in an emergency stop. It is a twin, so there is nothing to clear: just run again.`;
  return (status) => (status.phase === 'emergency' ? { ...status, problem } : status);
}
