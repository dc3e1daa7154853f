/** The data cannot support a fit. The message gives the cause and the fix, and the caller adds the robot or file. */
export class FitError extends Error {
  override readonly name = 'FitError';
}

/** No data could be taken: a sensor is blind or blocked, or the floor is too small. */
export class SetupError extends FitError {}

/** Runs a fit, and converts a FitError into the error that `inputError` builds from its message. */
export function mapFitError<T>(inputError: (message: string) => Error, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof FitError ? inputError(error.message) : error;
  }
}
