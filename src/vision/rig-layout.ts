import type { Rig } from '../config/rig.js';
import { fileError } from '../files/user-file.js';
import type { MarkerLayout } from './layout.js';

/** Undefined for a rig with no camera. */
export function markerLayoutOf({ tracker, robots }: Rig): MarkerLayout | undefined {
  const worn = robots.flatMap(({ id, model: { marker } }) =>
    marker?.printed ? { name: id, id: Number(marker.id), ...marker.printed } : [],
  );
  return tracker?.camera && { camera: tracker.camera, robots: worn };
}

/** For a command that is of no use without a camera. */
export function requireLayout(rig: Rig): MarkerLayout {
  const layout = markerLayoutOf(rig);
  if (layout) return layout;
  throw fileError(
    rig.path,
    'This rig has no camera. Add "tracker.camera" as docs/camera.md shows, or run "twinrig setup".',
  );
}
