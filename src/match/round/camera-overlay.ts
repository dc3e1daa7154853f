import { Subscription } from 'rxjs';
import { ORIGIN, type Pose, relative, scalePose } from '../../core/geometry.js';
import { Walls } from '../../core/walls.js';
import type { DrawnBody } from '../../vision/messages.js';
import { fenceAround } from '../games/fence.js';
import type { Stage } from '../games/stage.js';
import type { GameAdapter } from './game-adapter.js';
import type { Observer } from './observer.js';
import type { Setup } from './setup.js';

/** Has the camera's page draw the game over its picture. */
export function cameraOverlay({ instance, truth }: Setup): Observer {
  let adapter: GameAdapter | undefined;
  /** The floor markers' frame, in the arena's. */
  let origin = ORIGIN;
  let mirroring = Subscription.EMPTY;
  /** A game runs ahead of the robots that mirror it, and each turn is shown when they get there. */
  const ahead: DrawnBody[][] = [];
  const showNext = (): void => adapter?.session.camera?.show({ bodies: ahead.shift() ?? [] });
  return {
    start(_setup, robots) {
      adapter = robots?.session.camera && robots;
      if (!adapter) return;
      origin = adapter.session.rig.tracker?.origin ?? ORIGIN;
      adapter.session.camera?.show({ arena: linesOf(adapter.floor.stage).seenFrom(origin).faces });
      if (truth === 'sim') mirroring = adapter.coupling.turnEnded$.subscribe(showNext);
    },
    turn({ turn, bodies, state }) {
      if (!adapter) return;
      const { rig } = adapter.session;
      const onFloor = (pose: Pose): Pose => relative(origin, scalePose(pose, rig.scale));
      const { looks } = instance.sketch(state);
      ahead.push(
        bodies.flatMap((body, index) => {
          const { shape, team, radius } = looks[index] ?? { shape: 'none' };
          return shape === 'none' ? [] : { ...onFloor(body), shape, team, radius: radius * rig.scale };
        }),
      );
      if (turn === 0 || truth === 'robot') showNext();
    },
    stopped: () => mirroring.unsubscribe(),
  };
}

function linesOf({ walls, field }: Stage): Walls {
  if (!field) return walls;
  const { width: x, height: y } = field;
  const halfway = { ax: x / 2, ay: 0, bx: x / 2, by: y };
  return new Walls([...fenceAround(field, 0).faces, halfway]);
}
