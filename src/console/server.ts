import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { WebSocket } from 'ws';
import type { Address } from '../core/listen.js';
import { type PageServer, type Site, servePage } from '../core/page-server.js';

const MAX_MESSAGE_BYTES = 1024;

/** Serves the console's page, and hands each of its connections to `onPage`. */
export function startConsoleServer(
  address: Address & { readonly portFlag?: string },
  onPage: (socket: WebSocket, hasToken: boolean) => void,
): Promise<PageServer> {
  return servePage({ files: pageFiles(), maxMessageBytes: MAX_MESSAGE_BYTES }, address, onPage);
}

function pageFiles(): Site['files'] {
  const root = new URL('../../', import.meta.url);
  const styleSheets = readdirSync(new URL('console/', root)).filter((name) => name.endsWith('.css'));
  const { resolve } = createRequire(import.meta.url);
  return [
    ['/', new URL('console/index.html', root)],
    ['/uplot.js', resolve('uplot/dist/uPlot.iife.min.js')],
    ['/uplot.css', resolve('uplot/dist/uPlot.min.css')],
    ['/main.js', new URL('dist/console/page/main.js', root)],
    ...styleSheets.map((name) => [`/${name}`, new URL(`console/${name}`, root)] as const),
  ];
}
