/** A decimal number as programs print it. No two parts can match the same digits, so matching never backtracks far. */
export const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
