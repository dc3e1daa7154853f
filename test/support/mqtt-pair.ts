import { WallClock } from '../../src/core/clock.js';
import { MqttDevice } from '../../src/links/mqtt/device.js';
import { MqttLink } from '../../src/links/mqtt/host-link.js';
/** Both ends of a robot's board link, through a broker. */
export async function mqttPair(broker: string, base = 'twinrig/cat') {
  const clock = new WallClock();
  const robot = await MqttDevice.open({ broker, base }, clock);
  const host = await MqttLink.open({ broker, base, stream: 'board', exclusive: true }, clock);
  return { host, device: robot.link('board'), close: () => robot.close() };
}
