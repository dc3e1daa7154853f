import { readFileSync } from 'node:fs';
import type { ResolveHook } from 'node:module';

const PROVIDED_PACKAGES = /^(rxjs|twinrig)(\/|$)/;
const MODULE_SYNTAX = /^\s*(import|export)\b/m;

/**
 * A module resolution hook that lets a controller or a plug-in run outside any project: it is given twinrig's own rxjs,
 * and is loaded as an ES module without a package.json.
 */
export const resolve: ResolveHook = async (specifier, context, next) => {
  // Always use the running twinrig: `instanceof` would fail on errors from a second copy in the user's project.
  if (specifier === 'twinrig') return next(specifier, { ...context, parentURL: import.meta.url });
  try {
    const resolved = await next(specifier, context);
    return isUsersModule(resolved.url) ? { ...resolved, format: 'module' } : resolved;
  } catch (error) {
    if (!PROVIDED_PACKAGES.test(specifier)) throw error;
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
};

function isUsersModule(url: string): boolean {
  if (!/^file:.*\.[jt]s(\?.*)?$/.test(url) || url.includes('/node_modules/')) return false;
  return MODULE_SYNTAX.test(readFileSync(new URL(url), 'utf8'));
}
