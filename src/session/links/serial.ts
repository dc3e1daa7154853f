import { isSearch } from '../../config/link-schema.js';
import type { LinkEntry } from '../../config/rig-links.js';
import type { Clock } from '../../core/clock.js';
import { HardwareError, messageOf } from '../../core/errors.js';
import type { Link } from '../../core/link.js';
import { askIdentity, BOOT_TIME } from '../../drivers/twinrig/identity.js';
import { quote } from '../../files/user-file.js';
import { isSamePort, listPorts } from '../../links/port-list.js';
import { openSerialLink } from '../../links/serial.js';
import type { SerialSettings } from '../../links/serial-link.js';

/** What a probe found on a port. */
export interface Answer {
  readonly path: string;
  /** The id in its firmware, if that is twinrig's. Empty if none is stored. */
  readonly id?: string;
  /** Why the port did not open. */
  readonly problem?: string;
}

/** Probes a port for a board's id. Opening it resets an Arduino, and nothing is sent but `hello`. */
export async function askPort(path: string, baud: number, clock: Clock): Promise<Answer> {
  try {
    const link = await openSerialLink({ port: path, baud }, clock);
    const id = await askIdentity(link, clock, BOOT_TIME);
    await link.close();
    return { path, id };
  } catch (error) {
    return { path, problem: messageOf(error) };
  }
}

/** Opens a rig's serial links, and finds by their ids the boards whose ports it does not name. */
export class SerialOpener {
  private readonly namedPorts: readonly string[];
  /** The port that each robot was last found on. Searches leave these alone. */
  private readonly taken = new Map<string, string>();
  /** The results of the last search that no robot has claimed yet. */
  private unclaimed: Answer[] = [];
  private searches: Promise<unknown> = Promise.resolve();

  constructor(
    entries: readonly LinkEntry[],
    private readonly clock: Clock,
  ) {
    this.namedPorts = entries.flatMap(({ link }) =>
      link.type === 'serial' && !isSearch(link.port) ? [link.port] : [],
    );
  }

  open(id: string, settings: SerialSettings): Promise<Link> {
    if (!isSearch(settings.port)) return openSerialLink(settings, this.clock);
    return openSerialLink(settings, this.clock, () => {
      this.taken.delete(id);
      // Searches run one at a time, or each would find the other's ports busy.
      const found = this.searches.then(() => this.find(id, settings));
      this.searches = found.catch(() => undefined);
      return found;
    });
  }

  private async find(id: string, { port, baud }: SerialSettings): Promise<string> {
    const used = [...this.namedPorts, ...this.taken.values()];
    const listed = (await listPorts(port)).map(({ path }) => path);
    const free = listed.filter((path) => !used.some((other) => isSamePort(path, other)));
    const isMatch = (answer: Answer): boolean => answer.id === id && free.includes(answer.path);
    if (!this.unclaimed.some(isMatch))
      this.unclaimed = await Promise.all(free.map((path) => askPort(path, baud, this.clock)));
    const answers = this.unclaimed;
    const matches = answers.filter(isMatch).map(({ path }) => path);
    this.unclaimed = answers.filter((answer) => !isMatch(answer));
    if (matches.length > 1) {
      throw new HardwareError(
        `The boards on ${matches.join(' and ')} are both called "${id}". Unplug one, or flash it with an id of its own.`,
      );
    }
    if (matches.length === 0) throw new HardwareError(notFound(id, port, answers));
    this.taken.set(id, matches[0]);
    return matches[0];
  }
}

function notFound(id: string, pattern: string, answers: readonly Answer[]): string {
  const where = pattern === 'auto' ? 'USB serial port' : `port like ${pattern}`;
  if (answers.length === 0) {
    return `There is no free ${where} for robot "${id}". Plug it in with a cable that carries data.`;
  }
  const findings = answers.map((answer) => answer.problem ?? `${answer.path} ${describeAnswer(answer)}.`);
  return `No ${where} has robot "${id}" on it. ${findings.join(' ')} Plug it in, or store its id with "twinrig flash".`;
}

function describeAnswer({ id }: Answer): string {
  if (id === undefined) return "does not answer as twinrig's firmware";
  return id === '' ? 'has a board with no id' : `has ${quote(id)}`;
}
