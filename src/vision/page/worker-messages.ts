import type { Seconds } from '../../core/units.js';
import type { Calibration } from '../calibration.js';
import type { CameraParameters } from '../camera-model.js';
import type { MarkerLayout } from '../layout.js';
import type { View } from '../tracker.js';

/** The worker answers each job with one result. It resets its tracker when `epoch` changes. */
export interface DetectionJob {
  readonly frame: VideoFrame;
  readonly time: Seconds;
  readonly layout: MarkerLayout;
  readonly epoch: string;
}

/** A view, with its camera's model as plain figures. */
export interface DetectionResult extends Omit<View, 'calibration'> {
  readonly calibration?: Omit<Calibration, 'model'> & { readonly parameters: CameraParameters };
  readonly repeated: boolean;
}
