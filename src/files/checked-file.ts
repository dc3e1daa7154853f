import { z } from 'zod';
import { InputError } from '../core/errors.js';
import { nearestWord, suggest } from '../core/suggest.js';
import { FORMAT_VERSION } from './fields.js';
import { mistakenKind } from './file-kinds.js';
import { readText } from './text.js';
import { problemAt, quote } from './user-file.js';
import { type KeyPath, YamlDocument } from './yaml-document.js';

const MAX_KILOBYTES = 256;
const MAX_PROBLEMS_SHOWN = 5;
const MISSING = 'This is missing. Add it.';

export interface Problem {
  readonly at: KeyPath;
  /** The cause and the fix. */
  readonly message: string;
}

/** A YAML file that has passed its schema, and can still report further problems at their lines. */
export interface CheckedFile<T> {
  readonly content: T;
  /** Throws an InputError that gives each problem's line, if there are any. */
  refuse(problems: readonly Problem[]): void;
  readonly asWritten: YamlDocument['asWritten'];
}

/** Reads the text of one of twinrig's own YAML formats. `name` is what messages call the file, such as `rig file`. */
export function readYamlText(path: string, name: string): string {
  // Text pasted from a web page is indented with no-break spaces, which YAML takes for letters.
  return readText(path, { name, maxKilobytes: MAX_KILOBYTES }).replaceAll('\u00a0', ' ');
}

/** Reads one of twinrig's own YAML formats, and validates it against `schema`. */
export function readCheckedFile<T>(path: string, name: string, schema: z.ZodType<T>): CheckedFile<T> {
  const document = new YamlDocument(path, readYamlText(path, name));
  const errorFor = (problems: readonly Problem[]): InputError => {
    const lines = problems
      .slice(0, MAX_PROBLEMS_SHOWN)
      .map(({ at, message }) => problemAt(path, document.placeOf(at), `${keyPrefix(at)}${message}`));
    if (problems.length > lines.length) lines.push(`… and ${problems.length - lines.length} more.`);
    return new InputError(lines.join('\n'));
  };

  // A newer file has keys that we do not know, and complaints about those would mislead.
  const newer = z.object({ version: z.int().gt(FORMAT_VERSION) }).safeParse(document.value);
  if (newer.success) {
    const message = `This ${name} is version ${newer.data.version}, and this twinrig reads version ${FORMAT_VERSION}. Update twinrig.`;
    throw errorFor([{ at: ['version'], message }]);
  }

  const misspelt = new Set<string>();
  const result = schema.safeParse(document.value, { error: (issue) => explain(issue, misspelt) });
  if (!result.success) {
    const message = mistakenKind(document.value, name);
    throw errorFor(message ? [{ at: [], message }] : problemsOf(result.error.issues, misspelt));
  }
  return {
    content: result.data,
    asWritten: (keys) => document.asWritten(keys),
    refuse: (problems) => {
      if (problems.length > 0) throw errorFor(problems);
    },
  };
}

/** Unknown keys come first, and a key that is only misspelt is not also reported missing. */
function problemsOf(issues: readonly z.core.$ZodIssue[], misspelt: ReadonlySet<string>): Problem[] {
  const unknown: Problem[] = [];
  const others: Problem[] = [];
  for (const issue of issues) {
    if (issue.code === 'unrecognized_keys') {
      const messages = issue.message.split('\n');
      unknown.push(
        ...issue.keys.map((key, index) => ({ at: [...issue.path, key], message: messages[index] })),
      );
    } else if (!(issue.message.startsWith(MISSING) && misspelt.has(String(issue.path.at(-1))))) {
      others.push({ at: issue.path, message: issue.message });
    }
  }
  return [...unknown, ...others];
}

const EXPECTED: Readonly<Record<string, string>> = {
  object: 'a set of "key: value" pairs, each with a space after the colon',
  array: 'a list, each item starting with "-"',
  string: 'text (put a number in quotes to make it text)',
  number: 'a plain number, with no quotes, unit or separator',
  int: 'a whole number',
  boolean: 'true or false',
};

/** Words a zod issue for the user. Adds to `misspelt` each known key that an unknown key resembles. */
function explain(issue: z.core.$ZodRawIssue, misspelt: Set<string>): string | undefined {
  const description = issue.inst instanceof z.ZodType ? (issue.inst.description ?? '') : '';
  if (issue.input === undefined) return `${MISSING} ${description}`.trim();
  if (issue.input === null) return `This has no value. Give it one, or remove it. ${description}`.trim();
  switch (issue.code) {
    case 'unrecognized_keys': {
      const known =
        issue.inst instanceof z.ZodObject
          ? Object.keys(issue.inst.shape).filter((key) => key !== '$schema')
          : [];
      return issue.keys.map((key) => explainKey(key, known, misspelt)).join('\n');
    }
    case 'invalid_type':
      return `Found ${describe(issue.input)}. Write ${EXPECTED[issue.expected] ?? issue.expected}. ${description}`.trim();
    case 'invalid_value':
      return explainChoice(issue.input, issue.values);
    case 'invalid_union': {
      if (!Array.isArray(issue.options))
        return `Found ${describe(issue.input)}. Write a number or text here.`;
      const { type } = issue.input as { type?: unknown };
      const types = issue.options;
      return type === undefined ? `${MISSING} Use one of: ${types.join(', ')}.` : explainChoice(type, types);
    }
    case 'too_small':
      return `Give at least ${issue.minimum}${issue.origin === 'array' ? ' in this list' : ''}.`;
    case 'too_big':
      return `Give at most ${issue.maximum}${issue.origin === 'array' ? ' in this list' : ''}.`;
    default:
      return undefined;
  }
}

function explainKey(key: string, known: readonly string[], misspelt: Set<string>): string {
  const nearest = nearestWord(key, known);
  if (nearest !== undefined) misspelt.add(nearest);
  return `Unknown key. ${key.includes(':') ? 'Put a space after the colon.' : suggest(key, known)}`;
}

function explainChoice(input: unknown, choices: readonly unknown[]): string {
  const words = choices.filter((choice) => typeof choice === 'string');
  const fix =
    typeof input === 'string' && words.length > 0 ? suggest(input, words) : `Write ${choices.join(' or ')}.`;
  return `Found ${describe(input)}, which is not a choice here. ${fix}`;
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'a set of keys' : String(value);
}

/** The prefix that names a key in a message, such as `robots[0].wheels: `. */
function keyPrefix(keys: KeyPath): string {
  const parts = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`));
  return keys.length === 0 ? '' : `${parts.join('').slice(1)}: `;
}
