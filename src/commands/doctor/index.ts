import { loadRig } from '../../config/load.js';
import type { RigRobot } from '../../config/rig.js';
import { type LinkEntry, linksOf, TRACKER } from '../../config/rig-links.js';
import { warnOfUnusedPlugins } from '../../config/rig-plugins.js';
import { type Clock, sleep } from '../../core/clock.js';
import type { Seconds } from '../../core/units.js';
import type { PluginOptions } from '../../plugins/plugin.js';
import { emptyRoom } from '../../session/room.js';
import { RigSession, type SessionOptions } from '../../session/session.js';
import { isBlocking } from '../../vision/findings.js';
import { checkCamera } from './camera.js';
import { type Check, type Finding, finding } from './check.js';
import { checkFirmware } from './firmware.js';
import { checkBandwidth, checkDelay, checkOpen, checkReach } from './links.js';
import { checkBattery, checkLidar, checkMarker, checkRangeSensors } from './sensors.js';
import { LinkWatch, RobotWatch } from './watch.js';

/** For a board to boot and a lidar to spin up. Firmata takes 5 s when its banner is missed. */
const STARTUP_TIMEOUT = { twinrig: 4, other: 8 };
const MEASURE_FOR: Seconds = 1;

interface Line {
  readonly wire: LinkEntry;
  readonly watch: LinkWatch;
}

export interface DoctorOptions extends PluginOptions, Pick<SessionOptions, 'meter'> {
  readonly rig: string;
  readonly calibration?: string;
}

/** Looks at every link, board and sensor of a rig. It never arms a robot, so nothing moves. */
export async function examine(options: DoctorOptions): Promise<Check[]> {
  const rig = loadRig(options.rig, options);
  const complaints: Check[] = [];
  const warn = (detail: string): void => {
    complaints.push({ device: TRACKER, ...finding('messages', 'failed', detail) });
  };
  warnOfUnusedPlugins(rig, (detail) =>
    complaints.push({ device: rig.robots[0].id, ...finding('plug-ins', 'skipped', detail) }),
  );
  const session = await RigSession.open({ ...rig, unusedPlugins: [] }, emptyRoom(rig.robots), {
    tolerant: true,
    meter: options.meter,
    warn,
  });
  try {
    const devices = await session.time.until(examineDevices(session));
    if (!session.camera) return [...devices, ...complaints];
    const seen = checkCamera(session.camera).map((one) => ({ device: TRACKER, ...one }));
    return [...devices, ...seen];
  } finally {
    await session.disconnect();
  }
}

async function examineDevices({ rig, clock, robots, links, camera }: RigSession): Promise<Check[]> {
  const lines = linksOf(rig).flatMap((wire): Line[] => {
    const link = links(wire.device, wire.stream);
    return link ? [{ wire, watch: new LinkWatch(link) }] : [];
  });
  const watches = robots.map((robot) => new RobotWatch(robot));
  const watchOf = ({ device }: LinkEntry): RobotWatch =>
    watches[rig.robots.findIndex(({ id }) => id === device)];
  await Promise.all(lines.map((line) => warmUp(line, watchOf(line.wire), clock)));

  for (const { watch } of lines) watch.count = 0;
  for (const watch of watches) watch.samples = [];
  const began = clock.now();
  await sleep(clock, MEASURE_FOR);
  const duration = clock.now() - began;
  for (const { watching } of [...watches, ...lines.map(({ watch }) => watch)]) watching.unsubscribe();

  const tracked =
    !camera?.findings.some(isBlocking) &&
    !lines.some(({ wire, watch }) => wire.stream === 'poses' && !watch.up);
  const reaches = await reachesOf(rig.robots, lines);
  const findings = lines.map(async (line): Promise<Check[]> => {
    const { wire, watch } = line;
    const entry = rig.robots.find(({ id }) => id === wire.device);
    const ofDevice = (one: Finding): Check => ({ device: wire.device, ...one });
    const found = [checkOpen(wire, watch)];
    const reach = reaches.get(wire.device);
    if (reach && wire.stream === 'board') found.push(reach);
    if (reach?.status === 'fault' && wire.link.type === 'mqtt') return found.map(ofDevice);
    if (entry && watch.up && wire.stream === 'board')
      found.push(...(await checkBoard(entry, line, watchOf(wire), clock)));
    if (entry && watch.up && wire.stream === 'lidar')
      found.push(...checkLidar(entry, watchOf(wire), watch, duration));
    if (found.every(({ status }) => status !== 'fault')) found.push(checkBandwidth(wire, watch, duration));
    if (entry && tracked && wire.stream === 'board')
      found.push(...checkMarker(entry, watchOf(wire), duration));
    return found.map(ofDevice);
  });
  return (await Promise.all(findings)).flat();
}

/** For each real robot that is not heard on its broker. A gateway that is known to be offline has found it before. */
async function reachesOf(robots: readonly RigRobot[], lines: readonly Line[]): Promise<Map<string, Finding>> {
  const reaches = new Map<string, Finding>();
  for (const { wire, watch } of lines) {
    const isEsp32 = robots.some(({ id, model }) => id === wire.device && model.board?.type === 'esp32');
    const isMissing = wire.stream === 'board' && !wire.twin && watch.recent.length === 0;
    if (isMissing && wire.link.type === 'mqtt' && (watch.up || isEsp32))
      reaches.set(wire.device, await checkReach(wire.link));
  }
  return reaches;
}

async function warmUp({ wire, watch }: Line, robot: RobotWatch, clock: Clock): Promise<void> {
  const isReady = {
    board: (): boolean => robot.status.phase !== 'offline',
    lidar: (): boolean => robot.all('scan').length > 0,
    poses: (): boolean => watch.count > 0,
  }[wire.stream];
  const slow = wire.stream === 'board' && wire.model !== 'twinrig';
  const deadline = clock.now() + (slow ? STARTUP_TIMEOUT.other : STARTUP_TIMEOUT.twinrig);
  while (watch.up && !isReady() && clock.now() < deadline) await sleep(clock, 0.05);
}

async function checkBoard(
  entry: RigRobot,
  { wire, watch }: Line,
  robot: RobotWatch,
  clock: Clock,
): Promise<Finding[]> {
  const firmware = await checkFirmware(wire, watch, robot, clock);
  if (robot.all('wheels').length === 0) return [firmware];
  const delay =
    wire.model === 'twinrig'
      ? await checkDelay(wire, watch.link, clock)
      : finding('delay', 'skipped', "only twinrig's firmware can be timed");
  const ranges = firmware.status === 'ok' ? checkRangeSensors(entry, robot) : [];
  return [firmware, checkBattery(entry, robot), ...ranges, delay];
}
