import { createHash, timingSafeEqual } from 'node:crypto';

/** Takes the same time wherever the two differ, and whatever their lengths. */
export function isSameSecret(offered: string | Uint8Array, secret: string): boolean {
  const [one, other] = [offered, secret].map((text) => createHash('sha256').update(text).digest());
  return timingSafeEqual(one, other);
}
