import { register } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DRAWING_LIMITS, penFor, type Shape } from '../core/drawing.js';
import { messageOf } from '../core/errors.js';
import type { Bot } from '../core/game.js';
import { defaultExport } from '../files/user-module.js';

export type ModuleReport =
  | { readonly kind: 'answer'; readonly answer?: unknown; readonly shapes?: readonly Shape[] }
  | { readonly kind: 'failure'; readonly reason: string };

/**
 * The child process of a ModuleHost. It loads the module that the command line names, and answers each view with it.
 */
export async function serveModule<Packed, View>(unpackView: (packed: Packed) => View): Promise<void> {
  let bot: Bot<View, unknown>;
  process.on('uncaughtException', (error) => reportFailure('threw', error));
  let thinking = Promise.resolve();
  async function answer(packed: Packed): Promise<void> {
    const shapes: Shape[] = [];
    // One past the limit is sent, so that the host can say that there were too many.
    const pen = penFor((shape) => shapes.length > DRAWING_LIMITS.placesATurn || shapes.push(shape));
    try {
      report({ kind: 'answer', answer: await bot.act(unpackView(packed), pen), shapes });
    } catch (error) {
      reportFailure('threw', error);
    }
  }
  process.on('message', (message: Packed | 'leave') => {
    if (message === 'leave') process.exit();
    // One view at a time, so that the answers of a late bot still come in order.
    thinking = thinking.then(() => answer(message));
  });
  try {
    bot = botOf(defaultExport(await load(pathToFileURL(process.argv[2]).href)));
    report({ kind: 'answer' });
  } catch (error) {
    reportFailure('could not be loaded', error);
  }
}

async function load(url: string): Promise<{ default?: { default?: unknown } }> {
  try {
    return await import(url);
  } catch (error) {
    // Outside a package of type "module", a file is compiled to CommonJS, which has no top-level await.
    if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_REQUIRE_ASYNC_MODULE') throw error;
    register(`./module-format${extname(import.meta.url)}`, import.meta.url);
    return import(`${url}?as-module`);
  }
}

function report(message: ModuleReport): void {
  process.send?.(message);
}

function reportFailure(what: string, error: unknown): void {
  console.error(error);
  report({ kind: 'failure', reason: `${what}: ${messageOf(error)}` });
}

function botOf<View>(exported: unknown): Bot<View, unknown> {
  const made = isClass(exported) ? new exported() : exported;
  if (hasAct(made)) return made;
  if (typeof made === 'function') return { act: (view, draw) => made(view, draw) };
  throw new Error(
    'its default export must be a function (view) => move, or an object or class with act(view)',
  );
}

function isClass(value: unknown): value is new () => unknown {
  return typeof value === 'function' && (hasAct(value.prototype) || /^class\b/.test(String(value)));
}

function hasAct(value: unknown): value is Bot<unknown, unknown> {
  return typeof (value as Partial<Bot<unknown, unknown>> | null | undefined)?.act === 'function';
}
