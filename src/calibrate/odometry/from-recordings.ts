import { InputError } from '../../core/errors.js';
import type { Metres } from '../../core/units.js';
import { printable } from '../../files/user-file.js';
import { FitError, mapFitError } from '../errors.js';
import { differsByFactor } from '../maths/ratio.js';
import { firstGuess } from './first-guess.js';
import { checkOdometryFit, fitOdometry, type OdometryFit } from './fit.js';
import type { Geometry, Leg } from './leg.js';
import {
  legsOfRuns,
  type OdometryRecording,
  type PathError,
  pathError,
  scaleAgainstOdometry,
} from './runs.js';
import { umbmark } from './umbmark.js';

/** The tracks that a rig file accepts. */
const TRACK = { min: 0.01, max: 2 };
/** Drift never makes a drive look this many times larger or smaller than its odometry. */
const MAX_SCALE_ERROR = 10;
const NAME_THE_UNIT =
  'Name their real unit (mm, cm, m, in or ft) in the headings, as in "x (mm)", or convert them to metres.';

export type Method = 'least-squares' | 'umbmark';

export interface RecordingScore {
  readonly recording: OdometryRecording;
  readonly fitted: boolean;
  /** With the nominal sizes, where the recording gives them. */
  readonly before?: PathError;
  readonly after: PathError;
}

export interface RecordedFit {
  readonly method: Method;
  readonly geometry: Geometry;
  /** The least-squares fit's uncertainty and outliers. UMBmark gives none. */
  readonly details?: OdometryFit;
  readonly sensorOnBoard: boolean;
  readonly legs: readonly Leg[];
  readonly scores: readonly RecordingScore[];
}

/** Fits one robot's sizes to `recordings`, and scores them on those and on `tests`. */
export function fitRecordings(
  recordings: readonly OdometryRecording[],
  tests: readonly OdometryRecording[],
  method: Method,
): RecordedFit {
  const unscorable = tests.find(({ runs }) => runs.length === 0);
  if (unscorable)
    throw inputError(
      [unscorable],
      'Tuples and calibrations have no true path to score against. Leave this out of --test.',
    );
  const runs = recordings.flatMap((recording) => recording.runs);
  const sensorLegs = recordings.flatMap((recording) => recording.sensorLegs);
  const sensorOnBoard = sensorLegs.length > 0;
  const robotLegs = [...legsOfRuns(runs), ...recordings.flatMap((recording) => recording.robotLegs ?? [])];
  const legs = sensorOnBoard ? sensorLegs : robotLegs;

  const { geometry, details } = mapFitError(
    (message) => inputError(recordings, message),
    (): Pick<RecordedFit, 'geometry' | 'details'> => {
      if (sensorOnBoard && recordings.some((recording) => recording.sensorLegs.length === 0)) {
        throw new FitError(
          'Tuples and calibrations by lidar follow a sensor, and the other files follow the robot. Fit each kind by itself.',
        );
      }
      const guess = firstGuess(legs, sensorOnBoard);
      checkUnit(guess.track);
      if (method === 'umbmark') return { geometry: fitSquares(recordings) };
      const details = checkOdometryFit(fitOdometry(legs, guess, { mount: sensorOnBoard }));
      return { geometry: details, details };
    },
  );
  const misscaled = [...recordings, ...tests].find((recording) => {
    const scale = scaleAgainstOdometry(recording.runs, geometry);
    return differsByFactor(scale, MAX_SCALE_ERROR);
  });
  if (misscaled)
    throw inputError([misscaled], `These positions are not in the same unit as the rest. ${NAME_THE_UNIT}`);
  const scores = [...recordings.filter((recording) => recording.runs.length > 0), ...tests].map(
    (recording) => ({
      recording,
      fitted: recordings.includes(recording),
      before: recording.nominal && pathError(recording.runs, recording.nominal),
      after: pathError(recording.runs, geometry),
    }),
  );
  return { method, geometry, details, sensorOnBoard, legs, scores };
}

function checkUnit(track: Metres): void {
  if (track >= TRACK.min && track <= TRACK.max) return;
  throw new FitError(
    `The track comes out as ${Number(track.toPrecision(3))} m, so the positions were read in the wrong unit. With none named, they are read as metres. ${NAME_THE_UNIT}`,
  );
}

function fitSquares(recordings: readonly OdometryRecording[]): Geometry {
  const [{ squareSide, nominal }] = recordings;
  if (!squareSide || !nominal || recordings.some((other) => other.squareSide !== squareSide)) {
    throw new FitError(
      'UMBmark needs OptiOdom sets of squares, all with the same side "L". Give only those, or leave out --method.',
    );
  }
  return umbmark(
    recordings.flatMap(({ runs }) => runs),
    squareSide,
    nominal,
  );
}

function inputError(recordings: readonly OdometryRecording[], message: string): InputError {
  const more = recordings.length > 1 ? ` and ${recordings.length - 1} more` : '';
  return new InputError(`${printable(recordings[0].path)}${more}: ${message}`);
}
