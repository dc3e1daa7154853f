import { isPluginFirmware } from '../../config/firmwares.js';
import type { LinkSpec } from '../../config/link-schema.js';
import type { RobotModel } from '../../config/model.js';
import type { Rig, RigRobot } from '../../config/rig.js';
import { needsCamera } from '../../session/camera-floor.js';

/** A rig of twins that are what `rig` is believed to be: as calibrated, or else with flaws that the seed draws. */
export function twinsOf(rig: Rig): Rig {
  const { tracker } = rig;
  return {
    ...rig,
    twinRoom: undefined,
    sensor: undefined,
    unusedPlugins: undefined,
    tracker: tracker && { ...tracker, link: like(tracker.link) },
    robots: rig.robots.map((robot): RigRobot => {
      const [nominal, model] = [robot.nominal, robot.model].map(onBundledBoard);
      return {
        ...robot,
        // In a room, those that find themselves may stand anywhere.
        start:
          (rig.room !== undefined || needsCamera(rig)) && (model.lidar || model.marker)
            ? undefined
            : robot.start,
        driver: undefined,
        link: like(robot.link),
        lidar: robot.lidar && { model: 'ld06', blind: robot.lidar.blind, link: like(robot.lidar.link) },
        twin: { flaws: 'seed', body: model.calibrated ? model : undefined },
        nominal,
        model,
      };
    }),
  };
}

function like(link: LinkSpec | undefined): LinkSpec {
  return { type: link?.type === 'mqtt' || link?.type === 'wifi' ? 'wifi' : 'memory' };
}

/** A twin's wires are never crossed, and it runs twinrig's firmware in place of a plug-in's. */
function onBundledBoard(model: RobotModel): RobotModel {
  return { ...model, wiring: undefined, board: isPluginFirmware(model.board) ? undefined : model.board };
}
