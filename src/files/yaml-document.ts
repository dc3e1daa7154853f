import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Pair,
  Parser,
  visit,
} from 'yaml';
import { type InputError, messageOf } from '../core/errors.js';
import { fileError, type Place } from './user-file.js';

const MAX_DEPTH = 16;
const MAX_VALUES = 50_000;
/** The library's check for repeated keys takes quadratic time. */
const MAX_KEYS = 1000;
/** The library multiplies the counts of nested aliases, so this must be far above the number that a file writes. */
const MAX_ALIAS_COUNT = 5000;
const TOO_DEEP = `This is nested more than ${MAX_DEPTH} levels deep. Check the brackets, indentation and aliases.`;
const SECOND_DOCUMENT =
  'A second document starts here. Remove the "---", or move the rest to a file of its own.';
const DECIMAL_COMMA =
  'Inside braces a comma starts the next key. Write a decimal point, or put the value in quotes.';

export type KeyPath = readonly PropertyKey[];

/** One YAML document that is safe to expand, and that knows where each of its values was written. */
export class YamlDocument {
  readonly value: unknown;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(
    private readonly path: string,
    text: string,
  ) {
    const composer = new Composer({ merge: true, stringKeys: true, prettyErrors: false, logLevel: 'error' });
    const [document, second] = composer.compose(this.tokensOf(text), true, text.length);
    this.document = document;
    this.checkDecimalCommas();
    const [fault] = [...this.document.errors, ...this.document.warnings];
    if (fault !== undefined) throw this.error(fault.pos[0], syntaxProblem(fault.code, fault.message));
    if (second !== undefined) throw this.error(second.range[0], SECOND_DOCUMENT);
    this.value = this.expandAliases(text);
    this.checkSize();
  }

  /** The place of the key or item at `keys`, or of the nearest one above it that exists. */
  placeOf(keys: KeyPath): Place {
    return this.placeAt(this.find(keys).offset);
  }

  /** The source text of the scalar at `keys`. */
  asWritten(keys: KeyPath): string | undefined {
    const node = this.resolveAlias(this.find(keys).node);
    return isScalar(node) ? node.source : undefined;
  }

  private find(keys: KeyPath): { node: unknown; offset: number } {
    let node: unknown = this.document.contents;
    let offset = startOf(node);
    for (const key of keys) {
      const entry = this.entryOf(node, key);
      if (entry === undefined) break;
      offset = startOf(entry);
      node = isPair(entry) ? entry.value : entry;
    }
    return { node, offset };
  }

  private entryOf(parent: unknown, key: PropertyKey): unknown {
    const node = this.resolveAlias(parent);
    if (isSeq(node)) return node.items[Number(key)];
    if (!isMap(node)) return undefined;
    const own = node.items.find((pair) => String(pair.key) === key);
    if (own !== undefined) return own;
    const merged = this.resolveAlias(node.items.find(isMerge)?.value);
    return (isSeq(merged) ? merged.items : [merged]).map((map) => this.entryOf(map, key)).find(Boolean);
  }

  private resolveAlias(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }

  /** Checks the nesting as it parses, because building a deeply nested document would overflow the stack. */
  private *tokensOf(text: string): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    this.lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      // The stack also holds the document and the scalar being read.
      if (parser.stack.length > MAX_DEPTH + 2) throw this.error(parser.offset, TOO_DEEP);
      if (
        parser.stack.some((token) => 'items' in token && token.items.length > MAX_KEYS && isMapToken(token))
      )
        throw this.error(
          parser.offset,
          `A section has at most ${MAX_KEYS} keys. Check that this is the right file.`,
        );
    }
    yield* parser.end();
  }

  /** YAML reads `{ track: 8,4 cm }` as `track: 8` and a key `4 cm` with no value, which nobody means. */
  private checkDecimalCommas(): void {
    visit(this.document, {
      Pair: (_, pair) => {
        if (pair.value === null && /^\d/.test(String(pair.key)))
          throw this.error(startOf(pair), DECIMAL_COMMA);
      },
    });
  }

  private expandAliases(text: string): unknown {
    try {
      return this.document.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    } catch (error) {
      const cause = messageOf(error).slice(0, 120);
      // The library gives no place, but it does name an alias that it cannot find.
      const suspect =
        /^Unresolved.*: (.+)/.exec(cause)?.[1].replace(/^/, '*') ?? (/^Merge/.test(cause) ? '<<' : '*');
      throw this.error(
        Math.max(0, text.indexOf(suspect)),
        `An alias cannot be followed (${cause}). Mark a section above with "&name", or write it out.`,
      );
    }
  }

  /** Aliases can make a small file hold a huge value, or one that contains itself. */
  private checkSize(): void {
    let values = 0;
    const walk = (value: unknown, depth: number): void => {
      if (depth > MAX_DEPTH) throw this.error(0, TOO_DEEP);
      if (++values > MAX_VALUES)
        throw this.error(
          0,
          `A file holds at most ${MAX_VALUES} values, counting what aliases repeat. Remove some.`,
        );
      if (typeof value === 'object') for (const item of Object.values(value ?? {})) walk(item, depth + 1);
    };
    walk(this.value, 0);
  }

  private placeAt(offset: number): Place {
    const { line, col } = this.lines.linePos(offset);
    return { line, column: col };
  }

  private error(offset: number, message: string): InputError {
    return fileError(this.path, message, this.placeAt(offset));
  }
}

function isMapToken(token: CST.Token): boolean {
  return token.type === 'block-map' || (token.type === 'flow-collection' && token.start.source === '{');
}

function isMerge(entry: unknown): entry is Pair {
  return isPair(entry) && isScalar(entry.key) && entry.key.source === '<<';
}

function startOf(entry: unknown): number {
  const node = isPair(entry) ? entry.key : entry;
  return (isNode(node) ? node.range?.[0] : undefined) ?? 0;
}

function syntaxProblem(code: string, message: string): string {
  switch (code) {
    case 'TAB_AS_INDENT':
      return 'YAML cannot be indented with tabs. Use spaces.';
    case 'DUPLICATE_KEY':
      return 'This key is given twice. Remove one, or check for a missing "-".';
    case 'NON_STRING_KEY':
      return 'A key must be a plain name. Check the brackets and colons.';
    case 'BAD_DQ_ESCAPE':
      return 'A backslash is special inside double quotes. Use single quotes, or forward slashes.';
    default:
      return `This is not valid YAML (${message.slice(0, 120)}). Check the indentation, brackets and quotes here and just above; a colon needs a space after it, and a comment starts with "#".`;
  }
}
