// The part of OpenCV.js that is used here. The package's own types leave ArUco out.
import type { MarkerFamily } from '../config/camera.js';

/** An object in WebAssembly's memory, which must be deleted by hand. */
interface Owned {
  delete(): void;
}

export interface Mat extends Owned {
  readonly data: Uint8Array;
  readonly data32S: Int32Array;
  readonly data32F: Float32Array;
}

interface MatVector extends Owned {
  size(): number;
  get(index: number): Mat;
}

export interface Dictionary extends Owned {
  /** Bits along a side, inside the black border. */
  readonly markerSize: number;
}

export interface ArucoDetector extends Owned {
  detectMarkers(image: Mat, corners: MatVector, ids: Mat): void;
}

export interface OpenCv {
  readonly [dictionary: `DICT_${string}`]: number;
  readonly CV_8UC1: number;
  readonly Mat: new (rows?: number, columns?: number, type?: number) => Mat;
  readonly MatVector: new () => MatVector;
  readonly aruco_DetectorParameters: new () => Owned;
  readonly aruco_RefineParameters: new (distance: number, correction: number, allOrders: boolean) => Owned;
  readonly aruco_ArucoDetector: new (of: Dictionary, parameters: Owned, refinement: Owned) => ArucoDetector;
  getPredefinedDictionary(name: number): Dictionary;
  generateImageMarker(dictionary: Dictionary, id: number, side: number, image: Mat, border: number): void;
}

export function dictionaryOf(cv: OpenCv, family: MarkerFamily): Dictionary {
  const name = /^\d+h\d+$/.test(family) ? `APRILTAG_${family}` : family.toUpperCase();
  return cv.getPredefinedDictionary(cv[`DICT_${name}`]);
}

/** A marker's cells with its border, row by row from its first corner. White is true. */
export function cellsOf(cv: OpenCv, family: MarkerFamily, id: number): boolean[][] {
  const [dictionary, image] = [dictionaryOf(cv, family), new cv.Mat()];
  const side = dictionary.markerSize + 2;
  cv.generateImageMarker(dictionary, id, side, image, 1);
  const cells = Array.from({ length: side }, (_, row) =>
    Array.from(image.data.subarray(row * side, (row + 1) * side), (grey) => grey > 0),
  );
  for (const owned of [dictionary, image]) owned.delete();
  return cells;
}
