const BATCH = 16;

/**
 * Drops old entries from the front of a list in time order, and keeps at least the last of them. They go in batches,
 * since each removal moves the whole list.
 */
export function dropOld<Entry>(history: Entry[], isOld: (entry: Entry) => boolean): void {
  while (history.length > BATCH && isOld(history[BATCH])) history.splice(0, BATCH);
}
