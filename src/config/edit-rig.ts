import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { type Document, isMap, isScalar, parseDocument, type YAMLMap } from 'yaml';
import { writeAtomically } from '../files/atomic-write.js';
import { readYamlText } from '../files/checked-file.js';
import { fileError } from '../files/user-file.js';
import { isBundled } from './load.js';

type Keys = readonly (string | number)[];
type Tree = { [key: string | number]: unknown };

/** With no `value`, the key is removed. */
export interface Edit {
  readonly at: Keys;
  readonly value?: unknown;
}

/** Changes a rig file in place, and keeps its comments. Returns each value as it was written before. */
export function editRig(path: string, edits: readonly Edit[]): unknown[] {
  const document = parseDocument(readYamlText(path, 'rig file'), { merge: true });
  // The round trip through JSON copies aliased sections, so that one robot's can be changed alone.
  const wanted: Tree & { robots: Tree[] } = JSON.parse(JSON.stringify(document));
  const before = edits.map(({ at }) => structuredClone(valueAt(wanted, at)));
  const changes = edits.filter(({ value }, index) => !isDeepStrictEqual(value, before[index]));
  if (changes.length === 0) return before;
  if (isBundled(path))
    throw fileError(path, 'This rig comes with twinrig. Make your own copy with "twinrig init".');

  for (const edit of changes) {
    setIn(wanted, edit);
    setInDocument(document, edit.at, wanted);
  }
  // A robot that is built on another with "<<" would inherit its changes, so it is given its own values.
  for (const [index, robot] of wanted.robots.entries()) {
    const inherited: Tree = document.toJS().robots[index];
    for (const key of Object.keys(inherited)) {
      if (isDeepStrictEqual(inherited[key], robot[key])) continue;
      document.setIn(['robots', index, key], document.createNode(robot[key] ?? {}, { flow: true }));
    }
  }
  const lineEnd = readFileSync(path).includes('\r\n') ? '\r\n' : '\n';
  writeAtomically(path, document.toString({ lineWidth: 0 }).replaceAll('\n', lineEnd));
  return before;
}

export function valueAt(tree: unknown, keys: Keys): unknown {
  return keys.reduce((parent, key) => (parent as Tree | undefined)?.[key], tree);
}

function setIn(tree: Tree, { at: [key, ...deeper], value }: Edit): void {
  if (deeper.length > 0) {
    tree[key] ??= {};
    setIn(tree[key] as Tree, { at: deeper, value });
  } else if (value === undefined) delete tree[key];
  else tree[key] = value;
}

/** Writes into the deepest section on this key path that is written out in the file, and not an alias or a merge. */
function setInDocument(document: Document, keys: Keys, wanted: Tree): void {
  const depth = keys.findLastIndex((_, length) => isMap(document.getIn(keys.slice(0, length), true)));
  const section = document.getIn(keys.slice(0, depth), true) as YAMLMap;
  const [key, value] = [keys[depth], valueAt(wanted, keys.slice(0, depth + 1))];
  const old = section.get(key, true);
  if (value === undefined) section.delete(key);
  else if (isScalar(old) && typeof value !== 'object') old.value = value;
  else {
    const node = document.createNode(value, { flow: true });
    if (old)
      section.set(key, Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore }));
    else {
      // The robots stay last, since they are the longest part.
      const last = section.items.findIndex((pair) => String(pair.key) === 'robots');
      section.items.splice(last < 0 ? Infinity : last, 0, document.createPair(key, node));
    }
  }
}
