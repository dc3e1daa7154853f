import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/**
 * The words of a command that needs no cmd.exe: a program and plain arguments. Started directly, it is our own child,
 * which Windows ends with us however we end.
 */
export function withoutShell(command: string): string[] | undefined {
  if (/[&|<>^%]|\\"/.test(command)) return undefined;
  const words = (command.match(/(?:"[^"]*"|[^\s"])+/g) ?? ['']).map((word) => word.replaceAll('"', ''));
  const file = words[0].replace(/(\.exe)?$/i, '.exe');
  const folders = ['.', ...(process.env.PATH ?? '').split(delimiter)];
  return folders.some((folder) => existsSync(resolve(folder, file))) ? words : undefined;
}
