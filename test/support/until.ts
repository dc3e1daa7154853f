/** For any wait on something that is sure to happen. It is far more than a busy host needs, and only ends a failure. */
export const WAIT_LIMIT_MS = 100_000;

export async function until<T>(happened: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + WAIT_LIMIT_MS; Date.now() < deadline; ) {
    const result = await happened();
    if (result) return result;
    await new Promise((next) => setTimeout(next, 10));
  }
  throw new Error(`This never came true: ${happened}`);
}
