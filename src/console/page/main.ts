import type { Run } from '../../record/format.js';
import type { Frame, FromPage, LogLine, ToPage } from '../messages.js';
import { Arena, type Past } from './arena.js';
import { Cards } from './cards.js';
import { byId, setText } from './dom.js';
import { Notes } from './notes.js';
import { Remote } from './remote.js';
import { Timeline } from './timeline.js';

const KEPT_FRAMES = 800;
const KEPT_LINES = 1000;
const TITLES: Readonly<Record<string, string>> = {
  maze: 'Cat and rat',
  soccer: 'Soccer',
  droidwarz: 'Droid Warz',
};

const query = new URLSearchParams(location.search);
const socket = new WebSocket(`ws://${location.host}/?token=${encodeURIComponent(query.get('token') ?? '')}`);
const [arena, cards, notes] = [new Arena(), new Cards(), new Notes()];
const page = document.body.dataset;
let remote: Remote | undefined;
let frames: Frame[] = [];
let log: LogLine[] = [];

function send(order: FromPage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(order));
}

function begin(run: Run, mode: string, name?: string): void {
  const { game, rig } = run;
  Object.assign(page, {
    mode,
    game: game?.name ?? 'none',
    rig: String(rig !== undefined),
    plain: String(query.has('spectate')),
  });
  const players =
    game && game.seats.length <= 4
      ? game.seats.map((seat, at) => `${seat}: ${game.bots[at]}`).join(', ')
      : undefined;
  document.title = `${TITLES[game?.name ?? ''] ?? 'Workbench'} · twinrig`;
  setText(byId('title'), TITLES[game?.name ?? ''] ?? 'Workbench');
  setText(
    byId('about'),
    [name, players, rig?.name ?? 'simulation', `seed ${run.seed}`].filter(Boolean).join(' · '),
  );
  arena.begin(run);
  cards.begin(run);
}

function show(past: Past, other: Past = []): void {
  const frame = past[past.length - 1];
  const result = log.findLast(({ source, time }) => source === 'result' && time <= frame.time);
  setText(byId('caption'), result?.message ?? frame.sketch?.caption ?? '');
  setText(byId('clock'), `${page.game === 'none' ? '' : `turn ${frame.turn} · `}${frame.time.toFixed(1)} s`);
  arena.show(past, other);
  cards.show(past);
  notes.show(frame, log);
}

function append(frame: Frame): void {
  frames.push(frame.rays ? frame : { ...frame, rays: frames.at(-1)?.rays });
}

function take(message: ToPage): void {
  if (message.type === 'run') {
    [frames, log] = [[], []];
    if (message.mode === 'control') remote ??= new Remote(send);

    begin(message.run, message.mode);
  } else if (message.type === 'live') {
    // A paused simulation would otherwise push its own trails out.
    const repeated = frames.at(-1)?.time === message.frame.time ? frames.pop() : undefined;
    append({ rays: repeated?.rays, ...message.frame });
    [frames, log] = [frames.slice(-KEPT_FRAMES), [...log, ...message.log].slice(-KEPT_LINES)];
    remote?.show(message.controls, message.sentAt);
    show(frames);
    send({ type: 'seen' });
  } else review(message);
}

function review({
  name,
  run,
  frames: recorded,
  log: lines,
  other,
}: Extract<ToPage, { type: 'recording' }>): void {
  log = [...lines];
  for (const frame of recorded) append(frame);
  page.other = String(other !== undefined);
  setText(byId('other-name'), other?.name ?? '');
  begin(run, 'recording', name);
  const upTo = (all: Past, index: number): Past => all.slice(Math.max(0, index + 1 - KEPT_FRAMES), index + 1);
  new Timeline(frames, log, (index) => {
    const beside = other?.frames.findIndex(({ turn }) => turn >= frames[index].turn) ?? -1;
    show(upTo(frames, index), other && upTo(other.frames, beside < 0 ? other.frames.length - 1 : beside));
  });
}

socket.onmessage = ({ data }) => take(JSON.parse(data));
socket.onclose = () => {
  if (page.mode === 'recording') return;
  setText(
    byId('status'),
    `${byId('status').textContent?.includes('Emergency') ? '■ Emergency stop. ' : ''}The run is over, or out of reach.`,
  );
  for (const control of document.querySelectorAll('[data-order]')) control.setAttribute('disabled', '');
};
byId('full-screen').onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
