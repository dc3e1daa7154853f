// Pictures in, poses out. The page's worker and `camera --image` both run this.
import { MIN_FLOOR_MARKERS } from '../config/camera.js';
import { millimetres } from '../core/format.js';
import type { Pose } from '../core/geometry.js';
import type { Seconds } from '../core/units.js';
import { adviceOn } from './advice.js';
import { type Calibration, calibrateCamera, isWrongSize } from './calibration.js';
import { CalibrationMonitor } from './calibration-monitor.js';
import { type Detection, MarkerDetector } from './detector.js';
import { type Finding, markersCalled } from './findings.js';
import { type FloorObservation, projectToFloor } from './floor-fit.js';
import { MarkerFollower } from './follower.js';
import type { MarkerLayout, RobotMarker } from './layout.js';
import type { OpenCv } from './opencv.js';
import { checksumOf, mirrored, type Picture } from './picture.js';

const MIRRORED: Finding = {
  kind: 'mirrored',
  message: "The picture is mirrored. Turn off mirroring, or the selfie mode, in the camera's own settings.",
};
/** A robot's marker rocks and blurs, so its size is believed wrong only after this many pictures. */
const WRONG_SIZE_PICTURES = 15;

/** What one picture shows. */
export interface View {
  readonly markers: readonly Detection[];
  /** The poses of the robots' markers, in the floor markers' frame. There are none without a calibration. */
  readonly poses: readonly (Pose & { readonly id: number })[];
  readonly calibration?: Calibration;
  readonly findings: readonly Finding[];
}

/** Processes a single picture. It reports every marker of the family, and not only the rig's. */
export function viewOf(picture: Picture, detector: MarkerDetector, layout: MarkerLayout): View {
  const markers = detector.search(picture);
  if (isMirrored(picture, markers, detector, layout)) return { markers, poses: [], findings: [MIRRORED] };
  const { calibration, findings } = calibrateCamera(
    floorObservationsOf(markers, layout),
    layout.camera,
    picture,
  );
  const robots = robotsIn(markers, layout, calibration);
  const own = markers.filter(({ id }) => idsOf(layout).includes(id));
  return {
    markers,
    poses: robots.map(({ pose }) => pose),
    calibration,
    findings: [
      ...findings,
      ...robots.flatMap(({ wrongSize }) => wrongSize ?? []),
      ...seenTwice(own),
      ...adviceOn(picture, own, detector.cells),
    ],
  };
}

/** Processes the frames of a video in order. They must all have the same size. */
export class VideoTracker {
  private readonly detector: MarkerDetector;
  private readonly follower: MarkerFollower;
  private readonly wrongSizes = new Map<number, number>();
  private floor: CalibrationMonitor | undefined;
  private isCalibrated = false;
  private isMirrored = false;
  private checksum: number | undefined;

  constructor(
    cv: OpenCv,
    private readonly layout: MarkerLayout,
  ) {
    const { camera, robots } = layout;
    this.detector = new MarkerDetector(cv, camera.family);
    this.follower = new MarkerFollower(this.detector, {
      floor: camera.floorMarkers.places.map(({ id }) => id),
      robots: robots.map(({ id }) => id),
    });
  }

  /** A picture is `repeated` if it is the last one again: nothing has moved before a noiseless camera, or it has frozen. */
  track(picture: Picture, time: Seconds): View & { readonly repeated: boolean } {
    const { detector, layout } = this;
    const [before, checksum] = [this.checksum, checksumOf(picture)];
    const { markers, searched } = this.follower.follow(picture, time, this.isCalibrated);
    this.floor ??= new CalibrationMonitor(layout.camera, { width: picture.width, height: picture.height });
    const { calibration, findings } = this.floor.check(floorObservationsOf(markers, layout), time);
    this.checksum = checksum;
    this.isCalibrated = calibration !== undefined;
    if (calibration || searched)
      this.isMirrored = !calibration && isMirrored(picture, markers, detector, layout);
    const robots = robotsIn(markers, layout, calibration);
    return {
      markers,
      poses: robots.map(({ pose }) => pose),
      calibration,
      findings: [
        ...(this.isMirrored ? [MIRRORED] : findings),
        ...robots.flatMap(({ pose, wrongSize }) => this.ifPersistent(pose.id, wrongSize)),
        ...seenTwice(markers),
        ...adviceOn(picture, markers, detector.cells),
      ],
      repeated: checksum === before,
    };
  }

  private ifPersistent(id: number, wrongSize: Finding | undefined): Finding[] {
    const inARow = wrongSize ? (this.wrongSizes.get(id) ?? 0) + 1 : 0;
    this.wrongSizes.set(id, inARow);
    return wrongSize && inARow >= WRONG_SIZE_PICTURES ? [wrongSize] : [];
  }
}

function idsOf({ camera, robots }: MarkerLayout): number[] {
  return [...camera.floorMarkers.places, ...robots].map(({ id }) => id);
}

/** Of two markers with one id, neither can be trusted. */
function onlyOne(markers: readonly Detection[], id: number): Detection[] {
  const found = markers.filter((marker) => marker.id === id);
  return found.length === 1 ? found : [];
}

function floorObservationsOf(markers: readonly Detection[], { camera }: MarkerLayout): FloorObservation[] {
  return camera.floorMarkers.places.flatMap((place) =>
    onlyOne(markers, place.id).map(({ corners }) => ({ place, corners })),
  );
}

/** Mirrored markers seldom decode, so the picture is mirrored if flipping it reveals more floor markers. */
function isMirrored(
  picture: Picture,
  markers: readonly Detection[],
  detector: MarkerDetector,
  layout: MarkerLayout,
): boolean {
  const seen = floorObservationsOf(markers, layout).length;
  if (seen >= MIN_FLOOR_MARKERS) return false;
  return floorObservationsOf(detector.search(mirrored(picture)), layout).length > seen + 1;
}

function robotsIn(
  markers: readonly Detection[],
  layout: MarkerLayout,
  calibration: Calibration | undefined,
): { pose: View['poses'][number]; wrongSize?: Finding }[] {
  if (!calibration) return [];
  return layout.robots.flatMap((robot) =>
    onlyOne(markers, robot.id).map(({ id, corners }) => {
      const { size, ...pose } = projectToFloor(calibration.model, corners, robot.height);
      return {
        pose: { id, ...pose },
        wrongSize: isWrongSize(size, robot.size, corners) ? wrongSizeOf(robot, size) : undefined,
      };
    }),
  );
}

function wrongSizeOf({ name, id, size, height }: RobotMarker, seen: number): Finding {
  return {
    kind: 'size',
    message:
      `Marker ${id}, on robot "${name}", is the wrong size: ${millimetres(seen, 0)}, not ${millimetres(size, 0)}. Print it ` +
      `at 100%. If it is right, then it is not ${millimetres(height, 0)} above the floor: correct its height in the rig file.`,
  };
}

function seenTwice(markers: readonly Detection[]): Finding[] {
  const ids = [...new Set(markers.map(({ id }) => id))].filter((id) => onlyOne(markers, id).length === 0);
  if (ids.length === 0) return [];
  const message = `The camera sees ${markersCalled(ids)} twice, and ignores both. Take the spare out of the picture.`;
  return [{ kind: 'twice', message }];
}
