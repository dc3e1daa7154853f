import type { Run } from '../../record/format.js';
import type { Controls, Frame, FromPage, LogLine, ToPage } from '../messages.js';
import { Arena, type Past } from './arena.js';
import { Cards } from './cards.js';
import { byId, setText } from './dom.js';
import { showEncore } from './encore.js';
import { Notes } from './notes.js';
import { Remote } from './remote.js';
import { Scoreboard } from './scoreboard.js';
import { Status } from './status.js';
import { Summary } from './summary.js';
import { Timeline } from './timeline.js';

const KEPT_FRAMES = 800;
const KEPT_LINES = 1000;
const RECONNECT_MS = 2000;

const query = new URLSearchParams(location.search);
const [arena, cards, notes, scoreboard] = [new Arena(), new Cards(), new Notes(), new Scoreboard()];
const status = new Status();
const page = document.body.dataset;
let socket = connect();
let remote: Remote | undefined;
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
    status.disconnected();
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
    link: 'up',
    room: String(run.room !== undefined),
    edges: run.game ? (run.game.arena.field ? 'wrap' : 'walls') : 'none',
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

function show(past: Past, other: Past = [], live?: { controls: Controls; secondsLeft?: number }): void {
  const frame = past[past.length - 1];
  const lines = log.filter(({ time }) => time <= frame.time + 1e-6);
  const result = lines.findLast(({ source }) => source === 'result');
  status.show(frame, lines, live?.controls);
  scoreboard.show(frame, result?.message, live?.secondsLeft);
  arena.show(past, other);
  cards.show(past);
  notes.show(frame, lines);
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
  else if (message.type === 'over') {
    status.over(message.fault);
    if (page.mode === 'waiting') setText(byId('title'), 'The run did not begin');
  } else review(message);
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
  remote?.show(message.controls, message.sentAt);
  show(frames, [], message);
  showEncore(message.next, send);
  send({ type: 'seen' });
}

function review({ film, other }: Extract<ToPage, { type: 'recording' }>): void {
  begin(film.run, 'recording', film.name);
  log = [...film.log];
  for (const frame of film.frames) append(frame);
  page.other = String(other !== undefined);
  setText(byId('own-name'), film.name);
  setText(byId('other-name'), other?.name ?? '');
  arena.divergence = other?.parting?.first;
  // A spectator may have come here from a run that ended.
  for (const control of document.querySelectorAll('[data-order]')) control.removeAttribute('disabled');
  const key = film.run.game ? 'turn' : 'time';
  const upTo = (all: Past, index: number): Past => all.slice(Math.max(0, index + 1 - KEPT_FRAMES), index + 1);
  const summary = new Summary(film, other, (place) => timeline.goTo(place));
  const timeline = new Timeline(film, other, (index) => {
    const beside = other?.frames.findIndex((frame) => frame[key] >= frames[index][key]) ?? -1;
    show(upTo(frames, index), other && upTo(other.frames, beside < 0 ? other.frames.length - 1 : beside));
    summary.show(frames[index]);
  });
}

byId('full-screen').onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
