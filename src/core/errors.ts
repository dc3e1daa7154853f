/** Something the user gave us cannot be used. The message names the place, the cause and the fix. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** A robot, a sensor or a link failed. The message names which, the cause and the fix. */
export class HardwareError extends Error {
  override readonly name = 'HardwareError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The user asked for the work to end. */
export class Interrupted extends Error {
  override readonly name = 'Interrupted';
}
