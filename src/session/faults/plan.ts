import { FAULT_KINDS, type Fault, type FaultSpec, readFault, readFaultFile } from '../../config/faults.js';
import type { Rig, RigRobot } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import { suggest } from '../../core/suggest.js';
import { quote } from '../../files/user-file.js';

const NEED_OUR_FIRMWARE = [
  'second-host',
  'reboot',
  'brown-out',
  'block',
  'overflow',
  'wrap',
  'emergency-stop',
];

export interface FaultOptions {
  /** The faults to inject, as objects or as the text that `--fault` takes. */
  readonly faults?: readonly (FaultSpec | string)[];
  /** A YAML file of more faults. */
  readonly faultFile?: string;
}

/** A fault, and the robot or seat that it applies to. */
export interface PlannedFault extends Fault {
  readonly robot: string;
}

/**
 * Expands the faults into one for each robot affected. Refuses any that this rig cannot have, or cannot have safely.
 */
export function planFaults(
  { faults = [], faultFile }: FaultOptions,
  rig: Rig | undefined,
  seats: readonly string[],
): PlannedFault[] {
  return [...(faultFile === undefined ? [] : readFaultFile(faultFile)), ...faults.map(readFault)].flatMap(
    (fault) => {
      const refuse = (problem: string): never => {
        throw new InputError(`The fault "${fault.kind}": ${problem}`);
      };
      const matching = (names: readonly string[], what: string): string[] => {
        const { robot } = fault;
        const found = names.filter(
          (name) => robot === undefined || name.toLowerCase() === robot.toLowerCase(),
        );
        return found.length > 0 || robot === undefined
          ? found
          : refuse(`there is no ${what} ${quote(robot)}. ${suggest(robot, names)}`);
      };
      if (FAULT_KINDS[fault.kind].on === 'bot' && seats.length === 0)
        refuse("it applies to a game's bot, and this run has none.");
      if (FAULT_KINDS[fault.kind].on === 'bot') return { ...fault, robot: matching(seats, 'seat')[0] };
      if (!rig) return refuse('it applies to a robot, and this run has none. Add --rig twin.');
      const ids = matching(
        rig.robots.map(({ id }) => id),
        'robot',
      );
      return rig.robots
        .filter(({ id }) => ids.includes(id))
        .map((entry) => {
          const problem = problemWith(fault, entry);
          return problem ? refuse(`robot "${entry.id}" ${problem}`) : { ...fault, robot: entry.id };
        });
    },
  );
}

function problemWith({ kind, link }: Fault, { twin, lidar, model }: RigRobot): string | undefined {
  const { board } = model;
  const isThirdParty = (board?.firmware ?? 'twinrig') !== 'twinrig';
  if (!twin && FAULT_KINDS[kind].on === 'twin')
    return 'is real, and only a twin can be given this. Make one with "twinrig twin".';
  if (!twin && isThirdParty)
    return `runs ${board?.firmware}, and would drive on with its link cut. Try this on its twin.`;
  if (isThirdParty && NEED_OUR_FIRMWARE.includes(kind))
    return "does not run twinrig's firmware. Choose another fault.";
  if (!lidar && (link === 'lidar' || kind === 'silent-lidar')) return 'has no lidar. Name another robot.';
  if (kind === 'emergency-stop' && twin?.emulator && !board?.emergencyStop)
    return 'has no stop switch. Give its board one.';
  return undefined;
}
