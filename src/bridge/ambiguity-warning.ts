import { filter, type Subscription, take } from 'rxjs';
import { ambiguity } from './pose-problems.js';
import type { RobotController } from './robot-controller.js';

/** For a twin whose place in a room was settled by its mark. A real robot has none, and would stop there. */
export function warnOfAmbiguity(
  { model, estimator, estimate$ }: RobotController,
  warn: (message: string) => void,
): Subscription {
  return estimate$
    .pipe(
      filter(() => !estimator.lost),
      take(1),
      filter(() => !estimator.tracker && (estimator.candidates?.length ?? 0) > 1),
    )
    .subscribe({
      next: () => warn(`A real robot in place of "${model.id}" would not start. ${ambiguity(model)}`),
      // The bridge reports it.
      error() {},
    });
}
