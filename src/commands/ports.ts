import { brokerProblem, topicProblem } from '../config/link-schema.js';
import { WallClock } from '../core/clock.js';
import { InputError } from '../core/errors.js';
import type { Discovered } from '../links/mqtt/discovery.js';
import { listPorts, type PortListing } from '../links/port-list.js';
import { type Answer, askPort } from '../session/links/serial.js';

export type Port = PortListing & Answer;

/** With `identifyAt`, each port is opened at that baud rate and asked for its board's id. */
export async function findPorts(pattern: string, identifyAt?: number): Promise<Port[]> {
  const ports = await listPorts(pattern);
  if (identifyAt === undefined) return ports;
  const clock = new WallClock();
  return Promise.all(
    ports.map(async (port) => ({ ...port, ...(await askPort(port.path, identifyAt, clock)) })),
  );
}

export async function findDevices(broker: string, prefix: string): Promise<Discovered[]> {
  const problem = brokerProblem(broker) ?? topicProblem(prefix);
  if (problem) throw new InputError(problem);
  return (await import('../links/mqtt/discovery.js')).discover(broker, prefix, new WallClock());
}
