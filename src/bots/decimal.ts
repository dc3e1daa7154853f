/** A number as programs print it. No two parts can match the same digits, so a long word costs only its length. */
export const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
