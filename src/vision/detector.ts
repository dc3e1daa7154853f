import type { MarkerFamily } from '../config/camera.js';
import { distance } from '../core/geometry.js';
import { type Outline, refineOutline } from './edges.js';
import { type ArucoDetector, dictionaryOf, type OpenCv } from './opencv.js';
import { copyWindow, type Picture, type Window, wholeOf } from './picture.js';
import { centreOf, sidesOf } from './quad.js';

/** OpenCV's defaults miss markers that are small, blurred, or close to the edge of their paper. */
const TUNING = {
  minMarkerDistanceRate: 0.05,
  perspectiveRemovePixelPerCell: 9,
  perspectiveRemoveIgnoredMarginPerCell: 0.34,
};
/** The minimum perimeter is a fraction of the longer side of the searched area. */
const SEARCH = { minMarkerPerimeterRate: 0.02 };
/** A tracking window is mostly one marker, so one threshold is enough and small contours can be ignored. */
const WINDOW = { minMarkerPerimeterRate: 0.4, adaptiveThreshWinSizeMin: 15, adaptiveThreshWinSizeMax: 15 };

export interface Detection extends Outline {
  readonly id: number;
}

/** Finds one family's markers with OpenCV's ArUco detector. */
export class MarkerDetector {
  /** The number of cells along a marker's side, with its border. */
  readonly cells: number;
  private readonly searching: ArucoDetector;
  private readonly tracking: ArucoDetector;

  constructor(
    private readonly cv: OpenCv,
    family: MarkerFamily,
  ) {
    const dictionary = dictionaryOf(cv, family);
    const boardRefinement = new cv.aruco_RefineParameters(10, 3, true);
    this.cells = dictionary.markerSize + 2;
    [this.searching, this.tracking] = [SEARCH, WINDOW].map((own) => {
      const parameters = Object.assign(new cv.aruco_DetectorParameters(), TUNING, own);
      return new cv.aruco_ArucoDetector(dictionary, parameters, boardRefinement);
    });
  }

  /** Every marker in the picture or in a large part of it, by id. */
  search(picture: Picture, part = wholeOf(picture)): Detection[] {
    return withoutRepeats(this.detect(this.searching, picture, part))
      .map((rough) => this.refined(picture, rough))
      .sort((a, b) => a.id - b.id);
  }

  /** One marker, in a small window round where it was. */
  find(id: number, picture: Picture, window: Window): Detection | undefined {
    const isWanted = (rough: RoughDetection): boolean => rough.id === id;
    const rough =
      this.detect(this.tracking, picture, window).find(isWanted) ??
      this.detect(this.searching, picture, window).find(isWanted);
    return rough && this.refined(picture, rough);
  }

  private refined(picture: Picture, { id, corners }: RoughDetection): Detection {
    return { id, ...refineOutline(picture, corners, this.cells) };
  }

  private detect(detector: ArucoDetector, picture: Picture, window: Window): RoughDetection[] {
    const { cv } = this;
    const image = new cv.Mat(window.height, window.width, cv.CV_8UC1);
    const [quads, ids] = [new cv.MatVector(), new cv.Mat()];
    try {
      copyWindow(picture, window, image.data);
      detector.detectMarkers(image, quads, ids);
      return Array.from({ length: quads.size() }, (_, index) => {
        const quad = quads.get(index);
        const values = quad.data32F;
        const corners = [0, 2, 4, 6].map((at) => ({
          x: window.left + values[at],
          y: window.top + values[at + 1],
        }));
        quad.delete();
        return { id: ids.data32S[index], corners };
      });
    } finally {
      for (const owned of [image, quads, ids]) owned.delete();
    }
  }
}

type RoughDetection = Pick<Detection, 'id' | 'corners'>;

/** A marker can be found twice in one place: by two thresholds, or by a window and a search. */
export function withoutRepeats<Found extends RoughDetection>(markers: readonly Found[]): Found[] {
  const isSame = (a: RoughDetection, b: RoughDetection): boolean =>
    a.id === b.id && distance(centreOf(a.corners), centreOf(b.corners)) < Math.max(...sidesOf(a.corners)) / 2;
  return markers.filter(
    (marker, index) => !markers.slice(0, index).some((earlier) => isSame(earlier, marker)),
  );
}
