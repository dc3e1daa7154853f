import { BITS_PER_BYTE } from '../../config/link-checks.js';
import { LIDARS, type LidarName } from '../../core/lidar-models.js';
import { sum } from '../../core/statistics.js';
import type { Seconds } from '../../core/units.js';
import { type LidarPacket, stepOf } from '../../protocol/lidar/packets.js';
import { PROTOCOLS } from '../../protocol/lidar/protocols.js';
import { DeviceClock } from '../device-clock.js';

/** For packets that arrived together: when each one's last reading was taken, on the host's clock. */
export type PacketTimer = (packets: readonly LidarPacket[], receivedAt: Seconds) => Seconds[];

export function packetTimer(model: LidarName, linkDelay: Seconds): PacketTimer {
  const { clockWrapMs } = PROTOCOLS[model];
  if (clockWrapMs === undefined) return timerByArrival(model, linkDelay);
  const deviceClock = new DeviceClock({ wrap: clockWrapMs / 1000, linkDelay });
  return (packets, receivedAt) =>
    packets.map(({ timestampMs = 0 }) => deviceClock.hostTime(timestampMs / 1000, receivedAt));
}

export function timeStepOf(packet: LidarPacket, model: LidarName): Seconds {
  const { degreesPerSecond } = packet;
  return degreesPerSecond ? stepOf(packet) / degreesPerSecond : 1 / LIDARS[model].readingsPerSecond;
}

/** With no timestamps, the newest packet is taken to have just been sent, and the others to precede it. */
function timerByArrival(model: LidarName, linkDelay: Seconds): PacketTimer {
  const { baud, bytesPerSecond, readingsPerSecond } = LIDARS[model];
  const wireTimePerReading = (bytesPerSecond / readingsPerSecond) * (BITS_PER_BYTE / baud);
  let latest = -Infinity;
  return (packets, receivedAt) => {
    const durations = packets.map((packet) => packet.millimetres.length / readingsPerSecond);
    const wireTime = packets[packets.length - 1].millimetres.length * wireTimePerReading;
    let time = receivedAt - linkDelay - wireTime - sum(durations);
    return durations.map((duration) => {
      time += duration;
      latest = Math.max(latest, time);
      return latest;
    });
  };
}
