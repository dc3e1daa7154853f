export type DecimalMark = '.' | ',';

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** A number such as 1,234 or 1.234, whose mark could separate either thousands or decimals. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const UNFORMATTED = /^-?[\d.,]+$/;

/** A cell without a spreadsheet's spaces, quotes and accounting signs. */
function stripFormatting(cell: string): string {
  if (UNFORMATTED.test(cell)) return cell;
  return cell
    .normalize('NFKC')
    .replace(/[\s'’"=\p{Cf}]/gu, '')
    .replace(/[−–]/, '-')
    .replace(/^\((.*)\)$|^([\d.,]+)-$/, '-$1$2');
}

/** NaN if the cell is not a number. */
export function parseNumber(cell: string, mark: DecimalMark): number {
  if (mark === '.' && PLAIN.test(cell)) return Number(cell);
  const text = stripFormatting(cell);
  if (mark === '.' && PLAIN.test(text)) return Number(text);
  const grouped = mark === '.' ? /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.|$)/ : /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,|$)/;
  const ungrouped = grouped.test(text) ? text.replaceAll(mark === '.' ? ',' : '.', '') : text;
  const plain = ungrouped.replace(mark, '.');
  return PLAIN.test(plain) ? Number(plain) : Number.NaN;
}

export function isNumber(cell: string): boolean {
  return !Number.isNaN(parseNumber(cell, '.')) || !Number.isNaN(parseNumber(cell, ','));
}

/**
 * The decimal mark that this cell must be using, `either` if it is ambiguous, or undefined if the cell does not show.
 */
export function markOf(cell: string): DecimalMark | 'either' | undefined {
  const text = stripFormatting(cell);
  if (!/[.,]/.test(text) || !isNumber(text)) return undefined;
  if (AMBIGUOUS.test(text)) return 'either';
  if (Number.isNaN(parseNumber(text, '.'))) return ',';
  return text.includes('.') || text.split(',').length > 2 ? '.' : undefined;
}
