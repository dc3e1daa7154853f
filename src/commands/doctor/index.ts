import { loadRig } from '../../config/load.js';
import type { RigRobot } from '../../config/rig.js';
import { type LinkEntry, linksOf, TRACKER } from '../../config/rig-links.js';
import { warnOfUnusedPlugins } from '../../config/rig-plugins.js';
import { type Clock, sleep } from '../../core/clock.js';
import type { Seconds } from '../../core/units.js';
import type { PluginOptions } from '../../plugins/plugin.js';
import { emptyRoom } from '../../session/empty-room.js';
import { RigSession, type SessionOptions } from '../../session/session.js';
import { isBlocking } from '../../vision/findings.js';
import { checkCamera } from './camera.js';
import { type Check, type CheckResult, checkResult } from './check.js';
import { checkFirmware } from './firmware.js';
import { checkBandwidth, checkBrokerAddress, checkDelay, checkOpen } from './links.js';
import { LinkMonitor, RobotMonitor } from './monitors.js';
import { checkBattery, checkLidar, checkMarker, checkRangeSensors } from './sensors.js';

/** Seconds for a board to boot and a lidar to spin up. Firmata takes 5 s when its banner is missed. */
const STARTUP_TIMEOUT = { twinrig: 4, other: 8 };
const MEASURING_TIME: Seconds = 1;

interface MonitoredLink {
  readonly linkEntry: LinkEntry;
  readonly monitor: LinkMonitor;
}

export interface DoctorOptions extends PluginOptions, Pick<SessionOptions, 'meter'> {
  readonly rig: string;
  readonly calibration?: string;
}

/** Looks at every link, board and sensor of a rig. It never arms a robot, so nothing moves. */
export async function checkHardware(options: DoctorOptions): Promise<Check[]> {
  const rig = loadRig(options.rig, options);
  const warnings: Check[] = [];
  const warn = (detail: string): void => {
    warnings.push({ device: TRACKER, ...checkResult('messages', 'failed', detail) });
  };
  warnOfUnusedPlugins(rig, (detail) =>
    warnings.push({ device: rig.robots[0].id, ...checkResult('plug-ins', 'skipped', detail) }),
  );
  const session = await RigSession.open({ ...rig, unusedPlugins: [] }, emptyRoom(rig.robots), {
    tolerant: true,
    meter: options.meter,
    warn,
  });
  try {
    const devices = await session.time.until(checkDevices(session));
    if (!session.camera) return [...devices, ...warnings];
    const seen = checkCamera(session.camera).map((one) => ({ device: TRACKER, ...one }));
    return [...devices, ...seen];
  } finally {
    await session.disconnect();
  }
}

async function checkDevices({ rig, clock, robots, links, camera }: RigSession): Promise<Check[]> {
  const monitored = linksOf(rig).flatMap((linkEntry): MonitoredLink[] => {
    const link = links(linkEntry.device, linkEntry.stream);
    return link ? [{ linkEntry, monitor: new LinkMonitor(link) }] : [];
  });
  const monitors = robots.map((robot) => new RobotMonitor(robot));
  const monitorOf = ({ device }: LinkEntry): RobotMonitor =>
    monitors[rig.robots.findIndex(({ id }) => id === device)];
  await Promise.all(monitored.map((one) => waitUntilReady(one, monitorOf(one.linkEntry), clock)));

  // Discard what came during start-up, and measure every rate over the same window.
  for (const { monitor } of monitored) monitor.count = 0;
  for (const monitor of monitors) monitor.samples = [];
  const began = clock.now();
  await sleep(clock, MEASURING_TIME);
  const duration = clock.now() - began;
  for (const { subscription } of [...monitors, ...monitored.map(({ monitor }) => monitor)])
    subscription.unsubscribe();

  const trackerWorks =
    !camera?.findings.some(isBlocking) &&
    !monitored.some(({ linkEntry, monitor }) => linkEntry.stream === 'poses' && !monitor.up);
  const addressChecks = await brokerAddressChecks(rig.robots, monitored);
  const checksByLink = monitored.map(async (one): Promise<Check[]> => {
    const { linkEntry, monitor } = one;
    const entry = rig.robots.find(({ id }) => id === linkEntry.device);
    const ofDevice = (result: CheckResult): Check => ({ device: linkEntry.device, ...result });
    const found = [checkOpen(linkEntry, monitor)];
    const addressCheck = addressChecks.get(linkEntry.device);
    if (addressCheck && linkEntry.stream === 'board') found.push(addressCheck);
    if (addressCheck?.status === 'fault' && linkEntry.link.type === 'mqtt') return found.map(ofDevice);
    if (entry && monitor.up && linkEntry.stream === 'board')
      found.push(...(await checkBoard(entry, one, monitorOf(linkEntry), clock)));
    if (entry && monitor.up && linkEntry.stream === 'lidar')
      found.push(...checkLidar(entry, monitorOf(linkEntry), monitor, duration));
    if (found.every(({ status }) => status !== 'fault'))
      found.push(checkBandwidth(linkEntry, monitor, duration));
    if (entry && trackerWorks && linkEntry.stream === 'board')
      found.push(...checkMarker(entry, monitorOf(linkEntry), duration));
    return found.map(ofDevice);
  });
  return (await Promise.all(checksByLink)).flat();
}

/**
 * For each real robot that is silent on its broker, checks that it can reach the broker's address. A gateway that
 * the broker reports as offline has reached it before, and is skipped.
 */
async function brokerAddressChecks(
  robots: readonly RigRobot[],
  monitored: readonly MonitoredLink[],
): Promise<Map<string, CheckResult>> {
  const addressChecks = new Map<string, CheckResult>();
  for (const { linkEntry, monitor } of monitored) {
    const isEsp32 = robots.some(({ id, model }) => id === linkEntry.device && model.board?.type === 'esp32');
    const isMissing = linkEntry.stream === 'board' && !linkEntry.twin && monitor.recent.length === 0;
    if (isMissing && linkEntry.link.type === 'mqtt' && (monitor.up || isEsp32))
      addressChecks.set(linkEntry.device, await checkBrokerAddress(linkEntry.link));
  }
  return addressChecks;
}

async function waitUntilReady(
  { linkEntry, monitor }: MonitoredLink,
  robot: RobotMonitor,
  clock: Clock,
): Promise<void> {
  const isReady = {
    board: (): boolean => robot.status.phase !== 'offline',
    lidar: (): boolean => robot.all('scan').length > 0,
    poses: (): boolean => monitor.count > 0,
  }[linkEntry.stream];
  const slow = linkEntry.stream === 'board' && linkEntry.model !== 'twinrig';
  const deadline = clock.now() + (slow ? STARTUP_TIMEOUT.other : STARTUP_TIMEOUT.twinrig);
  while (monitor.up && !isReady() && clock.now() < deadline) await sleep(clock, 0.05);
}

async function checkBoard(
  entry: RigRobot,
  { linkEntry, monitor }: MonitoredLink,
  robot: RobotMonitor,
  clock: Clock,
): Promise<CheckResult[]> {
  const firmware = await checkFirmware(linkEntry, monitor, robot, clock);
  if (robot.all('wheels').length === 0) return [firmware];
  const delay =
    linkEntry.model === 'twinrig'
      ? await checkDelay(linkEntry, monitor.link, clock)
      : checkResult('delay', 'skipped', "only twinrig's firmware can be timed");
  const ranges = firmware.status === 'ok' ? checkRangeSensors(entry, robot) : [];
  return [firmware, checkBattery(entry, robot), ...ranges, delay];
}
