import { existsSync } from 'node:fs';
import { isSearch, type LinkSpec } from '../../../config/link-schema.js';
import type { RigRobot } from '../../../config/rig.js';
import { linksOf } from '../../../config/rig-links.js';
import { HardwareError } from '../../../core/errors.js';
import { isComPort } from '../../../core/port-name.js';
import { printable } from '../../../files/user-file.js';
import { isSamePort, listPorts } from '../../../links/port-list.js';
import { findPorts } from '../../ports.js';
import type { SetupContext } from '../context.js';
import type { Step } from '../step.js';

const OTHER_PORT = '';

export const ports: Step = {
  title: 'The ports',
  perRobot: true,
  applies: ({ link, lidar }) => link.type === 'serial' || lidar?.link.type === 'serial',

  async run(setup, robot) {
    const board = await portFor(setup, robot, 'board', robot.link, ['link']);
    const lidar = await portFor(setup, robot, 'lidar', robot.lidar?.link, ['lidar', 'link']);
    return [board, lidar].filter(Boolean).join(' ');
  },
};

async function portFor(
  setup: SetupContext,
  robot: RigRobot,
  part: 'board' | 'lidar',
  link: LinkSpec | undefined,
  at: readonly string[],
): Promise<string | undefined> {
  if (link?.type !== 'serial') return undefined;
  const found = (port: string): string => `Its ${part} is on ${printable(port)}.`;
  const listed = await listPorts(isSearch(link.port) ? link.port : 'auto');
  if (existsSync(link.port) || listed.some(({ path }) => isSamePort(path, link.port)))
    return found(link.port);
  if (part === 'board' && isSearch(link.port)) {
    const answer = (await findPorts(link.port, link.baud)).find(({ id }) => id === robot.id);
    if (answer) return found(answer.path);
  }

  const { dialogue, rig } = setup;
  const named = linksOf(rig).flatMap((wire) => (wire.link.type === 'serial' ? wire.link.port : []));
  const free = listed.filter(({ path }) => !named.some((port) => isSamePort(path, port)));
  // The board may be flashed next, so a port is guessed only where the file leaves it open and there is no other.
  if (!dialogue.attended && !(free.length === 1 && isSearch(link.port))) {
    throw new HardwareError(
      `The ${part} of robot "${robot.id}" was not found on ${printable(link.port)}. Plug it in with a cable that carries ` +
        `data, and name its port in ${setup.path}. "twinrig ports" lists them.`,
    );
  }
  const choices = free.map(({ path, stablePath, manufacturer }) => ({
    value: stablePath ?? path,
    label: printable(path),
    hint: manufacturer && printable(manufacturer),
  }));
  const question = `Which port is its ${part} on?`;
  const chosen =
    free.length === 0
      ? OTHER_PORT
      : await dialogue.choose(
          question,
          [...choices, { value: OTHER_PORT, label: 'Another' }],
          choices[0].value,
        );
  const port =
    chosen === OTHER_PORT
      ? await dialogue.ask(question, (path) => (existsSync(path) || isComPort(path) ? path : undefined), {
          expected: 'There is no such port. Plug it in, and give one such as /dev/ttyUSB0 or COM3.',
        })
      : chosen;
  setup.editRobot(robot, { at: [...at, 'port'], value: port });
  return found(port);
}
