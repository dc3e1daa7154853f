import {
  distinctUntilChanged,
  filter,
  map,
  scan,
  takeWhile,
  timeInterval,
  timer,
  withLatestFrom,
} from 'rxjs';
import type { Rig } from '../../config/rig.js';
import { timeNeeded, withinLimits } from '../../control/tracking/limits.js';
import { Interrupted } from '../../core/errors.js';
import { compose, ORIGIN, type Pose, rounded, scalePose } from '../../core/geometry.js';
import { advance, scaleMotion, type Twist } from '../../core/kinematics.js';
import type { Seconds } from '../../core/units.js';
import { openLoadedRig, type RigHooks } from '../../session/open-rig.js';
import { Scorecard } from '../round/scorecard.js';
import { type PoseReplayOptions, type PoseReplayReport, reachOf, reportOf } from './replay-poses.js';

export const COMMAND_PERIOD: Seconds = 0.01;
/** An unchanged command is sent again after this many periods, well within the robot's command timeout. */
const STEPS_TO_REPEAT = 5;
/**
 * Sends one robot a twist each `COMMAND_PERIOD`. Its tracking error is measured against the integral of those twists,
 * clamped to its limits.
 */
export async function sendCommands(
  asked: readonly Twist[],
  rig: Rig,
  options: PoseReplayOptions,
  hooks: RigHooks,
): Promise<PoseReplayReport> {
  const [{ id, model, start = ORIGIN }] = rig.robots;
  const tooFast = asked.filter((twist) => timeNeeded(twist, model) > 1.01).length * COMMAND_PERIOD;
  if (tooFast > 0)
    options.onWarning?.(
      `For ${tooFast.toFixed(1)} s the commands pass the limits of robot "${id}", so it will go less far than they ask. To keep to the path, use --as path.`,
    );
  const described: Pose[] = [ORIGIN];
  for (const twist of asked)
    described.push(
      advance(described[described.length - 1], scaleMotion(withinLimits(twist, model), COMMAND_PERIOD)),
    );
  const reach = reachOf(described.map((pose) => compose(start, pose)));
  const opened = await openLoadedRig(rig, options, { ...hooks, reach });
  const { clock, twin, bridge } = opened.session;
  const actual = (): Pose => twin?.truth(0).pose ?? bridge?.controllers[0].pose() ?? ORIGIN;
  const [card, origin, began] = [new Scorecard(id), actual(), clock.now()];
  const robot = opened.rig.robot();
  // The bag's time stands still while a fault or a person holds the robot, so that no command is skipped.
  const command$ = timer(0, 1000 * COMMAND_PERIOD, opened.rig.scheduler).pipe(
    timeInterval(opened.rig.scheduler),
    withLatestFrom(robot.status$),
    filter(
      ([, { phase, problem }]) => phase === 'armed' && !problem && !bridge?.controllers[0].paused$.value,
    ),
    scan((played, [{ interval }]) => played + interval / 1000, 0),
    map((played) => Math.round(played / COMMAND_PERIOD)),
    takeWhile((step) => step < asked.length),
    distinctUntilChanged((sent, step) => asked[step] === asked[sent] && step - sent < STEPS_TO_REPEAT),
    map((step) => {
      const [intended, reached] = [compose(origin, described[step]), actual()].map((pose) =>
        scalePose(pose, 1 / rig.scale),
      );
      card.addMove(intended, [], reached);
      return asked[step];
    }),
  );
  try {
    await robot.drive(command$);
  } catch (error) {
    if (!(error instanceof Interrupted)) {
      await opened.fail(error);
      throw error;
    }
  }
  return reportOf(opened, [card], {
    pathSeconds: rounded(asked.length * COMMAND_PERIOD, 2),
    rigSeconds: clock.now() - began,
  });
}
