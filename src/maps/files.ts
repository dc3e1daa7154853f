import { trackReads } from '../files/user-file.js';
import { readArena } from './index.js';

/** The arena file, and then the image if it is a ROS map's. */
export function filesOfArena(path: string | undefined): string[] {
  if (path === undefined) return [];
  const [, files] = trackReads(() => {
    try {
      readArena(path);
    } catch {
      // Only the list of files matters here. The caller that loads the arena reports the error.
    }
  });
  return [...new Set([path, ...files])];
}
