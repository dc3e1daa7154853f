import type { Run } from '../../record/format.js';
import type { Controls, Frame, FromPage, LogLine, ToPage } from '../messages.js';
import { Arena, type Past } from './arena.js';
import { Cards } from './cards.js';
import { byId, setText } from './dom.js';
import { showEncore } from './encore.js';
import { Notes } from './notes.js';
import { Remote } from './remote.js';
import { Scoreboard } from './scoreboard.js';
import { Timeline } from './timeline.js';

const KEPT_FRAMES = 800;
const KEPT_LINES = 1000;
const RECONNECT_MS = 2000;

const query = new URLSearchParams(location.search);
const [arena, cards, notes, scoreboard] = [new Arena(), new Cards(), new Notes(), new Scoreboard()];
const page = document.body.dataset;
let socket = connect();
let remote: Remote | undefined;
let controls: Controls | undefined;
let frames: Frame[] = [];
let log: LogLine[] = [];

function connect(): WebSocket {
  const opened = new WebSocket(
    `ws://${location.host}/?token=${encodeURIComponent(query.get('token') ?? '')}`,
  );
  opened.onmessage = ({ data }) => take(JSON.parse(data));
  opened.onclose = () => {
    if (page.mode === 'recording') return;
    showPicture(undefined);
    setText(
      byId('status'),
      `${controls?.stopped ? '■ Emergency stop. ' : ''}The run is over, or out of reach.`,
    );
    for (const control of document.querySelectorAll('[data-order]')) control.setAttribute('disabled', '');
    // Nobody stands by a projector to reload it. A token dies with its run, so only a spectator can come back.
    if (query.has('spectate') && !query.has('token'))
      setTimeout(() => {
        socket = connect();
      }, RECONNECT_MS);
  };
  return opened;
}

function send(order: FromPage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(order));
}

function begin(run: Run, mode: string, file?: string): void {
  Object.assign(page, {
    mode,
    game: run.game?.name ?? 'none',
    // Wiring and calibration estimate no pose, so they have nothing to draw.
    floor: String(run.game !== undefined || run.rig?.robots.some(({ start }) => start) === true),
    rig: String(run.rig !== undefined && !run.fromBag),
    plain: String(query.has('spectate')),
  });
  [frames, log] = [[], []];
  scoreboard.begin(run, file);
  arena.begin(run);
  cards.begin(run);
  notes.begin(run);
}

function show(past: Past, other: Past = [], secondsLeft?: number): void {
  const frame = past[past.length - 1];
  const result = log.findLast(({ source, time }) => source === 'result' && time <= frame.time);
  scoreboard.show(frame, result?.message, secondsLeft);
  arena.show(past, other);
  cards.show(past);
  notes.show(frame, log);
}

function append(frame: Frame): void {
  const last = frames.at(-1);
  frames.push({ ...frame, rays: frame.rays ?? last?.rays, scans: frame.scans ?? last?.scans });
}

function take(message: ToPage): void {
  if (message.type === 'run') {
    if (message.mode === 'control') remote ??= new Remote(send);
    begin(message.run, message.mode);
  } else if (message.type === 'live') follow(message);
  else if (message.type === 'picture') showPicture(message.url);
  else review(message);
}

function showPicture(url: string | undefined): void {
  page.picture = String(url !== undefined);
  byId<HTMLImageElement>('picture').src = url ?? 'data:,';
}

function follow(message: Extract<ToPage, { type: 'live' }>): void {
  // A paused simulation would otherwise push its own trails out.
  const repeated = frames.at(-1)?.time === message.frame.time ? frames.pop() : undefined;
  append({ rays: repeated?.rays, scans: repeated?.scans, ...message.frame });
  [frames, log] = [frames.slice(-KEPT_FRAMES), [...log, ...message.log].slice(-KEPT_LINES)];
  controls = message.controls;
  setText(byId('status'), controls.stopped ? '■ Emergency stop' : controls.paused ? '❚❚ Paused' : '');
  remote?.show(controls, message.sentAt);
  show(frames, [], message.secondsLeft);
  showEncore(message.next, send);
  send({ type: 'seen' });
}

function review({ name, run, other, ...recorded }: Extract<ToPage, { type: 'recording' }>): void {
  begin(run, 'recording', name);
  log = [...recorded.log];
  for (const frame of recorded.frames) append(frame);
  page.other = String(other !== undefined);
  setText(byId('other-name'), other?.name ?? '');
  // A spectator may have come here from a run that ended.
  setText(byId('status'), '');
  for (const control of document.querySelectorAll('[data-order]')) control.removeAttribute('disabled');
  const upTo = (all: Past, index: number): Past => all.slice(Math.max(0, index + 1 - KEPT_FRAMES), index + 1);
  new Timeline(frames, log, (index) => {
    const key = run.game ? 'turn' : 'time';
    const beside = other?.frames.findIndex((frame) => frame[key] >= frames[index][key]) ?? -1;
    show(upTo(frames, index), other && upTo(other.frames, beside < 0 ? other.frames.length - 1 : beside));
  });
}

byId('full-screen').onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
