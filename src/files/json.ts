/** Returns undefined for invalid JSON, so that the caller's schema reports it like any other wrong value. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
