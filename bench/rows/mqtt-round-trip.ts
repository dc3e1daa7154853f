import { firstValueFrom } from 'rxjs';
import { startMosquitto } from '../../test/support/mosquitto.js';
import { mqttPair } from '../../test/support/mqtt-pair.js';
import { percentile, type Row } from '../row.js';

const TRIPS = 1000;
const COMMAND_BYTES = 24;

const row: Row = async () => {
  const broker = await startMosquitto();

  const { host, device, close } = await mqttPair(broker.url);
  device.bytes$.subscribe((bytes) => device.send(bytes));
  const times: number[] = [];
  while (times.length < TRIPS) {
    const answered = firstValueFrom(host.bytes$);
    const start = performance.now();
    host.send(new Uint8Array(COMMAND_BYTES));
    await answered;
    times.push(performance.now() - start);
  }
  await host.close();
  await close();
  await broker.stop();
  const detail = `${percentile(times, 0.99).toFixed(2)} ms at p99, over ${TRIPS} trips on loopback`;
  const work = "A command's round trip through Mosquitto";
  return [{ work, value: percentile(times, 0.5), unit: 'ms, median', target: { atMost: 5 }, detail }];
};
export default row;
