import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../core/errors.js';
import { mistakenBinary } from './binary-kinds.js';

export interface FileKind {
  /** For messages, such as `rig file`. */
  readonly name: string;
  readonly maxKilobytes: number;
}

/** Where in a file something is, counting from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Escapes control characters, so that untrusted text cannot send commands to a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** Untrusted text for a message: shortened, escaped and in double quotes. */
export function quote(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}

/** A problem in the `file:line:column: message` form that editors can jump to. */
export function problemAt(path: string, place: Place | undefined, message: string): string {
  return printable(`${path}${place === undefined ? '' : `:${place.line}:${place.column}`}: ${message}`);
}

export function fileError(path: string, message: string, place?: Place): InputError {
  return new InputError(problemAt(path, place, message));
}

export function readBytes(path: string, kind: FileKind): Buffer {
  checkFile(path, kind);
  try {
    return readFileSync(path);
  } catch (error) {
    throw fileError(path, whyUnreadable(error, kind));
  }
}

/** Collects the path of each file that is read, while `trackReads` is running. */
let trackedReads: string[] | undefined;

/**
 * Runs synchronous `work`, and also returns the paths of the files that it read, such as the image that a map names.
 */
export function trackReads<T>(work: () => T): [T, string[]] {
  const [outer, files]: [string[] | undefined, string[]] = [trackedReads, []];
  trackedReads = files;
  try {
    return [work(), files];
  } finally {
    outer?.push(...files);
    trackedReads = outer;
  }
}

/** Refuses what is not a readable file of a plausible size. */
export function checkFile(path: string, kind: FileKind): void {
  trackedReads?.push(path);
  try {
    // Looked at before it is opened: opening a pipe can block, and opening a serial port resets its board.
    const stats = statSync(path);
    if (!stats.isFile()) {
      const what = stats.isDirectory() ? 'a folder' : 'a device or a pipe';
      throw fileError(path, `This is ${what}. Give the path of the ${kind.name}.`);
    }
    accessSync(path, constants.R_OK);
    if (stats.size > kind.maxKilobytes * 1000) {
      throw fileError(
        path,
        `This is ${formatSize(Math.ceil(stats.size / 1000))}, and the ${kind.name} may be at most ${formatSize(kind.maxKilobytes)}. ${mistakenBinary(path) ?? 'Check that this is the right file.'}`,
      );
    }
  } catch (error) {
    throw error instanceof InputError ? error : fileError(path, whyUnreadable(error, kind));
  }
}

function formatSize(kilobytes: number): string {
  if (kilobytes < 1000) return `${kilobytes} kB`;
  return kilobytes < 1e6 ? `${kilobytes / 1000} MB` : `${kilobytes / 1e6} GB`;
}

function whyUnreadable(error: unknown, kind: FileKind): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'ENOENT':
    case 'ENOTDIR':
      return `There is no such ${kind.name}. Check the path.`;
    case 'EACCES':
    case 'EPERM':
      return `You may not read this ${kind.name}. Check its permissions.`;
    default:
      return `This ${kind.name} cannot be read (${messageOf(error)}). Check the path.`;
  }
}
