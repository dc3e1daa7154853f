import { BehaviorSubject, Subject } from 'rxjs';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { type PageServer, type Site, servePage } from '../core/page-server.js';
import { parseJson } from '../files/json.js';
import { printable } from '../files/user-file.js';
import { ADVISORY, BLOCKING, type Finding, type Fit } from './findings.js';
import type { MarkerLayout } from './layout.js';
import { openCvPath } from './load-opencv.js';
import { CLOSED, type FromPage, type Overlay, type Report, type ToPage } from './messages.js';

/** A browser remembers that a camera was allowed only for the same port. */
const DEFAULT_PORT = 8741;
const MAX_MESSAGE_BYTES = 1_000_000;
const MAX_UNSENT_BYTES = 1_000_000;

const NOT_OPEN: Finding = {
  kind: 'no picture',
  message: "The camera's page is not open. Open the link that twinrig printed, and allow it the camera.",
};
const STARTING: Finding = {
  kind: 'no picture',
  message: "The camera's page has sent no picture yet. Allow it the camera, and keep its window in sight.",
};

const number = z.number();
const text = z.string().max(1000).transform(printable);
const messageSchema: z.ZodType<FromPage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('report'),
    layoutVersion: number,
    time: number,
    age: number.min(0),
    repeated: z.boolean(),
    poses: z.array(z.object({ id: z.int(), x: number, y: number, heading: number })).max(1000),
    fit: z.object({ markers: number, error: number }).optional(),
    findings: z.array(z.object({ kind: z.enum([...BLOCKING, ...ADVISORY]), message: text })).max(200),
  }),
  z.object({ type: z.literal('blind'), message: text }),
  z.object({ type: z.literal('shared'), url: z.string().startsWith('data:image/jpeg;base64,').optional() }),
]);

/** The server side of the camera's page. It listens to one page at a time: the latest that has the token. */
export class CameraPage {
  readonly reports$ = new Subject<Report>();
  readonly findings$ = new BehaviorSubject<readonly Finding[]>([NOT_OPEN]);
  /** What spectators may see, as a data URL. It is set only while the operator shares the view. */
  sharedPicture: string | undefined;
  /** The floor fit in the latest picture. */
  fit: Fit | undefined;
  private server!: PageServer;
  private socket: WebSocket | undefined;
  private layout: MarkerLayout | undefined;
  private layoutVersion = 0;
  private overlay: Partial<Overlay> = {};

  /** It listens only on loopback, since on any other address a browser gives camera access only over HTTPS. */
  static async open({ port, background }: { port?: number; background?: boolean }): Promise<CameraPage> {
    const page = new CameraPage();
    const serveOn = (tried: number): Promise<PageServer> =>
      servePage({ ...siteOf(), background }, { host: '127.0.0.1', port: tried }, (socket, hasToken) =>
        hasToken ? page.accept(socket) : socket.close(CLOSED.noToken),
      );
    page.server = await (port === undefined ? serveOn(DEFAULT_PORT).catch(() => serveOn(0)) : serveOn(port));
    return page;
  }

  get url(): string {
    return this.server.url;
  }

  get isOpen(): boolean {
    return this.socket !== undefined;
  }

  get findings(): readonly Finding[] {
    return this.findings$.value;
  }

  /** The page keeps its calibration if this is the layout that it has. */
  setLayout(layout: MarkerLayout): void {
    if (JSON.stringify(layout) === JSON.stringify(this.layout)) return;
    this.layout = layout;
    this.send({ type: 'layout', layout, layoutVersion: ++this.layoutVersion });
  }

  show(changes: Partial<Overlay>): void {
    this.overlay = { ...this.overlay, ...changes };
    this.send({ type: 'overlay', changes });
  }

  close(): Promise<void> {
    return this.server.close();
  }

  private accept(socket: WebSocket): void {
    this.socket?.close(CLOSED.replaced);
    this.socket = socket;
    this.reportNoPicture(STARTING);
    socket.on(
      'message',
      (data) =>
        this.socket === socket && this.onMessage(messageSchema.safeParse(parseJson(String(data))).data),
    );
    socket.on('close', () => {
      if (this.socket !== socket) return;
      this.socket = undefined;
      this.reportNoPicture(NOT_OPEN);
    });
    if (this.layout) this.send({ type: 'layout', layout: this.layout, layoutVersion: this.layoutVersion });
    this.send({ type: 'overlay', changes: this.overlay });
  }

  private reportNoPicture(finding: Finding): void {
    [this.fit, this.sharedPicture] = [undefined, undefined];
    this.findings$.next([finding]);
  }

  private onMessage(message: FromPage | undefined): void {
    if (message?.type === 'shared') this.sharedPicture = message.url;
    else if (message?.type === 'blind')
      this.reportNoPicture({ kind: 'no picture', message: message.message });
    else if (message?.layoutVersion === this.layoutVersion) {
      this.fit = message.fit;
      this.findings$.next(message.findings);
      this.reports$.next(message);
    }
  }

  private send(message: ToPage): void {
    if (this.socket && this.socket.bufferedAmount < MAX_UNSENT_BYTES)
      this.socket.send(JSON.stringify(message));
  }
}

function siteOf(): Site {
  const root = new URL('../../', import.meta.url);
  return {
    files: [
      ['/', new URL('console/camera/index.html', root)],
      ['/camera.css', new URL('console/camera/camera.css', root)],
      ['/theme.css', new URL('console/theme.css', root)],
      ['/main.js', new URL('dist/vision/page/main.js', root)],
      ['/worker.js', new URL('dist/vision/page/worker.js', root)],
      ['/opencv.js', openCvPath()],
    ],
    maxMessageBytes: MAX_MESSAGE_BYTES,
    // OpenCV's bindings are made with eval. The worker that runs them can reach no network.
    policies: { '/worker.js': "default-src 'none'; script-src 'self' 'unsafe-eval'" },
  };
}
