import type { Subscription } from 'rxjs';
import type { Link } from '../../core/link.js';
import type { Robot, RobotStatus, Sample } from '../../core/robot.js';

const KEPT_BYTES = 4096;

/** Collects the bytes that arrive on one link. */
export class LinkMonitor {
  up = false;
  /** Bytes received since this was last reset. */
  count = 0;
  /** The last few thousand bytes. */
  recent: Buffer = Buffer.alloc(0);
  readonly subscription: Subscription;

  constructor(readonly link: Link) {
    this.subscription = link.up$.subscribe((up) => {
      this.up = up;
    });
    this.subscription.add(
      link.bytes$.subscribe((bytes) => {
        this.count += bytes.length;
        this.recent = Buffer.concat([this.recent, bytes]).subarray(-KEPT_BYTES);
      }),
    );
  }
}

/** Collects a robot's latest status and its samples. */
export class RobotMonitor {
  status: RobotStatus = { phase: 'offline' };
  samples: Sample[] = [];
  readonly subscription: Subscription;

  constructor(robot: Robot) {
    this.subscription = robot.status$.subscribe((status) => {
      this.status = status;
    });
    this.subscription.add(robot.samples$.subscribe((sample) => this.samples.push(sample)));
  }

  all<Kind extends Sample['kind']>(kind: Kind): Extract<Sample, { kind: Kind }>[] {
    return this.samples.filter((sample): sample is Extract<Sample, { kind: Kind }> => sample.kind === kind);
  }
}
