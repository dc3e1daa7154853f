import { Observable } from 'rxjs';
import type { LidarSetup, Sector } from '../../config/lidar-schema.js';
import type { Clock } from '../../core/clock.js';
import { DEGREE, TURN } from '../../core/geometry.js';
import { LIDARS } from '../../core/lidar-models.js';
import type { Link } from '../../core/link.js';
import type { ScanSample } from '../../core/robot.js';
import type { Metres, Radians, Seconds } from '../../core/units.js';
import { type LidarPacket, stepOf } from '../../protocol/lidar/packets.js';
import { PROTOCOLS } from '../../protocol/lidar/protocols.js';
import { lidarPackets } from './stream.js';
import { packetTimer, timeStepOf } from './timing.js';

/** Below this rate the lidar's motor is starting or failing, and a sweep is too slow to steer by. */
const MIN_DEGREES_PER_SECOND = 720;
/** The angular step assumed for a packet with only one reading. */
const DEFAULT_STEP_DEGREES = 1;
/** Readings whose parallax differs by no more than this count as evenly spaced. */
const PARALLAX_TOLERANCE_DEGREES = 0.15;

/** A lidar's readings on the host's clock. Subscribing starts the sensor, and unsubscribing stops it. */
export function readLidar(
  link: Link,
  clock: Clock,
  setup: LidarSetup,
  linkDelay: Seconds,
): Observable<ScanSample> {
  const { model, blind = [] } = setup;
  const perDegree = (setup.direction ?? LIDARS[model].direction) === 'clockwise' ? -DEGREE : DEGREE;

  function sampleOf(packet: LidarPacket, endTime: Seconds, { first, end, parallax }: Run): ScanSample {
    const step = stepOf(packet) || DEFAULT_STEP_DEGREES;
    const timeStep = timeStepOf(packet, model);
    const angle = (packet.startDegrees + first * step + parallax) * perDegree;
    const angleStep = step * perDegree;
    const ranges = new Array<Metres>(end - first);
    for (let at = 0; at < ranges.length; at++) {
      const isHidden = blind.length > 0 && isBlind(blind, angle + at * angleStep);
      ranges[at] = isHidden ? 0 : packet.millimetres[first + at] / 1000;
    }
    const time = endTime - (packet.millimetres.length - 1 - first) * timeStep;
    return { kind: 'scan', time, timeStep, angle, angleStep, ranges };
  }

  return new Observable<ScanSample>((subscriber) => {
    const endTimesOf = packetTimer(model, linkDelay);
    return lidarPackets(link, clock, PROTOCOLS[model]).subscribe((packets) => {
      const endTimes = endTimesOf(packets, clock.now());
      packets.forEach((packet, index) => {
        if ((packet.degreesPerSecond ?? Infinity) < MIN_DEGREES_PER_SECOND) return;
        for (const run of evenRuns(packet)) subscriber.next(sampleOf(packet, endTimes[index], run));
      });
    });
  });
}

function isBlind(sectors: readonly Sector[], angle: Radians): boolean {
  const ahead = (from: Radians, to: Radians): Radians => (((to - from) % TURN) + TURN) % TURN;
  return sectors.some(({ from, to }) => ahead(from, angle) <= ahead(from, to));
}

interface Run {
  readonly first: number;
  readonly end: number;
  readonly parallax: number;
}

/** A sample's readings are evenly spaced, so a packet is cut wherever its parallax changes. */
function evenRuns({ millimetres, parallax }: LidarPacket): Run[] {
  const runs = [{ first: 0, end: millimetres.length, parallax: parallax?.[0] ?? 0 }];
  parallax?.forEach((degrees, reading) => {
    const run = runs[runs.length - 1];
    if (millimetres[reading] === 0 || Math.abs(degrees - run.parallax) <= PARALLAX_TOLERANCE_DEGREES) return;
    run.end = reading;
    runs.push({ first: reading, end: millimetres.length, parallax: degrees });
  });
  return runs;
}
