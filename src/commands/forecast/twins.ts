import { isPluginFirmware } from '../../config/firmwares.js';
import type { LinkSpec } from '../../config/link-schema.js';
import type { RobotModel } from '../../config/model.js';
import type { Rig, RigRobot } from '../../config/rig.js';
import { needsCamera } from '../../session/camera-floor.js';

/** The rig as twins on virtual time. Its own twins keep their bodies, and real robots get `believedTwins`. */
export function twinsOf(rig: Rig): Rig {
  const believed = believedTwins(rig);
  if (!rig.robots[0].twin) return believed;
  const robots = rig.robots.map((robot, index) => {
    const { link, lidar } = believed.robots[index];
    return { ...robot, link, lidar, twin: robot.twin && { ...robot.twin, emulator: false } };
  });
  return { ...believed, twinRoom: rig.twinRoom, robots };
}

/** Twins built from what is known of the robots: their calibration, or else the rig file with random errors. */
export function believedTwins(rig: Rig): Rig {
  const { tracker } = rig;
  return {
    ...rig,
    twinRoom: undefined,
    sensor: undefined,
    unusedPlugins: undefined,
    tracker: tracker && { ...tracker, link: simulatedLink(tracker.link) },
    robots: rig.robots.map((robot): RigRobot => {
      const [nominal, model] = [robot.nominal, robot.model].map(onBundledBoard);
      return {
        ...robot,
        // In a room, a robot that can localise itself may start anywhere.
        start:
          (rig.room !== undefined || needsCamera(rig)) && (model.lidar || model.marker)
            ? undefined
            : robot.start,
        driver: undefined,
        link: simulatedLink(robot.link),
        lidar: robot.lidar && {
          model: 'ld06',
          blind: robot.lidar.blind,
          link: simulatedLink(robot.lidar.link),
        },
        twin: { flaws: 'seed', body: model.calibrated ? model : undefined },
        nominal,
        model,
      };
    }),
  };
}

function simulatedLink(link: LinkSpec | undefined): LinkSpec {
  return { type: link?.type === 'mqtt' || link?.type === 'wifi' ? 'wifi' : 'memory' };
}

/** These twins have no swapped wires, and run twinrig's firmware in place of a plug-in's. */
function onBundledBoard(model: RobotModel): RobotModel {
  return { ...model, wiring: undefined, board: isPluginFirmware(model.board) ? undefined : model.board };
}
