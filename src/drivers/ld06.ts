import { Observable } from 'rxjs';
import type { Clock } from '../core/clock.js';
import { DEGREE } from '../core/geometry.js';
import type { Link } from '../core/link.js';
import type { ScanSample } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import { LD06_CLOCK_WRAP_MS, LD06_READINGS, Ld06Decoder, type Ld06Packet } from '../protocol/lidar/ld06.js';
import { DeviceClock } from './device-clock.js';

/** Below this the motor is starting or dying, and a sweep is too slow to steer by. */
const SLOWEST_DEGREES_PER_SECOND = 720;

/** An LD06's readings on the host's clock. It starts by itself when powered, so nothing is sent to it. */
export function readLd06(link: Link, clock: Clock, linkDelay: Seconds): Observable<ScanSample> {
  return new Observable<ScanSample>((subscriber) => {
    const decoder = new Ld06Decoder();
    const deviceClock = new DeviceClock({ wrap: LD06_CLOCK_WRAP_MS / 1000, linkDelay });
    return link.bytes$.subscribe((bytes) => {
      for (const packet of decoder.push(bytes)) {
        const endTime = deviceClock.hostTime(packet.timestampMs / 1000, clock.now());
        if (packet.degreesPerSecond >= SLOWEST_DEGREES_PER_SECOND) subscriber.next(sampleOf(packet, endTime));
      }
    });
  });
}

function sampleOf(packet: Ld06Packet, endTime: Seconds): ScanSample {
  const span = (packet.endDegrees - packet.startDegrees + 360) % 360;
  const duration = span / packet.degreesPerSecond;
  return {
    kind: 'scan',
    time: endTime - duration,
    timeStep: duration / (LD06_READINGS - 1),
    angle: -packet.startDegrees * DEGREE,
    angleStep: (-span * DEGREE) / (LD06_READINGS - 1),
    ranges: packet.millimetres.map((millimetres) => millimetres / 1000),
  };
}
