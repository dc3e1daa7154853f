import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/**
 * Splits a command that needs no cmd.exe into its program and arguments. Started directly, the program is twinrig's own
 * child, which Windows ends whenever twinrig ends.
 */
export function withoutShell(command: string): string[] | undefined {
  if (/[&|<>^%]|\\"/.test(command)) return undefined;
  const words = (command.match(/(?:"[^"]*"|[^\s"])+/g) ?? ['']).map((word) => word.replaceAll('"', ''));
  const file = words[0].replace(/(\.exe)?$/i, '.exe');
  const folders = ['.', ...(process.env.PATH ?? '').split(delimiter)];
  return folders.some((folder) => existsSync(resolve(folder, file))) ? words : undefined;
}
