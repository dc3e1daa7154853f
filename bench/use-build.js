// A module hook that leads imports of src to dist. tsx names each closure as it is made, which users never pay for.
const [SOURCE, BUILD] = ['../src/', '../dist/'].map((folder) => new URL(folder, import.meta.url).href);

export function resolve(specifier, context, next) {
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : '';
  return next(url.startsWith(SOURCE) ? url.replace(SOURCE, BUILD) : specifier, context);
}
