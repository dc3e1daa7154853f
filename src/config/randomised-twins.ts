import { InputError } from '../core/errors.js';
import { quote } from '../files/user-file.js';
import type { LinkSpec } from './link-schema.js';
import type { Rig, RigRobot } from './rig.js';

/**
 * The rig with twins whose true parameters are drawn from each run's seed. Their links all run on virtual time, so that
 * a run can be repeated.
 */
export function withRandomisedTwins(rig: Rig | undefined): Rig {
  if (!rig) throw new InputError('There is no rig to make twins of. Add --rig twin, or leave out --twins.');
  const robots = rig.robots.map((robot): RigRobot => {
    const { id, link, lidar, twin, model } = robot;
    if (!twin)
      throw new InputError(
        `${rig.path}: ${quote(id)} is a real robot, and these games are played on twins, unattended. Write a rig of its ` +
          'twins with "twinrig twin", or use --rig twin.',
      );
    // A calibration cannot describe a body that each seed draws anew, so the calibration itself becomes the body.
    const body = twin.body ?? (model.calibrated && twin.flaws === 'seed' ? model : undefined);
    const isMeasured = model.calibrated || body !== undefined;
    return {
      ...robot,
      link: onVirtualTime(link),
      lidar: lidar && { ...lidar, link: onVirtualTime(lidar.link) },
      twin: isMeasured ? { ...twin, body, scattered: true } : { ...twin, flaws: 'seed' },
    };
  });
  const { tracker } = rig;
  return {
    ...rig,
    robots,
    tracker: tracker?.link ? { ...tracker, link: onVirtualTime(tracker.link) } : tracker,
  };
}

function onVirtualTime(link: LinkSpec): LinkSpec {
  return link.type === 'mqtt' ? { type: 'wifi' } : link;
}
