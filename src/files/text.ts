import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { mistakenBinary } from './binary-kinds.js';
import { placeIn } from './lines.js';
import { type FileKind, fileError, readBytes } from './user-file.js';

/** The text of a file in UTF-8, or in UTF-16 with a byte order mark, with `\n` line ends. */
export function readText(path: string, kind: FileKind): string {
  const bytes = readBytes(path, kind);
  const text = legacyHookDecode(bytes);
  if (text.includes('\0'))
    throw fileError(
      path,
      mistakenBinary(path) ?? `This ${kind.name} is not text. Check the path, or save it as UTF-8.`,
    );
  // The decoder marks what it cannot read with the replacement character, which UTF-8 may also hold as text.
  const garbled = text.indexOf('\ufffd');
  if (garbled >= 0 && !isUtf8(bytes))
    throw fileError(
      path,
      `This ${kind.name} is in another encoding. Open it, and save it as UTF-8.`,
      placeIn(text, garbled),
    );
  if (text.trim() === '') throw fileError(path, `This ${kind.name} is empty. Check that it was saved.`);
  if (!text.includes('\r')) return text;
  // Converts line ends a block at a time, because one global replace uses tens of bytes of memory for each line.
  return text.replace(/.{1,65536}\r*\n?/gs, (block) => block.split(/\r\r\n|\r\n?/).join('\n'));
}
