/** Waits for something that is sure to happen. The limit is only there so that a failure ends. */
export async function until<T>(happened: () => T | Promise<T>, seconds = 30): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + 1000 * seconds; Date.now() < deadline; ) {
    const result = await happened();
    if (result) return result;
    await new Promise((next) => setTimeout(next, 10));
  }
  throw new Error(`This never came true: ${happened}`);
}
