import { existsSync, realpathSync } from 'node:fs';

/** Windows takes any letter case, and a prefix that its own tools need from COM10 on. */
const COM_PORT = /^(?:\\\\\.\\)?(com\d+)$/i;

export function isComPort(name: string): boolean {
  return COM_PORT.test(name);
}

/**
 * One name for all of a port's aliases: `com3` and `COM3`, a link in /dev/serial/by-id, or macOS's `tty.` and
 * `cu.`.
 */
export function canonicalPort(name: string): string {
  const com = COM_PORT.exec(name)?.[1].toUpperCase();
  return com ?? (existsSync(name) ? realpathSync(name) : name).replace(/^\/dev\/tty\./, '/dev/cu.');
}
