import type { ResolveHook } from 'node:module';

/** A loader hook that takes the user's own files for ES modules, whatever package they are in. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  const resolved = await next(specifier, context);
  const isUsers = /^file:.*\.[jt]s(\?.*)?$/.test(resolved.url) && !resolved.url.includes('/node_modules/');
  return isUsers ? { ...resolved, format: 'module' } : resolved;
};
